"""New text that runs below the screen. Only a press may scroll it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.ui.widgets.panels import Scroller, scroller_of

_TURN = 0.75  # of a screenful, so that no line is lost at the edge or under the caption


class Unread:
    def __init__(self, widgets: Sequence[QWidget] = ()) -> None:
        self._widgets = [(one.widget() or one) if isinstance(one, Scroller) else one for one in widgets]

    def scroller(self) -> Scroller | None:
        """Whose end has yet to be seen. What has been seen once stays read."""
        self._widgets = [one for one in self._widgets if _runs_below(one)]
        return scroller_of(self._widgets[0]) if self._widgets else None


def turn(scroller: Scroller) -> None:
    """After the last screenful comes the first."""
    bar = scroller.verticalScrollBar()
    bar.setValue(bar.value() + int(_TURN * scroller.height()) if bar.value() < bar.maximum() else 0)


def _runs_below(widget: QWidget) -> bool:
    if not (isValid(widget) and widget.isVisible() and (scroller := scroller_of(widget))):
        return False
    bar, end = scroller.verticalScrollBar(), widget.mapTo(scroller, widget.rect().bottomLeft()).y()
    return end > scroller.height() and bar.value() < bar.maximum()
