"""The rows of the class table: a line where the columns fit, and otherwise a card."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tutor.app.teacher import results_text as words
from tutor.reports.classroom.class_report import ClassReport, StudentRow
from tutor.ui.teacher.results.columns import QUESTIONS, Columns, figures_in
from tutor.ui.widgets.button import Pressable, set_plain_label
from tutor.ui.widgets.paint import draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.panels import reveal
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.spoken import spoken

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_FLAG = ((0.15, 1), (0.15, 0), (0.95, 0.3), (0.3, 0.6), (0.3, 1))  # in a unit square

Part = tuple[Paragraph, QRect, str | None]  # with its fill


class _Face:
    """Painted, so that a row is one widget however many topics there are."""

    def __init__(self, columns: Columns, name: str, whose: StudentRow | ClassReport) -> None:
        self._columns, self._whose, self.theme = columns, whose, columns.look.theme
        theme = self.theme
        self._flagged = isinstance(whose, StudentRow) and whose.needs.flagged
        font = theme.bold if self._flagged or isinstance(whose, ClassReport) else theme.font
        self._name = Paragraph(theme, name, font(theme.text.small), theme.colours.ink)
        self._flag_width = theme.text.small if self._flagged else 0
        self._heights: dict[int, int] = {}

    def in_words(self) -> str:
        columns, say = self._columns, self._columns.look.say
        tried = ((key, figures_in(self._whose, key)) for key in columns.keys if key != QUESTIONS)
        figures = [
            f"{columns.label(key)}: {words.count_text(one, say)}" for key, one in tried if one.questions
        ]
        flag = say("results.may_need_help") if self._flagged else ""
        return spoken(flag, *(figures or [say("results.no_answers")]))

    def height(self, width: int) -> int:
        if width not in self._heights:
            space = self.theme.space
            if widths := self._columns.widths(width):
                high = self._name.height(self._name_room(widths[0])) + space.tight
            else:
                high = max(place.bottom() for _, place, _ in self._card(width)) + space.gap
            self._heights[width] = max(space.target, high)
        return self._heights[width]

    def paint(self, painter: QPainter, rect: QRect, lit: bool) -> None:
        space, colours, widths = self.theme.space, self.theme.colours, self._columns.widths(rect.width())
        border = colours.accent if lit else None if widths else colours.edge
        draw_box(painter, rect.adjusted(0, 1, 0, -1), space.radius, None, border)
        (name, place, _), *cells = self._line(rect, *widths) if widths else self._card(rect.width())
        top = place.y() + (place.height() - name.height(place.width())) // 2
        name.paint(painter, place.x(), top, place.width())
        if self._flagged:
            side = self._flag_width * 0.8
            left = place.x() + min(place.width(), name.natural_width) + self._flag_width - side
            corner = QPointF(left, top + (name.line_height - side) / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.bad))
            painter.drawPolygon([corner + QPointF(x, y) * side for x, y in _FLAG])
        for text, place, fill in cells:
            draw_box(painter, place, space.tight, fill)
            wide = min(text.natural_width, place.width())
            top = place.y() + (place.height() - text.height(wide)) // 2
            text.paint(painter, place.x() + (place.width() - wide) / 2, top, wide)

    def _name_room(self, width: int) -> int:
        return width - self.theme.space.tight - self._flag_width

    def _line(self, rect: QRect, name: int, cell: int) -> Iterator[Part]:
        columns, space = self._columns, self.theme.space
        yield self._name, QRect(space.tight, 0, self._name_room(name), rect.height()), None
        for at, key in enumerate(columns.keys):
            place = QRect(name + at * cell + 1, space.hair, cell - 2, rect.height() - 2 * space.hair)
            text = columns.shaped(columns.text(self._whose, key))
            place.setLeft(min(place.left(), place.right() + 1 - text.natural_width))  # a whole school's count
            yield text, place, columns.fill(self._whose, key)

    def _card(self, width: int) -> Iterator[Part]:
        columns, space = self._columns, self.theme.space
        room = width - 2 * space.gap
        high = self._name.height(room - self._flag_width)
        yield self._name, QRect(space.gap, space.gap, room - self._flag_width, high), None
        left, top, high = 0, space.gap + high + space.tight, 0
        for key in columns.keys:
            if key == QUESTIONS or figures_in(self._whose, key).questions:
                text = columns.shaped(f"{columns.label(key)}: {columns.text(self._whose, key)}")
                wide = min(room, text.natural_width + 2 * space.gap)
                if left + wide > room:
                    left, top = 0, top + high + space.tight
                high = text.height(wide) + space.tight
                fill = columns.fill(self._whose, key) or self.theme.colours.page
                yield text, QRect(space.gap + left, top, wide, high), fill
                left += wide + space.tight


class StudentLine(Pressable):
    def __init__(self, columns: Columns, name: str, row: StudentRow, action: Callable[[], None]) -> None:
        super().__init__(action)
        self._face = _Face(columns, name, row)
        set_plain_label(self, name)
        self.setAccessibleDescription(self._face.in_words())

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._face.theme.space.target, self._face.theme.space.target)

    def heightForWidth(self, width: int) -> int:
        return self._face.height(width)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(event.key()):
            lines = self.parent().findChildren(StudentLine)  # type: ignore[union-attr]
            following: QWidget = lines[max(0, min(lines.index(self) + step, len(lines) - 1))]
            following.setFocus()
            reveal(following)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self._face.paint(painter, self.rect(), self.underMouse())
            if self.hasFocus():
                draw_focus(painter, self.rect(), self._face.theme)


class TotalsLine(QLabel):
    def __init__(self, columns: Columns, report: ClassReport) -> None:
        super().__init__()
        name = columns.look.say("results.everyone")
        self._face = _Face(columns, name, report)
        self.setAccessibleName(spoken(name, self._face.in_words()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        height_follows_width(self)

    def heightForWidth(self, width: int) -> int:
        return self._face.height(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._face.theme
        with smooth_painter(self) as painter:
            self._face.paint(painter, self.rect(), False)
            painter.fillRect(0, self.height() - 1, self.width(), 1, QColor(theme.colours.line))
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)
