"""The widgets that hold a page's words, in reading order."""

from collections.abc import Iterable, Iterator

from PySide6.QtWidgets import QLabel, QWidget

from tutor.ui.widgets.arrangements import in_reading_order
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.rows import SelectableRow
from tutor.ui.widgets.spoken import SAID_FIRST
from tutor.ui.widgets.text import BULLET
from tutor.ui.widgets.tile import Tile


def texts_in(roots: Iterable[QWidget]) -> Iterator[QWidget]:
    """Those that are shown, whether or not they are scrolled into view."""
    for widget in (widget for root in roots for widget in in_reading_order(root)):
        holds_words = isinstance(widget, QLabel | OptionButton | SelectableRow | Tile)
        if holds_words and widget.isVisible() and words_of(widget) != BULLET:
            yield widget


def in_spoken_order(roots: Iterable[QWidget]) -> list[QWidget]:
    ordered: list[QWidget] = []
    for widget in texts_in(roots):
        ordered.insert(len(ordered) - bool(widget.property(SAID_FIRST)), widget)
    return ordered


def words_of(widget: QWidget) -> str:
    """A label's name may say more than it shows, so as to tell a screen reader what is around it."""
    if isinstance(widget, QLabel) and widget.text():
        return widget.text()
    described = isinstance(widget, Tile) and widget.accessibleDescription()
    return f"{widget.accessibleName()}. {described}" if described else widget.accessibleName()
