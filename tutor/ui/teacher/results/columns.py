"""The columns of the class table: what each holds, how it sorts, and where it stands."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from tutor.app.teacher import results_text as words
from tutor.app.text.topics import topic_text
from tutor.exports.shades import shade
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.reports.classroom.figures import Figures
from tutor.ui.style.look import Look
from tutor.ui.widgets.paragraph import Paragraph

NAME, QUESTIONS, OVERALL = "name", "questions", "overall"
_NAME_EMS, _WIDEST_NAME_EMS, _WIDEST_CELL_EMS = 9, 16, 7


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

    def __init__(self, look: Look, report: ClassReport) -> None:
        self.look, self.keys = look, (QUESTIONS, OVERALL, *report.topics)
        theme = look.theme
        self._font, self._colours = theme.font(theme.text.small), asdict(theme.colours)
        self._shaped: dict[str, Paragraph] = {}
        self._shades: dict[words.Band, str] = {}
        busiest = max((row.figures.questions for row in report.rows), default=0)
        widest = (words.starred(one, report.figures.three_option_questions) for one in ("100%", busiest))
        self._least_cell = max(theme.space.target, *(self.shaped(one).natural_width + 2 for one in widest))
        self._least_name = _NAME_EMS * theme.text.small
        self.least_width = self._least_name + len(self.keys) * self._least_cell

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

    def widths(self, width: int) -> tuple[int, int] | None:
        """Of the name and of each other column, or None where they do not fit side by side."""
        if width < self.least_width:
            return None
        em, count = self.look.theme.text.small, len(self.keys)
        name = min(self._least_name + (width - self.least_width) // 2, _WIDEST_NAME_EMS * em)
        cell = min((width - name) // count, max(self._least_cell, _WIDEST_CELL_EMS * em))
        return width - count * cell, cell
