"""The columns of the class table: what each holds, how it sorts, and where it stands."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import accumulate

from PySide6.QtGui import QFont

from tutor.app.teacher import results_text as words
from tutor.app.text.topics import column_text, topic_text
from tutor.exports.shades import shade
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.reports.classroom.figures import Figures
from tutor.ui.style.look import Look
from tutor.ui.widgets.paragraph import Paragraph

NAME, QUESTIONS, OVERALL = "name", "questions", "overall"
_NAME_EMS, _WIDEST_NAME_EMS, _WIDEST_CELL_EMS = 9, 15, 9
_LEAST_COLUMNS = 3  # beside the names


@dataclass(frozen=True)
class Order:
    column: str = NAME
    descending: bool = False

    def after_pressing(self, column: str) -> "Order":
        return Order(column, column == self.column and not self.descending)

    def of(self, rows: Sequence[StudentRow]) -> list[StudentRow]:
        """Whichever way it goes, a percentage comes before a handful of questions, and none come last."""
        if self.column == NAME:
            return list(reversed(rows) if self.descending else rows)
        sign = -1 if self.descending else 1

        def key(row: StudentRow) -> tuple[float, ...]:
            figures = figures_in(row, self.column)
            if self.column == QUESTIONS:
                return (sign * figures.questions,)
            return (not figures.questions, words.band_of(figures) is None, sign * figures.share)

        return sorted(rows, key=key)


def figures_in(whose: StudentRow | ClassReport, column: str) -> Figures:
    return whose.figures if column in (QUESTIONS, OVERALL) else whose.topics.get(column, Figures())


class Columns:
    """Shared by all the rows, so that each figure is shaped once however often it appears."""

    def __init__(self, look: Look, report: ClassReport, first: int) -> None:
        self.look, self.keys = look, (QUESTIONS, OVERALL, *report.topics)
        self.first = first  # of those that are in view beside the names
        theme = look.theme
        self._font, self._colours = theme.font(theme.text.small), asdict(theme.colours)
        self._shaped: dict[str, Paragraph] = {}
        self._shades: dict[words.Band, str] = {}
        busiest = max((row.figures.questions for row in report.rows), default=0)
        widest = (words.starred(one, report.figures.three_option_questions) for one in ("100%", busiest))
        figure = max(theme.space.target, *(self.shaped(one).natural_width for one in widest))
        self._needed = {
            key: max(figure, self.heading(key, theme.colours.ink).natural_width) + theme.space.gap
            for key in self.keys
        }
        longest = max((len(words.name_text(row, report)) for row in report.rows), default=0)
        self.name_width = theme.text.small * min(max(_NAME_EMS, 2 + longest * 3 // 5), _WIDEST_NAME_EMS)

    def heading(self, column: str, ink: str) -> Paragraph:
        theme = self.look.theme
        font = theme.font(theme.text.small, QFont.Weight.Medium)
        return Paragraph(theme, column_text(column, self.look.say), font, ink)

    def label(self, column: str) -> str:
        say = self.look.say
        own = column in (NAME, QUESTIONS, OVERALL)
        return say(f"results.short.{column}") if own else topic_text(column, say)

    def text(self, whose: StudentRow | ClassReport, column: str) -> str:
        figures = figures_in(whose, column)
        if column == QUESTIONS:
            return words.starred(figures.questions, figures.three_option_questions)
        return words.cell_text(figures)

    def fill(self, whose: StudentRow | ClassReport, column: str) -> str | None:
        if column == QUESTIONS or (band := words.band_of(figures_in(whose, column))) is None:
            return None
        if band not in self._shades:
            self._shades[band] = shade(band, self._colours)
        return self._shades[band]

    def shaped(self, text: str) -> Paragraph:
        if text not in self._shaped:
            self._shaped[text] = Paragraph(self.look.theme, text, self._font, self._colours["ink"])
        return self._shaped[text]

    def widths(self, width: int) -> dict[str, int]:
        """Of the names and of the columns in view. Empty where too few would fit, and rows become cards."""
        if width < self.name_width + _LEAST_COLUMNS * max(self._needed.values()):
            return {}
        shown = self._fitting(self.keys[min(self.first, self.last_first(width)) :], width)
        spare = (width - self.name_width - sum(self._needed[key] for key in shown)) // len(shown)
        widest = _WIDEST_CELL_EMS * self.look.theme.text.small
        cells = {key: max(self._needed[key], min(self._needed[key] + spare, widest)) for key in shown}
        return {NAME: width - sum(cells.values()), **cells}

    def last_first(self, width: int) -> int:
        """The furthest that the table scrolls."""
        return len(self.keys) - len(self._fitting(self.keys[::-1], width))

    def first_to_show(self, column: str, width: int) -> int:
        """The least scrolling that brings it into view."""
        if column == NAME:
            return self.first
        at = self.keys.index(column)
        return min(at, max(self.first, at + 1 - len(self._fitting(self.keys[at::-1], width))))

    def _fitting(self, keys: Sequence[str], width: int) -> list[str]:
        ends = accumulate(self._needed[key] for key in keys)
        return [key for key, end in zip(keys, ends, strict=True) if end <= width - self.name_width]
