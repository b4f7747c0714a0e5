"""A reading ruler, which sits on one line of text and follows the pointer or the keys."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from tutor.ui.aids.band import Band
from tutor.ui.aids.texts import texts_in
from tutor.ui.shell.page import Page
from tutor.ui.widgets.panels import discard
from tutor.ui.widgets.paragraph import printed_on


class Ruler(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._page: Page | None = None
        self._band: Band | None = None

    @property
    def band(self) -> Band | None:
        return self._band if self._band and isValid(self._band) and self._band.isVisible() else None

    def lay_on(self, page: Page | None) -> None:
        """None takes it away."""
        self._page, handle = page, self._window.windowHandle()
        self._lift()
        if page:
            handle.installEventFilter(self)
            self.step(1)
        else:
            handle.removeEventFilter(self)

    def to_start_of(self, roots: list[QWidget]) -> None:
        """Of the one that holds the focus, if any does."""
        focused = [root for root in roots if root.isAncestorOf(root.window().focusWidget())]
        for widget in texts_in((focused or roots) if self._page else ()):
            if lines := _lines(widget):
                self._put(widget, lines[0])
                return

    def step(self, direction: int) -> None:
        if self._page is None:
            return
        widgets, band = list(texts_in([self._page]))[::direction], self.band
        holder = band and band.parentWidget()
        for widget in widgets[widgets.index(holder) if holder in widgets else 0 :]:
            lines = _lines(widget)[::direction]
            if band and widget is holder:
                lines = [line for line in lines if (max(0, line.top()) - band.y()) * direction > 0]
            if lines:
                moved = self._put(widget, lines[0])
                if band:
                    moved.bring_into_view()
                return

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            self._follow(event.position().toPoint())
        return False

    def _follow(self, point: QPoint) -> None:
        widget, band = self._window.childAt(point), self.band
        if not (self._page and widget and widget in texts_in([self._page])) or QApplication.mouseButtons():
            return
        local = widget.mapFrom(self._window, point)
        on_it_already = band and band.parentWidget() is widget and band.geometry().contains(local)
        if not on_it_already and (lines := _lines(widget)):
            self._put(widget, min(lines, key=lambda line: abs(line.center().y() - local.y())))

    def _put(self, widget: QWidget, line: QRect) -> Band:
        assert self._page
        self._lift()
        self._band = Band(self._page.look.theme, widget, line, tinted=True)
        return self._band

    def _lift(self) -> None:
        if self._band and isValid(self._band):
            discard(self._band)
        self._band = None


def _lines(widget: QWidget) -> list[QRect]:
    """From side to side of the widget; paragraphs that stand level share a line."""
    rows: list[QRect] = []
    for line in sorted((line for one in printed_on(widget) for line in one.lines), key=QRect.top):
        if not rows or line.center().y() > rows[-1].bottom():
            rows.append(QRect(0, line.top(), widget.width(), line.height()))
    return rows
