"""The end of a long list, kept out of the way until it is asked for."""

from collections.abc import Sequence

from PySide6.QtWidgets import QAbstractButton, QWidget

from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap, in_reading_order
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import order_tabs, reveal, settle_layouts


def fold(look: Look, rest: Sequence[QWidget]) -> list[QWidget]:
    """Hides them, and gives the button that shows them, if there are any."""

    def unfold() -> None:
        for widget in rest:
            widget.show()
        # The last of a row's buttons is its main one.
        *_, main = (one for one in in_reading_order(rest[0]) if isinstance(one, QAbstractButton))
        main.setFocus()
        row.hide()
        order_tabs(main.window())
        settle_layouts()
        reveal(main)

    if not rest:
        return []
    for widget in rest:
        widget.hide()
    label = look.say("window.show_more", count=len(rest))
    row = Wrap([Button(look.theme, label, unfold, name="more", quiet=True)], 0)
    return [row]
