"""Containers that rearrange their children for the width at hand, so that nothing scrolls sideways."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QEvent, QRect, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QLabel, QScrollArea, QWidget

from tutor.ui.widgets.sizing import height_follows_width

Places = Iterator[tuple[QWidget, QRect]]


def height_at(widget: QWidget, width: int) -> int:
    wanted = widget.heightForWidth(width) if widget.hasHeightForWidth() else widget.sizeHint().height()
    return max(wanted, widget.minimumHeight())


def in_reading_order(root: QWidget) -> Iterator[QWidget]:
    """The widget and all inside it. Qt's own order is that in which they were added, wherever they stand."""
    yield root
    # Not the parts that Qt has made: on first meeting one, PySide stops to set up every class that it has.
    if isinstance(root, QLabel | QAbstractItemView):
        return
    inside = [root.widget()] if isinstance(root, QScrollArea) else root.children()
    children = [child for child in inside if isinstance(child, QWidget)]
    if layout := root.layout():
        children.sort(key=layout.indexOf)
    for child in children:
        yield from in_reading_order(child)


class Arrangement(QWidget):
    """A widget and not a QLayout, whose items PySide would leave us to keep alive and to free."""

    def __init__(self, widgets: Iterable[QWidget], gap: int) -> None:
        super().__init__()
        self._widgets = list(widgets)
        self._gap = gap
        self._heights: dict[int, int] = {}  # by width: layouts ask for the same one dozens of times
        for widget in self._widgets:
            widget.setParent(self)
        height_follows_width(self)

    def extend(self, widgets: Iterable[QWidget]) -> None:
        for widget in widgets:
            self._widgets.append(widget)
            widget.setParent(self)
            widget.show()
        self._rearrange()

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        raise NotImplementedError

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            places = self.places(self._shown(), width)
            self._heights[width] = max((place.bottom() + 1 for _, place in places), default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        hints = [widget.sizeHint() for widget in self._shown()]
        width = sum(hint.width() for hint in hints) + self._gap * max(0, len(hints) - 1)
        return QSize(width, max((hint.height() for hint in hints), default=0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):  # a child has changed
            self._rearrange()
        return super().event(event)

    def _rearrange(self) -> None:
        self._heights.clear()
        self.updateGeometry()
        self._arrange()

    def _shown(self) -> list[QWidget]:
        return [widget for widget in self._widgets if not widget.isHidden()]

    def _arrange(self) -> None:
        for widget, place in self.places(self._shown(), self.width()):
            widget.setGeometry(place)


class Wrap(Arrangement):
    """A row that wraps. `trailing` widgets keep to the right; `stretch` gets the spare room."""

    def __init__(
        self,
        widgets: Sequence[QWidget],
        gap: int,
        trailing: Sequence[QWidget] = (),
        *,
        stretch: QWidget | bool = False,  # True for the first
    ) -> None:
        super().__init__([*widgets, *trailing], gap)
        self._trailing = trailing
        self._stretchy = widgets[0] if stretch is True else stretch

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        top = 0
        for line in self._lines(widgets, width):
            spare = width - sum(wide for _, wide in line) - self._gap * (len(line) - 1)
            for at, (widget, wide) in enumerate(line):
                if widget is self._stretchy:
                    line[at], spare = (widget, wide + spare), 0
            heights = [height_at(widget, wide) for widget, wide in line]
            left, tallest = 0, max(heights)
            for (widget, wide), high in zip(line, heights, strict=True):
                if widget in self._trailing:
                    left, spare = left + spare, 0
                yield widget, QRect(left, top + (tallest - high) // 2, wide, high)
                left += wide + self._gap
            top += tallest + self._gap

    def _lines(self, widgets: Sequence[QWidget], width: int) -> Iterator[list[tuple[QWidget, int]]]:
        line: list[tuple[QWidget, int]] = []
        used = 0
        for widget in widgets:
            wide = min(widget.sizeHint().width(), width // 2 if widget is self._stretchy else width)
            if line and used + wide > width:
                yield line
                line, used = [], 0
            line.append((widget, wide))
            used += wide + self._gap
        if line:
            yield line


class Grid(Arrangement):
    """As many equal columns as fit, up to `most`."""

    def __init__(self, widgets: Iterable[QWidget], gap: int, least_width: int, most: int = 3) -> None:
        super().__init__(widgets, gap)
        self._least_width, self._most = least_width, most

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        columns = max(1, min(self._most, (width + self._gap) // (self._least_width + self._gap)))
        wide, top = (width + self._gap) // columns - self._gap, 0
        for start in range(0, len(widgets), columns):
            row = widgets[start : start + columns]
            high = max(height_at(widget, wide) for widget in row)
            for column, widget in enumerate(row):
                yield widget, QRect(column * (wide + self._gap), top, wide, high)
            top += high + self._gap


class Split(Arrangement):
    """A wide part and a narrow one of the same height; or, under `least_width`, one below the other."""

    def __init__(self, wide: QWidget, narrow: QWidget, gap: int, least_width: int) -> None:
        super().__init__([wide, narrow], gap)
        self._least_width = least_width

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        wide, narrow = self._widgets
        if width < self._least_width:
            high = height_at(wide, width)
            yield wide, QRect(0, 0, width, high)
            yield narrow, QRect(0, high + self._gap, width, height_at(narrow, width))
            return
        left = width * 5 // 8
        right = width - left - self._gap
        high = max(height_at(wide, left), height_at(narrow, right))
        yield wide, QRect(0, 0, left, high)
        yield narrow, QRect(width - right, 0, right, high)


class Hanging(Arrangement):
    """Labels of fixed widths, then a body that takes the rest: beside them, or under them if it must."""

    def __init__(self, labels: Sequence[tuple[QWidget, int]], body: QWidget, gap: int) -> None:
        super().__init__([*(label for label, _ in labels), body], gap)
        self._labels, self._body = labels, body

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        left = top = 0
        for label, wide in self._labels:
            high = height_at(label, wide)
            yield label, QRect(left, 0, wide, high)
            left, top = left + wide + self._gap, max(top, high)
        left, top = (left, 0) if left < width / 2 else (0, top)
        yield self._body, QRect(left, top, width - left, height_at(self._body, width - left))
