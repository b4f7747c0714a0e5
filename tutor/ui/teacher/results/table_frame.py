"""Scrolls the class table: the names stay put as the topics go by, and the headings as the students do."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QSize, Qt
from PySide6.QtGui import QRegion, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QWidget

from tutor.ui.teacher.results.columns import NAME, OVERALL, QUESTIONS, Columns
from tutor.ui.teacher.results.table_head import TableHead
from tutor.ui.teacher.results.table_view import ClassTable
from tutor.ui.widgets.arrangements import height_at
from tutor.ui.widgets.panels import scroller_of
from tutor.ui.widgets.sizing import height_follows_width
from tutor.ui.widgets.text import note


class TableFrame(QWidget):
    """It scrolls by whole columns, so that none is ever cut."""

    def __init__(
        self, columns: Columns, head: TableHead, table: ClassTable, scrolled: Callable[[int], None]
    ) -> None:
        super().__init__()
        theme = columns.look.theme
        self._columns, self._head, self._table, self._scrolled = columns, head, table, scrolled
        self._top = QWidget(self)
        self._where, self._bar = note(theme, ""), QScrollBar(Qt.Orientation.Horizontal)
        self._bar.setAccessibleName(columns.look.say("results.more_columns"))
        self._bar.setRange(0, len(columns.keys))
        self._bar.setValue(columns.first)
        self._bar.valueChanged.connect(self._scroll)
        self._bar_height = theme.text.small * 2
        for part in (self._where, self._bar, head):
            part.setParent(self._top)
        table.setParent(self)
        table.viewport().installEventFilter(self)
        head.wanted.connect(self._bring_in)
        table.wanted.connect(self._bring_in)
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._columns.look.theme.width.column, 0)

    def heightForWidth(self, width: int) -> int:
        return self._above_the_head(width) + height_at(self._head, width) + height_at(self._table, width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = self.width()
        above, head = self._above_the_head(width), height_at(self._head, width)
        beside = max(self._columns.name_width, width // 4)
        self._top.resize(width, above + head)
        self._where.setGeometry(gap := self._columns.look.theme.space.tight, gap, beside - gap, above - gap)
        self._bar.setGeometry(beside, 0, width - beside, above)
        for part in (self._where, self._bar):
            part.setVisible(above > 0)
        self._head.setGeometry(0, above, width, head)
        self._table.setGeometry(0, above + head, width, height_at(self._table, width))
        self._table.covered = above + head if self._columns.widths(width) else 0
        if above:
            self._bar.setMaximum(furthest := self._columns.last_first(width))
            self._bar.setPageStep(len(self._columns.keys) - furthest)
        self._fit()
        self._keep_the_top_in_view()

    def showEvent(self, event: QShowEvent) -> None:
        if scroller := scroller_of(self):
            scroller.verticalScrollBar().valueChanged.connect(self._keep_the_top_in_view)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A sideways swipe, or the wheel with Shift."""
        if not (isinstance(event, QWheelEvent) and self._bar.isVisible()):
            return False
        turn = event.angleDelta()
        if abs(turn.x()) <= abs(turn.y()) and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            return False
        QCoreApplication.sendEvent(self._bar, event)
        return True

    def _above_the_head(self, width: int) -> int:
        return self._bar_height if self._columns.widths(width) and self._columns.last_first(width) else 0

    def _bring_in(self, column: str) -> None:
        if self._bar.isVisible():
            self._bar.setValue(self._columns.first_to_show(column, self.width()))

    def _scroll(self, first: int) -> None:
        self._columns.first = first
        self._scrolled(first)
        self._fit()

    def _fit(self) -> None:
        columns = self._columns
        self._head.fit()
        self._table.fit()
        topics = [key for key in columns.keys if key not in (NAME, QUESTIONS, OVERALL)]
        shown = [at for at, key in enumerate(topics, 1) if key in columns.widths(self.width())] or [0]
        where = columns.look.say("results.columns", first=shown[0], last=shown[-1], total=len(topics))
        self._where.setText(where)

    def _keep_the_top_in_view(self) -> None:
        scroller = scroller_of(self)
        gone = -self.mapTo(scroller, QPoint()).y() if scroller and self._table.covered else 0
        gone = max(0, min(gone, self._table.height() - 1))
        self._top.move(0, gone)
        self._table.setMask(QRegion(self._table.rect().adjusted(0, gone, 0, 0)))  # rows pass under the top
