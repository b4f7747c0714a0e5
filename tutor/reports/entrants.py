"""Where each student stands in a test."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.model.class_tests import Choices, IssuedPaper, SavedAnswers, Seat
from tutor.store.records import Answer, Student

State = Literal["not_begun", "begun", "handed_in"]


@dataclass(frozen=True)
class Sat:
    """One sitting."""

    holder: str  # the id on the card that was used, which may since have been merged into another
    paper: IssuedPaper
    saved: SavedAnswers

    @property
    def choices(self) -> Choices:
        return self.paper.in_the_teachers_order(self.saved.choices)

    @property
    def answers(self) -> list[Answer]:
        slots = sorted(self.paper.slots, key=lambda slot: slot.position)
        return [
            Answer("", slot.topic, slot.template, None, None, None)
            if choice is None
            else Answer("", slot.topic, slot.template, choice == slot.key, choice, slot.mistakes[choice])
            for slot, choice in zip(slots, self.choices, strict=True)
        ]


@dataclass(frozen=True)
class Entrant:
    student: Student
    seats: Mapping[str, Seat]  # for each of their cards' ids
    sittings: Sequence[Sat]  # all that have arrived, on any of their papers
    counted: Sat | None

    @property
    def seat(self) -> Seat:
        return next(iter(self.seats.values()))

    @property
    def state(self) -> State:
        """On the paper that they have now."""
        sat = self.counted
        if sat is None or not (self.seat.closed or sat.paper.id == self.seats[sat.holder].paper):
            return "not_begun"
        return "handed_in" if sat.saved.handed_in else "begun"

    @property
    def is_late(self) -> bool:
        """Whether answers have arrived that were not there at closing, in place of those that count."""
        return self.seat.closed and bool(self.sittings) and self.counted not in self.sittings

    @property
    def to_choose_from(self) -> list[Sat]:
        return [*([self.counted] if self.counted and self.is_late else []), *self.sittings]
