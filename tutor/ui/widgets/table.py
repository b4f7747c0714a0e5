"""A table that is as tall as its rows, since it is the page that scrolls."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTableView

from tutor.ui.widgets.button import ENTER_KEYS
from tutor.ui.widgets.panels import scroller_of
from tutor.ui.widgets.sizing import height_follows_width

Index = QModelIndex | QPersistentModelIndex


class Table(QTableView):
    """One stop for Tab. The arrows walk the cells, and Enter, Space or a click chooses a row."""

    chosen = Signal(int)
    covered = 0  # how much of the view's top is hidden by headings that stay there

    def __init__(self, model: QAbstractItemModel, name: str) -> None:
        super().__init__()
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(0)
        self.clicked.connect(self.choose)
        height_follows_width(self)

    def column_widths(self, width: int) -> list[int]:
        """A column of no width is hidden."""
        raise NotImplementedError

    def row_heights(self, width: int) -> list[int]:
        raise NotImplementedError

    def choose(self) -> None:
        self.chosen.emit(self.currentIndex().row())

    def go_to(self, row: int) -> bool:
        """Whether there is such a row."""
        if found := 0 <= row < self.model().rowCount():
            self.setCurrentIndex(self.model().index(row, 0))
        return found

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return sum(self.row_heights(width))

    def fit(self) -> None:
        for column, width in enumerate(self.column_widths(self.width())):
            self.setColumnHidden(column, not width)
            self.setColumnWidth(column, width)
        for row, height in enumerate(self.row_heights(self.width())):
            self.setRowHeight(row, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.choose()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()
        if self.hasFocus():
            self.reveal_current()

    def reveal_current(self) -> None:
        if scroller := scroller_of(self):
            scroller.reveal(
                self, part=lambda: self.visualRect(self.currentIndex()).adjusted(0, -self.covered, 0, 0)
            )
