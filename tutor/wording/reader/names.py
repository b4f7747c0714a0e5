"""Subjects that are names: one, a list of them, or some number of a list."""

import re
from itertools import combinations

from tutor.logic.formula import Equal, Formula, Not, all_of, any_of, rename, subformulas
from tutor.wording.reader.attempt import (
    EXCLUSIVE,
    INCLUSIVE,
    Attempt,
)
from tutor.wording.reader.language import LIKELY, Unreadable, Words
from tutor.wording.reader.phrases import Phrasebook
from tutor.wording.reader.predicates import Predicates

_MOST_PEOPLE = 6
_BOTH = {"entrambi", "entrambe", "both"}


class Names:
    def __init__(self, book: Phrasebook, attempt: Attempt) -> None:
        self._book, self._language, self._predicates = book, book.language, Predicates(book, attempt)

    def _names(self, said: Words) -> tuple[list[str], set[str], Words]:
        """The people of "Ada, Bruno and Carlo", the conjunctions between them, and what follows."""
        language, people, links, at = self._language, list[str](), set[str](), 0
        while True:
            start, is_a_thing = at, self._is_a_thing(said[at:])
            at += 2 * is_a_thing
            while at < len(said) and said[at][0].isupper():
                at += 1
            if at == start or len(people) == _MOST_PEOPLE:
                raise Unreadable
            people.append(self._book.thing(said[start:at], is_person=not is_a_thing))
            between = at
            while at < len(said) and said[at] in (",", "sia", "che", *language.conjunctions):
                at += 1
            if at in (between, len(said)) or not (said[at][0].isupper() or self._is_a_thing(said[at:])):
                return people, links, said[between:]
            links |= {language.conjunctions.get(word, "and") for word in said[between:at] if word != ","}

    def _is_a_thing(self, said: Words) -> bool:
        """ "Il cuoco", in a list, where the next word shows that the noun has ended."""
        language = self._language
        if len(said) < 3 or said[0] not in ("il", "lo", "la", "l’") or language.is_function_word(said[1]):
            return False
        return said[2] in (",", "sia", *language.conjunctions) or language.likelihood(said[2], None) >= LIKELY

    def read(self, said: Words) -> Formula:
        language = self._language
        opener = language.openers.get(said[0].lower(), "")
        people, links, rest = self._names(said[bool(opener) :])
        if opener == "or" and len(people) == 1 and said[0].lower() in rest:  # "o Ada canta o balla"
            return self._predicates.said_of([said[0].lower(), *rest], people[0])
        if len(links) != (len(people) > 1) or (opener and links != {opener}) or not rest:
            raise Unreadable
        is_plural = rest[0] in ("are", "do", "have", "were") or (
            said[0].endswith("s") and rest[0] == language.verb(rest[0])
        )
        if is_plural and not links and not language.noun_comes_first and said[0] not in self._book.names:
            raise Unreadable  # "Cats are animals"
        if links == {"nor"} and (not opener or rest[0] == language.negation):
            raise Unreadable
        if not links and not said[0][0].isupper() and not opener:
            raise Unreadable
        if not links:
            return self._predicates.said_of(rest, people[0])
        if (
            links == {"and"}
            and language.negation not in rest
            and "and" not in map(language.conjunctions.get, rest)
        ):
            rest = [word for at, word in enumerate(rest) if at > 1 or word not in language.together]
        elif links == {"and"} and not opener and rest[0] == language.negation and _BOTH & set(rest[2:4]):
            plain = [word for word in rest[1:] if word not in _BOTH]  # "non votano entrambi"
            if set(plain) & language.loaded - {"sono", "hanno"}:
                raise Unreadable
            return Not(all_of(*(self._of_one(plain, one) for one in people)))
        gloss = rest[-1] if rest[-1] in (INCLUSIVE, EXCLUSIVE) and links == {"or"} else ""
        parts = [self._of_one(rest[: -1 if gloss else None], one) for one in people]
        return self._predicates.joined(parts, links.pop(), gloss, opener)

    def _of_one(self, said: Words, person: str) -> Formula:
        """Of a verb in the plural, whose words cannot be quoted for one of its subjects."""
        formula = self._predicates.said_of(said, "x")
        if any(isinstance(part, Equal) for part in subformulas(formula)):
            raise Unreadable
        return rename(formula, {"x": person})

    def counted(self, found: re.Match[str]) -> Formula:
        people, links, said = self._names(found["rest"].split())
        number = 0 if found["none"] else self._language.numbers.get(found["number"].lower())
        if number is None or links != {"and"} or number > len(people):
            raise Unreadable
        each = [self._of_one(said, one) for one in people]

        def at_least(count: int) -> Formula:
            return any_of(*(all_of(*chosen) for chosen in combinations(each, count)))

        lower = [at_least(number)] if number and not found["most"] else []
        upper = [Not(at_least(number + 1))] if number < len(each) and not found["least"] else []
        if not lower + upper:
            raise Unreadable
        return all_of(*lower, *upper)
