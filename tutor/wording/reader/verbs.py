"""Finds the verb of a clause, among words of which many could also be nouns."""

import re

from tutor.wording.reader.language import LIKELY, POSSIBLE, SURE, UNLIKELY, Unreadable, Words
from tutor.wording.reader.phrases import Phrasebook

INFINITIVE = "[aeir]r(?:e|si)|[aeiouy].*ing|^aver|^esser"


class Verbs:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._language = book, book.language

    def likelihood(self, said: Words, at: int, plural: bool | None) -> int:
        """That a verb group starts there."""
        language, word = self._language, said[at]
        before = said[at - 1].lower() if at and said[at - 1] != "A" else ""
        if before in language.articles or before in language.prepositions or language.is_auxiliary(before):
            return SURE if before in language.prepositions and word in ("is", "are") else UNLIKELY
        if word in language.emphatic and at + 1 < len(said):
            return UNLIKELY
        if at and word == language.negation and self._describes(said[at + 1 :]):
            return UNLIKELY
        found = language.likelihood(word if at else word.lower(), plural)
        if found != POSSIBLE:
            return found
        follows_a_plural = (
            language.verb(word) == word and before.endswith("s") and language.stem(before) != before
        )
        return LIKELY if follows_a_plural or language.verb(word) in self._book.verbs else POSSIBLE

    def _describes(self, said: Words) -> bool:
        """As the words after "non" do in "i libri non rilegati sono"."""
        language = self._language
        if not said or not language.noun_comes_first or language.is_function_word(said[0]):
            return False
        return not language.likelihood(said[0], None) and any(map(language.is_auxiliary, said[1:]))

    def main_verb(self, said: Words, plural: bool | None, *, inside: bool = False) -> int:
        """Where the subject ends. `inside` is for one that starts with a verb of its own."""
        language, found = self._language, list[tuple[int, bool, int]]()
        for at in range(1, len(said)):
            before = said[at - 1]
            if before in language.relatives:
                inside = True
            if before in language.relatives or before in language.conjunctions or before in language.openers:
                if found and not inside and before != "sia":
                    break
                continue
            if said[at] == "sia" and "sia" in said[at + 1 :]:
                continue
            if likelihood := self.likelihood(said, at, plural):
                following = said[at + 1] if at + 1 < len(said) else ""
                has_object = following in language.articles or following in language.prepositions
                found.append((likelihood, has_object and likelihood < SURE, at))
                if likelihood == SURE:
                    break
        if not found:
            raise Unreadable
        best = max(found)[:2]
        places = [at for likelihood, has_object, at in found if (likelihood, has_object) == best]
        if best[0] > POSSIBLE or len(places) == 1:
            return places[0]
        known = [at for at in places if self._is_known(said[at:])]
        if known or language.noun_comes_first:
            return (known or places[-1:])[0]
        return places[len(places) > 2 or (inside and places[0] == 1)]

    def verb_first(self, said: Words) -> Words:
        """ "(Chi) a scuola non studia" is "non studia a scuola"."""
        language = self._language
        if len(said) < 3 or not language.noun_comes_first or language.prepositions.get(said[0], "di") == "di":
            return said
        is_plain = not language.is_function_word(said[1]) and not {",", *language.conjunctions} & set(said)
        return [*said[2:], *said[:2]] if is_plain and self.likelihood(said, 2, None) >= LIKELY else said

    def _is_known(self, said: Words) -> bool:
        try:
            return self._book.key(self._language.verb_group(said)) in self._book.properties
        except Unreadable:
            return False

    def starts_with_a_verb(self, said: Words) -> bool:
        language = self._language
        first = said[0].lower()
        if first == language.negation:
            return len(said) > 1 and self.starts_with_a_verb(said[1:])
        if first == "to" or re.search(f"(?:{INFINITIVE})$", first):
            return bool(language.verb(said[first == "to"])) if len(said) > (first == "to") else False
        return self.likelihood(said, 0, None) >= POSSIBLE
