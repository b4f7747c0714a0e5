"""What every projected page shares: large text, and a presenter's keys."""

from dataclasses import astuple, replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSlider

from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.style.theme import TextSizes

# A remote control sends one pair or the other.
STEPS: dict[int, int] = {
    Qt.Key.Key_PageDown: 1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_Left: -1,
}
_LEAST_SCALE = 135  # percent: the most at which two columns still hold a question at 1366 pixels


def enlarged(look: Look) -> Look:
    sizes = (pixels * max(_LEAST_SCALE, look.scale) // look.scale for pixels in astuple(look.theme.text))
    return replace(look, theme=replace(look.theme, text=TextSizes(*sizes)))


def scrolls_on(page: Page) -> bool:
    """Shows what is still below the edge of the side that has the focus, so that going on skips nothing."""
    bar = page.keyboard_scroller().verticalScrollBar()
    if more := bar.value() < bar.maximum():
        bar.triggerAction(QAbstractSlider.SliderAction.SliderPageStepAdd)
    return more
