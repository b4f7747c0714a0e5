"""Shows where the scan is, and puts that in words."""

from collections.abc import Iterator
from functools import reduce
from itertools import groupby

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.base.messages import Messages
from tutor.ui.aids.band import Band
from tutor.ui.aids.switch.stops import Control, Group, Scroll, Stop, controls_in, controls_of
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import discard, scroller_of
from tutor.ui.widgets.table import Table
from tutor.ui.widgets.text import Text


class Pointer:
    """A control takes the focus. A group, which cannot, lends it to one of its frames."""

    def __init__(self) -> None:
        self._marks: list[QWidget] = []

    def put_on(self, stop: Stop, look: Look) -> None:
        old, controls = self._marks, controls_of(stop)
        self._marks = [Band(look.theme, *place, tinted=True, thick=True) for place in _places(controls)]
        if isinstance(stop, Control):
            stop.widget.setFocus(Qt.FocusReason.OtherFocusReason)
            if isinstance(stop.widget, Table) and stop.row is not None:
                stop.widget.go_to(stop.row)
        else:
            self._marks = _around(stop, look) if isinstance(stop, Scroll) else self._marks
            self._marks[0].setAccessibleName(name_of(stop, look.say))
            self._marks[0].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            self._marks[0].setFocus()
        if controls and (isinstance(stop, Control) or not any(map(_is_in_view, controls))):
            first = controls[0]
            if scroller := scroller_of(first.widget):
                scroller.reveal(first.widget, part=lambda: first.rect)
        _remove(old)

    def lift(self) -> None:
        _remove(self._marks)
        self._marks = []


def name_of(stop: Stop, say: Messages) -> str:
    match stop:
        case Scroll(scroller):
            bar = scroller.verticalScrollBar()
            return say("switch.read_on" if bar.value() < bar.maximum() else "switch.read_again")
        case Group(name=""):
            first, *_, last = controls_of(stop)
            return say("switch.group", first=name_of(first, say), last=name_of(last, say))
        case Group():
            return say(stop.name)
    if isinstance(table := stop.widget, Table) and stop.row is not None:
        return str(table.model().index(stop.row, 0).data() or "")
    return stop.widget.accessibleName()


def _places(controls: list[Control]) -> Iterator[tuple[QWidget, QRect]]:
    """Neighbours share one frame, so that the lines of a board are not hidden."""
    for parent, run in groupby(controls, lambda one: one.widget.parentWidget()):
        members = list(run)
        whole = reduce(QRect.united, (one.rect.translated(one.widget.pos()) for one in members))
        strangers = set(controls_in([parent] if parent else [])) - set(members)
        is_shared = any(whole.intersects(one.rect.translated(one.widget.pos())) for one in strangers)
        if parent and len(members) > 1 and not is_shared:
            yield parent, whole
        else:
            yield from ((one.widget, one.rect) for one in members)


def _around(stop: Scroll, look: Look) -> list[QWidget]:
    theme, view = look.theme, stop.scroller.viewport()
    caption = Text(
        theme,
        name_of(stop, look.say),
        theme.bold(theme.text.small),
        theme.colours.on_accent,
        fill=theme.colours.accent,
    )
    caption.setParent(view)
    width = min(caption.sizeHint().width(), view.width())
    height = caption.heightForWidth(width)
    caption.setGeometry(view.width() - width, view.height() - height, width, height)
    caption.show()
    return [Band(theme, view, view.rect(), thick=True), caption]


def _is_in_view(control: Control) -> bool:
    return control.widget.visibleRegion().contains(control.rect.center())


def _remove(marks: list[QWidget]) -> None:
    for mark in filter(isValid, marks):
        if mark.hasFocus():
            mark.window().setFocus()  # or Qt would hand it to some control
        discard(mark)
