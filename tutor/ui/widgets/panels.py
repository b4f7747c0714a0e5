"""Columns, cards and scrolling."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QScrollBar, QVBoxLayout, QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import height_at, in_reading_order
from tutor.ui.widgets.paint import draw_box, smooth_painter


class Column(QWidget):
    """Widgets one under another, with any spare height left at the bottom."""

    def __init__(self, widgets: Iterable[QWidget], gap: int, margins: tuple[int, int] = (0, 0)) -> None:
        super().__init__()
        self.box = QVBoxLayout(self)
        self.box.setContentsMargins(*margins, *margins)
        self.box.setSpacing(gap)
        for widget in widgets:
            self.box.addWidget(widget)
        self.box.addStretch(1)

    def sizeHint(self) -> QSize:
        """Qt's own would measure everything inside at a width that it will never have."""
        return self.box.sizeHint()

    def fill_with(self, widget: QWidget) -> None:
        """Gives the spare height to one of the widgets instead."""
        self.box.setStretch(self.box.count() - 1, 0)
        self.box.setStretchFactor(widget, 1)

    def replace(self, old: QWidget, new: QWidget) -> None:
        position = self.box.indexOf(old)
        self.box.insertWidget(position, new, self.box.stretch(position))
        new.resize(
            self.contentsRect().marginsRemoved(self.box.contentsMargins()).size()
        )  # so it is laid out once
        discard(old)
        new.show()


class Holder(Column):
    """A place for one widget at a time."""

    def __init__(self, content: QWidget) -> None:
        super().__init__([content], 0)
        self._content = content

    def hold(self, content: QWidget) -> None:
        self.replace(self._content, content)
        self._content = content


class Card(Column):
    def __init__(
        self,
        theme: Theme,
        widgets: Iterable[QWidget],
        gap: int,
        margins: tuple[int, int] | None = None,
        tint: str | None = None,
    ) -> None:
        super().__init__(widgets, gap, margins or (theme.space.pad, theme.space.pad))
        self._theme, self._tint = theme, tint

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, radius = self._theme.colours, self._theme.space.radius
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), radius, self._tint or colours.surface, self._tint or colours.edge)


class Scroller(QScrollArea):
    """Scrolls only up and down. It takes no keys itself: the page decides what they do."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        # Our own: to wrap one that Qt made, PySide first sets up every kind of widget, which slows the start.
        self.setViewport(QWidget())
        self.setVerticalScrollBar(QScrollBar())
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        _enable_layout(content, False)  # until its width is known
        content.resize(self.size())
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)  # it takes the room that is left

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            self._fit()
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return super().viewportEvent(event)

    def _fit(self) -> None:
        """In place of `widgetResizable`, which lays the content out at several widths on the way."""
        if (content := self.widget()) is None:
            return
        # The bar keeps its room even when it is not needed, so that nothing moves when it appears.
        width = self.width() - self.verticalScrollBar().sizeHint().width()
        height = height_at(content, width)
        scrolls = height > self.height()
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if scrolls else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)
        content.resize(width, max(self.height(), height))
        _enable_layout(content, True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def reveal(
        self, widget: QWidget, *, height: int | None = None, part: Callable[[], QRect] | None = None
    ) -> None:
        """Scrolls as little as it can, or until the widget (or that part of it) is `height` from the top.

        Waits for the layout, since a widget that has just been added has no place yet.
        """

        def scroll() -> None:
            settle_layouts()
            content = self.widget()
            if content is None or not content.isAncestorOf(widget):
                return
            place = part() if part else widget.rect()
            top, bar = widget.mapTo(content, place.topLeft()).y(), self.verticalScrollBar()
            least = top + place.height() - self.viewport().height()
            bar.setValue(min(top, max(least, bar.value() if height is None else top - height)))

        QTimer.singleShot(0, widget, scroll)


def _enable_layout(widget: QWidget, enabled: bool) -> None:
    if layout := widget.layout():
        layout.setEnabled(enabled)


def scroller_of(widget: QWidget) -> Scroller | None:
    parent = widget.parentWidget()
    while parent and not isinstance(parent, Scroller):
        parent = parent.parentWidget()
    return parent if isinstance(parent, Scroller) else None


def reveal(widget: QWidget) -> None:
    """Scrolls to the widget, if it is in something that scrolls."""
    if scroller := scroller_of(widget):
        scroller.reveal(widget)


def order_tabs(root: QWidget) -> None:
    """Qt makes the newest widget the last stop for Tab, wherever on the page it stands."""
    stops = (one for one in in_reading_order(root) if one.focusPolicy() != Qt.FocusPolicy.NoFocus)
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def settle_layouts() -> None:
    for _ in range(8):  # a change climbs one container at each pass
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def row(widgets: Iterable[QWidget]) -> QWidget:
    holder, box = _empty_row()
    for widget in widgets:
        box.addWidget(widget)
    return holder


def centred(content: QWidget, most_width: int) -> QWidget:
    holder, box = _empty_row()
    content.setMaximumWidth(most_width)
    box.addStretch()
    box.addWidget(content, 1)
    box.addStretch()
    return holder


def _empty_row() -> tuple[QWidget, QHBoxLayout]:
    holder = QWidget()
    box = QHBoxLayout(holder)
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(0)
    return holder, box


def discard(widget: QWidget) -> None:
    """Off the screen at once, but deleted later: it may be the one whose click is being handled."""
    widget.hide()
    widget.deleteLater()
