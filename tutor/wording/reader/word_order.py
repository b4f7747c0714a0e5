"""Puts the subject of a clause before its verb, and what stood before the subject at the end."""

import re
from contextlib import suppress
from dataclasses import replace

from tutor.wording.reader.language import BE, LIKELY, Unreadable, VerbGroup, Words
from tutor.wording.reader.phrases import Phrasebook
from tutor.wording.reader.verbs import Verbs

_LONGEST_OPENING = 6
_LINKING = ("diventare", "restare", "rimanere", "tornare")  # what follows may say what the subject is
_IN_SOME_VIEW = re.compile(r"per [A-Z]|in (?:teoria|apparenza|sogno)|a (?:detta|parole|parere)|in theory")
_ADJECTIVE = re.compile("(?:al[ei]|ic[oaie]|os[oaie]|iv[oaie]|ari[oae]?)$")


class WordOrder:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._language, self._verbs = book, book.language, Verbs(book)

    def plain(self, said: list[str]) -> list[str]:
        """Raises Unreadable where a subject follows its verb, and its end cannot be told."""
        said = self._without_an_opening(said)
        return self._subject_first(self._verb_second(said)) if self._language.noun_comes_first else said

    def _without_an_opening(self, said: list[str]) -> list[str]:
        """ "Di sera Ada legge" is "Ada legge di sera". "In una classe" may reach further, and stays."""
        language = self._language
        if said[0] not in language.prepositions:
            return said
        for at in range(2, min(_LONGEST_OPENING, len(said))):
            opening, rest = [word for word in said[:at] if word != ","], said[at:]
            if set(opening) & language.articles - language.definite or set(opening) & language.loaded:
                break
            if _IN_SOME_VIEW.match(" ".join(opening)):
                break
            if self._starts_a_clause(said, at) and not language.is_function_word(said[at - 1]):
                is_of_names = language.noun_comes_first and self._names_after_the_verb(rest)
                if set(rest) & set(language.conjunctions) and not is_of_names:
                    break
                return [*(is_of_names or rest), *opening]
        return said

    def _starts_a_clause(self, said: Words, at: int) -> bool:
        language, word = self._language, said[at]
        if word.istitle():
            return not said[at - 1].istitle() and at + 1 < len(said)
        if word == "," or not language.noun_comes_first:
            return False
        if (
            self._book.skims
            and word in ("nessuno", "qualcuno")
            and language.prepositions[said[0]] in ("a", "in")
        ):
            return BE not in map(language.verb, said)
        is_weather = language.verb(word) in language.weather
        return word in language.definite or is_weather or self._verbs.likelihood(said, at, None) >= LIKELY

    def _verb_second(self, said: list[str]) -> list[str]:
        """ "Ada al ballo non è andata"."""
        language = self._language
        if len(said) > 3 and said[0] in self._book.names and said[1] in language.prepositions:
            at = 3 + (said[2] in language.articles)
            is_plain = said[1] not in ("di", "del", "della") and not set(said) & set(language.conjunctions)
            if is_plain and at < len(said) and language.is_auxiliary(said[at]):
                return [said[0], *said[at:], *said[1:at]]
        return said

    def _group(self, said: Words) -> VerbGroup | None:
        if said[0] in self._book.names or not self._verbs.starts_with_a_verb(said):
            return None
        with suppress(Unreadable):
            group = self._language.verb_group([said[0].lower(), *said[1:]])
            return group if group.person == "third" else None
        return None

    def _names_after_the_verb(self, said: Words) -> list[str]:
        """ "Non sono venuti né Ada né Bea"."""
        group = self._group(said)
        if not group or not group.rest:
            return []
        if group.lemma == BE and self._language.participle(group.rest[0]):
            group = replace(group, rest=group.rest[1:])
        elif group.lemma not in self._language.intransitive - set(_LINKING):
            return []
        verb, who = said[: -len(group.rest)], " ".join(group.rest)
        if re.fullmatch(r"(?:né (?:[A-Z]\w+|(?:il|lo|la|l’) \w+) ?){2,}", who) and group.negated:
            return [*group.rest, *verb[1:]] if verb[1].endswith("no") else []
        is_a_list = re.fullmatch(r"(?:sia )?[A-Z]\w+(?: (?:,|e|o|sia) [A-Z]\w+)+", who)
        return [*group.rest, *verb] if is_a_list and not group.negated else []

    def _subject_first(self, said: list[str]) -> list[str]:
        """ "Arriva il treno", "si accende la spia", "è presente il segretario", "viene letto il verbale"."""
        language = self._language
        if names := self._names_after_the_verb(said):
            return names
        if not (group := self._group(said)) or not group.rest:
            return said
        rest = group.rest[group.lemma == BE :]
        if not rest or not (rest[0].istitle() or rest[0] in language.definite):
            return said
        subject = self._noun_phrase(rest)
        verb, after = said[: -len(rest)], rest[len(subject) :]
        term = "@" + " ".join(subject[rest[0] in language.definite :]).lower()
        is_known = term in self._book.subjects or (
            len(subject) == 2 and subject[1].istitle()
        )  # "vince la Roma"
        if group.lemma == BE:
            is_inverted = not language.is_function_word(group.rest[0]) and (
                is_known
                or bool(language.participle(group.rest[0]))
                or group.rest[0] in ("presente", "assente")
            )
        elif group.lemma in _LINKING:
            is_inverted = is_known or rest[0].istitle()
        else:
            by_itself = group.lemma in (language.spontaneous if group.reflexive else language.intransitive)
            is_inverted = (
                by_itself
                or (is_known and not self._has_a_doer(group))
                or (group.lemma, *subject[1:2]) in language.happenings
            )
        if not is_inverted or not self._agrees(verb, subject):
            return said
        is_unsure = len(subject) == 3 and not (
            is_known or subject[2].istitle() or _ADJECTIVE.search(subject[2])
        )
        is_a_time = any(language.times_of_day.fullmatch(word) for word in subject[1:])
        if is_unsure or is_a_time or (after and after[0] not in language.prepositions):
            raise Unreadable
        if set(after) & set(language.conjunctions):
            raise Unreadable
        return [*subject, verb[0].lower(), *verb[1:], *after]

    def _has_a_doer(self, group: VerbGroup) -> bool:
        """ "Finisce il compito", where the question says the same of Ugo."""
        return bool(self._book.said_of.get(self._book.key(group), set()) & self._book.people)

    def _noun_phrase(self, said: Words) -> Words:
        """Up to its first preposition other than "di"."""
        language = self._language
        for at, word in enumerate(said[1:], 1):
            is_of = "di" in (language.prepositions.get(word), language.prepositions.get(said[at - 1]))
            is_a_letter = len(word) == 1 and word.isupper()
            if word == "," or (language.is_function_word(word) and not is_of and not is_a_letter):
                return said[:at]
            if said[0].istitle() and not word.istitle():
                return said[:at]
        return said

    def _agrees(self, verb: Words, subject: Words) -> bool:
        """ "Sale le scale" has an object."""
        finite = next(word.lower() for word in verb if word.lower() not in ("non", "si"))
        is_plural = finite.endswith(("no", "ssero", "bbero"))
        return is_plural == (subject[0] in ("i", "gli", "le"))
