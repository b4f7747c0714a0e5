"""What an Italian clause is about, whatever its order, voice and auxiliaries: who does what, and to what."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.wording.reader.language import BE, VerbGroup, Words, words
from tutor.wording.reader.phrases import Phrasebook

DOER, OBJECT = "doer", "object"
_IDLE = words("ugualmente davvero effettivamente poi")
_OWNED = words("suo sua suoi sue")
_POINTING = re.compile(r"quest[oaie’]|quel(?:l[oae’])?|quei|quegli")
_HAVING = words("avere possedere")
_HOW = re.compile(r"\w+mente|bene|male|presto|tardi|forte|piano|fuori|dentro|via|ancora|oggi|ieri|domani")


@dataclass(frozen=True, order=True)
class Part:
    role: str  # DOER, OBJECT or a preposition
    stems: tuple[str, ...]
    said: tuple[str, ...] = ()

    @property
    def core(self) -> tuple[str, tuple[str, ...]]:
        return self.role, self.stems


@dataclass(frozen=True)
class Gist:
    verb: str
    parts: tuple[Part, ...]

    @property
    def core(self) -> tuple[object, ...]:
        return self.verb, *sorted(part.core for part in self.parts)

    @property
    def without_its_doer(self) -> "Gist":
        return replace(self, parts=tuple(part for part in self.parts if part.role != DOER))


class Gists:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._language = book, book.language

    def of(self, subject: Words, group: VerbGroup) -> Gist:
        """ "Ada apre la porta" and "la porta è aperta da Ada" have one gist. "La porta apre Ada" has not."""
        language, verb, rest, role = self._language, group.lemma, list(group.rest), DOER
        done = language.participle(rest[0]) if verb == BE and rest else None
        if done:
            verb, rest, role = done, rest[1:], DOER if done in language.intransitive else OBJECT
        elif verb == "fare" and rest[:1] == ["parte"] and language.prepositions.get("".join(rest[1:2])):
            verb, rest = (BE, rest[2:]) if rest[1] in ("dei", "degli", "delle") else (verb, rest)
        # "Ha la sua fontana" is "ha una fontana", but "vende la sua casa" is not "vende una casa".
        rest = [
            word
            for word, after in zip(rest, [*rest[1:], ""], strict=False)
            if not (word in _OWNED and verb in _HAVING)
            and not (word == "proprio" and _POINTING.fullmatch(after))
        ]
        parts = list(self._parts(rest, OBJECT))
        if done and role == OBJECT:
            parts = [replace(one, role=DOER) if one.role == "da" else one for one in parts]
        elif group.reflexive and verb in language.spontaneous and all(one.role != OBJECT for one in parts):
            role = OBJECT  # "la porta si apre"
        if subject:
            parts.append(self.part(subject, role))
        verb = language.synonyms.get(verb, verb)
        return Gist(f"{group.modal} {verb}", tuple(parts))

    def part(self, said: Words, role: str) -> Part:
        language = self._language
        idle = language.articles | _IDLE | (_OWNED if role == DOER else frozenset())
        telling = (word for word in map(str.lower, said) if word not in idle)
        # "Il nonno" is not "la nonna", nor "Mario" "Maria".
        stems = tuple(language.prepositions.get(word, word) for word in telling)
        letters = tuple(word for word in said if word == "A")
        return Part(role, (stems[1:] if stems[:1] == (role,) else stems) + letters, tuple(said))

    def _parts(self, rest: Words, role: str) -> Iterator[Part]:
        said: list[str] = []
        for word in rest:
            link = self._language.prepositions.get(word)
            if link and (link != "di" or not said):
                if said and (part := self.part(said, role)).stems:
                    yield part
                role, said = link, []
            said.append(word)
        if said and (part := self.part(said, role)).stems:
            yield part

    def cuts_short(self, short: Gist, long: Gist, *, freely: bool) -> bool:
        """ "Va alla fiera" of "va alla fiera del libro". Only `freely` may an adjective go too."""
        left = list(long.parts)
        for part in short.parts:
            whole = [one for one in left if one.core == part.core] or [
                one for one in left if self.is_short_for(part, one, freely=freely)
            ]
            if not whole:
                return False
            left.remove(whole[0])
        return short.verb == long.verb and not left

    def is_short_for(self, short: Part, long: Part, *, freely: bool) -> bool:
        """Only a definite noun can point back to a longer one."""
        kept, tail = long.stems[: len(short.stems)], long.stems[len(short.stems) :]
        if short.role != long.role or not short.stems or kept != short.stems or not tail:
            return False
        is_idiom = (
            short.role == "a" and long.said[len(short.said) :][:1] != ("di",) and tail[0] == "di"
        )  # "a favore"
        if (
            not (self._is_definite(short) or is_idiom)
            or self._book.is_one_of_two(short.stems[-1])
            or set(tail) & self._language.loaded
            or any(map(_HOW.fullmatch, tail))
        ):
            return False
        return tail[0] == "di" or (freely and not self._language.participle(tail[0]))

    def _is_definite(self, part: Part) -> bool:
        language, first = self._language, part.said[0].lower()
        is_contracted = language.prepositions.get(first, first) != first and first not in ("ad", "d’", "fra")
        return is_contracted or first in language.definite
