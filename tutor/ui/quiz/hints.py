"""The hints that have been asked for."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tutor.model.question import Hint
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, aside


class HintsView(Column):
    def __init__(self, look: Look, hints: Sequence[Hint], more: bool) -> None:
        theme, say = look.theme, look.say
        parts: list[QWidget] = []
        for number, hint in enumerate(hints, 1):
            title = say("window.hint.number", number=number)
            fill = theme.colours.lit if number == len(hints) else theme.colours.page
            self.latest = Text(theme, hint.text, fill=fill, focusable=True)
            self.latest.setAccessibleName(f"{title}. {hint.text}")
            parts.append(Column([Text(theme, title, theme.bold()), self.latest], theme.space.tight))
        closing = aside(theme, say("window.hint.more" if more else "window.hint.last"))
        super().__init__([*parts, closing], theme.space.gap)
