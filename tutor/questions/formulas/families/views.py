"""Sentences with two quantifiers about one relation: who relates to how many."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from tutor.logic.formula import Atom, Equal, Exists, ForAll, Formula, Not
from tutor.logic.idioms import every, some
from tutor.questions.formulas.sketch import Slot

GROUP_SLOTS: dict[str, Slot] = {"A": "group", "B": "group", "R": "relation"}


@dataclass(frozen=True)
class View:
    """R goes from group A to group B, or, with no groups, between any two different people."""

    from_all: bool  # every one, or at least one,
    to_all: bool  # of all on the other side, or of at least one,
    related: bool = True  # is, or is not, in the relation
    passive: bool = False  # seen from B's side
    grouped: bool = True

    def reach(self, subject: str = "x") -> Formula:
        """What is said of one individual."""
        link: Formula = Atom("R", ("y", subject) if self.passive else (subject, "y"))
        others = Atom("A" if self.passive else "B", ("y",)) if self.grouped else Not(Equal("y", subject))
        return (every if self.to_all else some)(others, link if self.related else Not(link), "y")

    @property
    def formula(self) -> Formula:
        if not self.grouped:
            return (ForAll if self.from_all else Exists)("x", self.reach())
        return (every if self.from_all else some)(Atom("B" if self.passive else "A", ("x",)), self.reach())

    @property
    def turned(self) -> "View | None":
        """What follows on the other side. "Each relates to someone" says nothing there."""
        if self.from_all and not self.to_all:
            return None
        return replace(self, passive=not self.passive, from_all=self.to_all, to_all=self.from_all)


def views(related: bool, grouped: bool = True, sides: tuple[bool, ...] = (False, True)) -> Iterator[View]:
    for passive, from_all, to_all in product(sides, (True, False), (True, False)):
        yield View(from_all, to_all, related, passive, grouped)
