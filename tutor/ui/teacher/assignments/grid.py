"""Students by questions. A row wraps where its questions do not fit, and the arrows walk the rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tutor.app.teacher import marks_text as words
from tutor.app.text.exams import points_text
from tutor.model.question import LETTERS
from tutor.reports.marks import MarkSheet, Paper
from tutor.ui.style.look import Look
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.paint import Mark, draw_box, draw_focus, draw_mark, smooth_painter
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import aside
from tutor.ui.widgets.walk import Walk

_MOST_ROWS = 150  # the files have them all
_CELL_EMS, _FIGURE_EMS, _NAME_EMS = 3.6, 4.2, 14


@dataclass(frozen=True)
class _Cell:
    text: str = ""
    correct: bool | None = None
    bold: bool = False


class _Row(QLabel):
    def __init__(
        self,
        theme: Theme,
        name: str,
        remark: str,
        cells: Sequence[_Cell],
        figures: Sequence[_Cell],
        in_words: str,
    ) -> None:
        super().__init__()
        self._theme, self._cells, self._figures = theme, cells, figures
        small, colours = theme.font(theme.text.small), theme.colours
        self._words = [
            Paragraph(theme, name, theme.font(), colours.ink),
            Paragraph(theme, remark, small, colours.muted),
        ]
        self._line = self._words[0].line_height + theme.space.gap
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(in_words)
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.column, self._line)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        name, places = self._layout(width)
        return max(name.bottom(), *(place.bottom() for place in places)) + 1

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (name, places) = self._theme, self._layout(self.width())
        with smooth_painter(self) as painter:
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(theme.colours.edge))
            top = theme.space.tight
            for text in self._words:
                text.paint(painter, name.x(), top, name.width())
                top += text.height(name.width())
            for cell, place in zip((*self._cells, *self._figures), places, strict=True):
                ink, tint = (theme.colours.ink, None) if cell.correct is None else theme.verdict(cell.correct)
                text = Paragraph(
                    theme, cell.text, (theme.bold if cell.bold else theme.font)(theme.text.small), ink
                )
                side = 0 if cell.correct is None else theme.text.small
                left = place.center().x() - (side + text.natural_width) / 2
                if cell.correct is False:
                    draw_box(painter, place.adjusted(1, 2, -1, -2), theme.space.tight, tint)
                if cell.correct is not None:
                    draw_mark(painter, Mark.of(cell.correct), left, place.center().y(), side * 0.85, ink)
                text.paint(
                    painter, left + side, place.y() + (self._line - text.line_height) // 2, text.natural_width
                )
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)

    def _layout(self, width: int) -> tuple[QRect, list[QRect]]:
        """The name, then each cell and figure. With little room the cells go under the name."""
        em, gap, line = self._theme.text.small, self._theme.space.gap, self._line
        figure, least = round(_FIGURE_EMS * em), round(_CELL_EMS * em)
        end = width - figure * len(self._figures)
        beside = end - _NAME_EMS * em >= 5 * least
        room = (_NAME_EMS * em if beside else end) - gap
        name = QRect(gap, 0, room, sum(one.height(room) for one in self._words) + gap)
        left, top, span = (name.right(), 0, end - name.right()) if beside else (0, name.height(), width)
        across = max(1, min(len(self._cells), span // least))
        pitch = span // across
        cells = [
            QRect(left + at % across * pitch, top + at // across * line, pitch, line)
            for at in range(len(self._cells))
        ]
        return name, [
            *cells,
            *(QRect(end + at * figure, 0, figure, line) for at in range(len(self._figures))),
        ]


def marks_grid(look: Look, sheet: MarkSheet) -> QWidget:
    theme, say, positions = look.theme, look.say, range(sheet.assignment.count)
    numbers = [
        _Cell(f"({at + 1})" if at in sheet.marking.void else str(at + 1), bold=True) for at in positions
    ]
    figures = [_Cell(say(f"marks.column.{one}"), bold=True) for one in ("points", "mark")]
    head = _Row(theme, say("marks.column.student"), "", numbers, figures, say("marks.title"))
    rows = [
        head,
        *(_of_a_student(look, sheet, one) for one in sheet.papers[:_MOST_ROWS]),
        _of_the_class(look, sheet),
    ]
    for at, row in enumerate(rows):
        row.setObjectName(f"row-{at}")
    left_out = len(sheet.papers) - _MOST_ROWS
    grid = Column([*rows, *([aside(theme, say("ui.more_lines", count=left_out))] if left_out > 0 else [])], 0)
    Walk(grid, rows)
    return grid


def _of_a_student(look: Look, sheet: MarkSheet, paper: Paper) -> _Row:
    say, count = look.say, sheet.assignment.count
    name, result = words.name_text(paper.student, sheet), words.result_text(paper, say)
    remark = words.remarks_text(paper, count, say) if paper.entrant or paper.mark is not None else result
    figures = [_Cell(), _Cell()]
    if paper.mark is not None:
        figures = [_Cell(points_text(paper.points, say)), _Cell(points_text(paper.mark, say), bold=True)]
    wrong = ", ".join(
        str(at + 1)
        for at, one in enumerate(paper.answers)
        if one.correct is False and at not in sheet.marking.void
    )
    in_words = spoken(
        name, "" if paper.mark is None else result, wrong and say("marks.wrong_ones", numbers=wrong), remark
    )
    return _Row(look.theme, name, remark, list(_cells(sheet, paper)), figures, in_words)


def _cells(sheet: MarkSheet, paper: Paper) -> Iterator[_Cell]:
    for at in range(sheet.assignment.count):
        if at >= len(paper.answers) or at in sheet.marking.void:
            yield _Cell()
        elif (answer := paper.answers[at]).correct is False:
            yield _Cell("" if answer.choice is None else LETTERS[answer.choice], False, bold=True)
        else:
            yield _Cell("" if answer.correct else "–", answer.correct)


def _of_the_class(look: Look, sheet: MarkSheet) -> _Row:
    say, asked = look.say, [sheet.answers_at(at) for at in range(sheet.assignment.count)]
    counts = [(sum(bool(one.correct) for one in answers), len(answers)) for answers in asked]
    cells = [_Cell(f"{right}/{total}" if total else "", bold=True) for right, total in counts]
    said = (
        say("marks.total_of", number=at, right=right, asked=total)
        for at, (right, total) in enumerate(counts, 1)
    )
    return _Row(
        look.theme,
        say("marks.totals"),
        "",
        cells,
        [_Cell(), _Cell()],
        spoken(say("marks.totals"), "; ".join(said)),
    )
