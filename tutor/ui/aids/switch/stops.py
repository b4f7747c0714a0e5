"""What a scan stops at: the likely controls first, and the others in groups."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, sqrt

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QWidget

from tutor.ui.shell.page import SCANNED_AS_ONE, Page
from tutor.ui.widgets.arrangements import in_reading_order
from tutor.ui.widgets.panels import Scroller
from tutor.ui.widgets.table import Table

TypedIn = QLineEdit | QPlainTextEdit
MOST_STOPS = 8  # of a group
_FEWEST = 3  # a smaller group would cost a press and save nothing


@dataclass(frozen=True)
class Control:
    widget: QWidget
    row: int | None = None  # of a table

    @property
    def rect(self) -> QRect:
        if isinstance(table := self.widget, Table) and self.row is not None:
            return QRect(0, table.rowViewportPosition(self.row), table.width(), table.rowHeight(self.row))
        return self.widget.rect()


@dataclass(frozen=True)
class Group:
    stops: tuple["Stop", ...]
    name: str = ""  # the key of one; without it, it goes by its first and last members


@dataclass(frozen=True)
class Scroll:
    """Turns to the next screenful."""

    scroller: Scroller


Stop = Control | Group | Scroll


def controls_of(stop: Stop) -> list[Control]:
    if isinstance(stop, Group):
        return [control for member in stop.stops for control in controls_of(member)]
    return [stop] if isinstance(stop, Control) else []


def controls_in(roots: Iterable[QWidget]) -> list[Control]:
    """Unlike Tab, a scan visits every member of a set of choices, and no text."""
    found = []
    for widget in (widget for root in roots for widget in in_reading_order(root)):
        if not (widget.isVisible() and widget.isEnabled()):
            continue
        if isinstance(widget, Table):
            found += [Control(widget, row) for row in range(widget.model().rowCount())]
        elif isinstance(widget, QAbstractButton | TypedIn):
            found.append(Control(widget))
    return found


def stops_of(page: Page, around: QWidget, urgent: Sequence[QWidget]) -> tuple[list[Stop], list[Stop]]:
    """The likely ones, and the rest. The header or the side bar, which is in `around`, is the last."""
    first = [controls_in([root]) for root in dict.fromkeys(urgent or page.scanned_first())]
    taken, own = {one for part in first for one in part}, controls_in([page])
    likely = [stop for part in first for stop in grouped(part)]
    others = grouped([one for one in own if one not in taken])
    scrolls = [Scroll(one) for one in page.findChildren(Scroller) if can_scroll(one)]
    if len(others) > 1 and likely and len([*likely, *others, *scrolls]) > MOST_STOPS:
        others = [Group(tuple(others), "switch.others")]
    taken.update(own)
    menu = [one for one in controls_in([around]) if one not in taken]
    return likely, [*others, *scrolls, *([Group(tuple(_in_parts(menu)), "switch.menu")] if menu else [])]


def can_scroll(scroller: Scroller) -> bool:
    return scroller.isVisible() and scroller.verticalScrollBar().maximum() > 0


def grouped(controls: Sequence[Control]) -> list[Stop]:
    """What stands together on the page is scanned together."""
    apart = [(holder, list(run)) for holder, run in groupby(controls, _scanned_as_one)]
    if len(apart) < 2:
        return _in_parts(controls)
    return _shortened(
        [stop for holder, run in apart for stop in (_as_one(run) if holder else _in_parts(run))]
    )


def _in_parts(controls: Sequence[Control]) -> list[Stop]:
    if len(controls) <= MOST_STOPS:
        return list(controls)
    parts = _runs(controls, _branch_among(controls))
    if all(len(part) == 1 for part in parts):
        parts = _runs(controls, _line)
    return _shortened([stop for part in parts for stop in _as_one(part)] if len(parts) > 1 else [*controls])


def _shortened(stops: list[Stop]) -> list[Stop]:
    if len(stops) <= MOST_STOPS:
        return stops
    count = min(MOST_STOPS, ceil(sqrt(len(stops))) - 1)
    shares = [stops[len(stops) * at // count : len(stops) * (at + 1) // count] for at in range(count)]
    return [Group(tuple(share)) for share in shares]


def _as_one(controls: Sequence[Control]) -> list[Stop]:
    return [Group(tuple(grouped(controls)))] if len(controls) >= _FEWEST else list(controls)


def _runs(controls: Sequence[Control], key: Callable[[Control], object]) -> list[list[Control]]:
    return [list(run) for _, run in groupby(controls, key)]


def _branch_among(controls: Sequence[Control]) -> Callable[[Control], object]:
    """Tells which child of their nearest common container holds each."""
    root = controls[0].widget
    while not root.isAncestorOf(controls[-1].widget) and (parent := root.parentWidget()):
        root = parent

    def branch(control: Control) -> object:
        return next((one for one in _lineage(control.widget) if one.parentWidget() is root), control)

    return branch


def _line(control: Control) -> int:
    return control.widget.mapTo(control.widget.window(), QPoint(0, control.rect.center().y())).y() // 4


def _scanned_as_one(control: Control) -> QWidget | None:
    return next((one for one in _lineage(control.widget) if one.property(SCANNED_AS_ONE)), None)


def _lineage(widget: QWidget) -> list[QWidget]:
    parent = widget.parentWidget()
    return [widget, *(_lineage(parent) if parent else [])]


def way_to(control: Control, stops: Sequence[Stop]) -> list[Group] | None:
    """The groups to enter, from the outermost."""
    for stop in stops:
        if stop == control:
            return []
        if isinstance(stop, Group) and (way := way_to(control, stop.stops)) is not None:
            return [stop, *way]
    return None
