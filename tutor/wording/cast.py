"""The people and words that the symbols of one question stand for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.logic.formula import Formula, rename
from tutor.wording.words import Person, Word


@dataclass(frozen=True)
class Cast:
    people: Mapping[str, Person]  # by constant
    words: Mapping[str, Word]  # by predicate
    word_ids: Mapping[str, str] = field(default_factory=dict)  # by predicate, where it is a slot
    extras: tuple[Person, ...] = ()  # for the unnamed things of a scenario

    def public_name(self, thing: str) -> str:
        return self.people[thing].name.lower() if thing in self.people else thing

    def public(self, formula: Formula) -> Formula:
        """With the names of the words in place of the slots: Violinist(ada) for A(a)."""
        return rename(formula, {thing: self.public_name(thing) for thing in self.people}, self.word_ids)
