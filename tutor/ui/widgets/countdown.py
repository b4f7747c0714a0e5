"""The time that is left."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QSize, QTimer

from tutor.ui.style.look import Look
from tutor.ui.widgets.text import Text


class Countdown(Text):
    """With reduced motion it shows only the minutes. So does its name, or it would be said without end."""

    def __init__(self, look: Look, seconds_left: Callable[[], float]) -> None:
        super().__init__(look.theme, "", look.theme.bold(), focusable=True)
        self._look, self._seconds_left = look, seconds_left
        self._widest = 0
        self._refresh()
        timer = QTimer(self)
        timer.timeout.connect(self._refresh)
        timer.start(250)

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        self._widest = max(self._widest, hint.width())  # or its neighbours would twitch as digits change
        return QSize(self._widest, hint.height())

    def _refresh(self) -> None:
        say, seconds = self._look.say, ceil(self._seconds_left())
        text = name = (
            say("ui.timer.minutes", count=ceil(seconds / 60)) if seconds > 0 else say("ui.timer.over")
        )
        if seconds > 0 and not self._look.settings.reduced_motion:
            text = say("ui.timer.left", time=clock_text(seconds))
        if name != self.accessibleName():
            self.setAccessibleName(name)
        if text != self.text():
            self.setText(text)


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
