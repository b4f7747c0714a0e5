"""One thing against another on a scale: "è più alto di", "costa quanto", "arriva prima di", "il più alto"."""

import re
from dataclasses import replace

from tutor.logic.formula import Atom, Formula, Not, all_of
from tutor.wording.reader.attempt import GAP
from tutor.wording.reader.language import BE, Unreadable, VerbGroup, Words
from tutor.wording.reader.phrases import COMPARED, Phrasebook, Saying


class Comparisons:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._language = book, book.language

    def read(self, group: VerbGroup, term: str) -> Formula | None:
        """Without the group's own "not". None where it compares nothing."""
        language, text = self._language, " ".join(group.rest)
        if group.modal or (
            any(language.starts_a_number([word]) for word in group.rest[:3])
            and group.rest[0] not in language.definite
        ):
            return None
        if group.lemma == BE and (found := language.superlative.fullmatch(text)):
            key, step = self._scale(group, re.sub("est$", "er", found["scale"]), bool(found["less"]))
            return all_of(*(Atom(key, (term, one)[::step]) for one in self._rivals(key, term, found["of"])))
        if found := language.comparative.fullmatch(text):
            if self._book.skims and language.others.fullmatch(found["other"]):
                return None
            key, step = self._scale(group, found["scale"] or "", bool(found["less"]))
            return Atom(key, (term, self._other(found))[::step])
        if found := language.as_much.fullmatch(text):
            if group.negated:  # "non è alto quanto" means less, and not just different
                raise Unreadable
            (key, step), other = self._scale(group, found["scale"] or "", False), self._other(found)
            if found.groupdict().get("least"):
                return Not(Atom(key, (other, term)[::step]))
            return all_of(Not(Atom(key, (term, other))), Not(Atom(key, (other, term))))
        if group.lemma != BE and (found := language.in_order.fullmatch(text)):
            if group.lemma == "nascere":  # whoever was born first is older
                key = self._scale(VerbGroup(BE, ()), "vecchio", False)[0]
            else:
                key = self._key(replace(group, rest=()), language.earlier, "<")
            return Atom(key, (term, self._other(found))[:: -1 if found["less"] else 1])
        return None

    def continued(self, before: VerbGroup, piece: Words) -> VerbGroup | None:
        """The second half of "è più alto di Ada ma meno di Bea"."""
        if not before.negated and all(
            self._language.in_order.fullmatch(" ".join(one)) for one in (before.rest, piece)
        ):
            return replace(before, rest=tuple(piece))
        first, second = (self._language.comparative.fullmatch(" ".join(one)) for one in (before.rest, piece))
        if not first or not second or before.negated:
            return None
        lacking = [first["scale"]] if first["scale"] and not second["scale"] else []
        return replace(before, rest=(piece[0], *lacking, *piece[1:]))

    def _scale(self, group: VerbGroup, word: str, less: bool) -> tuple[str, int]:
        """Its key, and -1 where the subject is the lower one."""
        language = self._language
        if adjective := language.measures.get(f"{group.lemma} {word}".strip()):
            group, word = VerbGroup(BE, ()), adjective
        scales = {language.stem(one): scale for one, scale in language.scales.items()}
        scale, reverse = scales.get(language.stem(word), (word, False))
        step = -1 if reverse != less else 1
        if group.lemma != BE:
            more, than = language.more_than
            said = [scale] if scale.endswith("er") else [more, scale]
            return self._key(replace(group, rest=tuple(filter(None, [scale]))), [*said, than], ""), step
        if not scale:
            raise Unreadable
        key = COMPARED + " ".join(self._book.stems([scale]))
        self._book.sayings.setdefault(key, Saying(language.comparison(scale)))
        return key, step

    def _key(self, group: VerbGroup, said: Words, mark: str) -> str:
        key = COMPARED + self._book.key(group) + mark
        words = self._language.said_of_one(replace(group, rest=tuple(filter(None, said))))
        self._book.sayings.setdefault(key, Saying(words))
        return key

    def _other(self, found: re.Match[str]) -> str:
        language, named = self._language, found["other"].split()
        article = found.groupdict().get("the")
        if named == [GAP]:
            return "y"
        if all(word.istitle() for word in named):
            return self._book.thing(named, is_person=not article)
        # In "più brava di Bice a scacchi" and "più di un’ora", the words do not just name a thing.
        is_definite = article or named[0] in language.definite
        ends_in_a_name = named[-1].istitle() or len(named) <= 1 + (named[0] in language.definite)
        term = self._book.thing(named)
        is_one_thing = self._book.skims and all(language.prepositions.get(one, "di") == "di" for one in named)
        if not is_definite or not (ends_in_a_name or is_one_thing or term in self._book.subjects):
            raise Unreadable
        return term

    def _rivals(self, key: str, term: str, count: str | None) -> list[str]:
        """Everyone in the question must be on the scale, or "the tallest" would be proved too easily."""
        book = self._book
        everyone = book.compared.get(key, [])
        if set(everyone) <= book.people:
            speakers = {f"@{word.lower()}" for word in self._language.speakers.values()}
            everyone = [*everyone, *sorted(book.people - speakers - set(everyone))]
        words = {word for one in everyone for word in one[1:].split()}
        if key not in book.compared or term not in everyone:
            raise Unreadable
        if count and self._language.numbers.get(count) != len(everyone):
            raise Unreadable
        if not count and not book.unread_names <= words:
            raise Unreadable
        return [one for one in everyone if one != term]
