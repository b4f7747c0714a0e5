"""Choosing numbers, or the features of a figure, and seeing at once what comes of them."""

from fractions import Fraction
from typing import get_args

from tutor.course.lessons.figures import figure_with, series, values_at
from tutor.course.lessons.illustrations import Illustrator
from tutor.course.lessons.numerals import Numerals
from tutor.course.lessons.script import NextFigure, Tune
from tutor.course.lessons.sums import Values, value_of, with_definitions
from tutor.course.lessons.tasks.arranging import Arranging, Dials, Row
from tutor.model.lesson_steps import Illustration, Setting
from tutor.model.value_pictures import FigureBoard, Fill


class Tuning(Arranging):
    page: Tune

    def __init__(self, page: Tune, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        written = self.numerals.written
        self.controls = Dials(
            tuple(
                Row(one.label, tuple(written(Fraction(value)) for value in one.values)) for one in page.knobs
            )
        )
        self.start = (0,) * len(page.knobs)

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        return self.illustrator.all(self.page.pictures, self._numerals(setting))

    def fault(self, setting: Setting) -> str:
        numerals = self._numerals(setting)
        failed = (goal for goal in self.page.goals if not value_of(goal.test, numerals.values))
        return next((numerals.filled(goal.reply) for goal in failed), "")

    def _known(self) -> Values:
        return {}  # its definitions depend on the setting

    def _numerals(self, setting: Setting) -> Numerals:
        chosen = {
            one.name: Fraction(one.values[at]) for one, at in zip(self.page.knobs, setting, strict=True)
        }
        return self.numerals.knowing(with_definitions(self.page.let, chosen))


class FigureMaking(Arranging):
    page: NextFigure

    def __init__(self, page: NextFigure, illustrator: Illustrator) -> None:
        super().__init__(page, illustrator)
        # In an order of their own, since that of the cycle would give it away.
        self._values = [
            list(get_args(Fill))
            if one.name == "fill" and len(one.cycle) > 1
            else sorted(set(one.cycle), key=str)
            for one in page.features
        ]
        self._free = [at for at, values in enumerate(self._values) if len(values) > 1]
        self.controls = Dials(tuple(self._row(page.features[at].name, self._values[at]) for at in self._free))
        self.start = (0,) * len(self._free)

    def drawn(self, setting: Setting) -> tuple[Illustration, ...]:
        features = self.page.features
        figures = (*series(features, self.page.shown), figure_with(features, self._chosen(setting)))
        captions = (*map(str, range(1, len(figures))), self.say("lessons.figure.yours"))
        return (self.illustrator.of(FigureBoard(figures, False, captions)),)

    def fault(self, setting: Setting) -> str:
        features = self.page.features
        compared = zip(features, self._chosen(setting), values_at(features, self.page.shown), strict=True)
        return next((one.reply for one, chosen, right in compared if chosen != right), "")

    def _row(self, name: str, values: list[str | int]) -> Row:
        labels = (str(one) if name == "count" else self.say(f"lessons.figure.{name}.{one}") for one in values)
        return Row(self.say(f"lessons.figure.{name}"), tuple(labels))

    def _chosen(self, setting: Setting) -> list[str | int]:
        picked = dict(zip(self._free, setting, strict=True))
        return [values[picked.get(at, 0)] for at, values in enumerate(self._values)]
