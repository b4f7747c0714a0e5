"""Filling numbers into a picture, one at a time."""

from dataclasses import replace
from fractions import Fraction

from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.numerals import typed_number
from tutor.course.lessons.script import Fill
from tutor.course.lessons.sums import Values, number_of, with_definitions
from tutor.course.lessons.tasks.task import Task
from tutor.model.lesson_steps import Illustration, Reply, Work


class Filling(Task):
    page: Fill

    def __init__(self, page: Fill, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        self.blanks = page.blanks

    def enter(self, work: Work, typed: str) -> None:
        right = self._read(typed) == self.numerals.values[self.blanks[work.found].name]
        work.found, work.miss, work.shown = work.found + right, None if right else typed, False

    def workings(self, work: Work) -> list[str]:
        """Each number found so far, with its sum."""
        return [f"{one.label}: *{self.numerals.working(one.sum)}*" for one in self.blanks[: work.found]]

    def illustrations(self, work: Work) -> tuple[Illustration, ...]:
        hidden = [one.name for one in self.blanks[work.found :]]
        return self.illustrator.all(self.page.pictures, replace(self.numerals, hidden=hidden))

    def is_solved(self, work: Work) -> bool:
        return work.found == len(self.blanks)

    def reveal(self, work: Work) -> None:
        work.found, work.miss, work.shown = min(work.found + 1, len(self.blanks)), None, True

    def reply(self, work: Work) -> Reply | None:
        if work.miss is not None:
            return self._to_a_miss(work)
        if not work.found:
            return None
        working = f"{self.numerals.working(self.blanks[work.found - 1].sum)}."
        return self._right(work, working, self.page.done if self.is_solved(work) else "")

    def _read(self, typed: str) -> Fraction | None:
        return typed_number(typed, is_a_share=self.page.fractions)

    def _to_a_miss(self, work: Work) -> Reply:
        blank, values = self.blanks[work.found], self.numerals.values
        if (number := self._read(work.miss or "")) is None:
            return Reply(
                "wrong",
                self.say("lessons.fill.no_fraction" if self.page.fractions else "lessons.fill.no_number"),
            )
        if slip := next((one for one in blank.slips if number_of(one.sum, values) == number), None):
            return self._wrong(slip.reply)
        side = "lessons.fill.too_high" if number > number_of(blank.sum, values) else "lessons.fill.too_low"
        return self._wrong(f"{self.say(side)} {blank.hint}")

    def _known(self) -> Values:
        return with_definitions({one.name: one.sum for one in self.page.blanks}, super()._known())
