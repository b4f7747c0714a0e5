"""A long list, a page at a time."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.text import Text


class _Turner(Button):
    """It takes the focus even from a click, since the page is rebuilt around the focus."""

    repeats = True

    def __init__(self, look: Look, label: str, name: str, target: int, turn: Callable[[int], None]) -> None:
        super().__init__(look.theme, label, lambda: turn(target), name=name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)


def pager(
    look: Look, name: str, start: int, size: int, total: int, turn: Callable[[int], None]
) -> list[QWidget]:
    """Nothing, if one page holds it all. It goes round, so that its buttons never vanish under the focus."""
    if total <= size:
        return []
    theme, say, starts = look.theme, look.say, range(0, total, size)
    where = say("results.page", first=start + 1, last=min(start + size, total), total=total)
    parts: list[QWidget] = [Text(theme, where, theme.bold())]
    for key, step in (("previous", -1), ("next", 1)):
        target = starts[(start // size + step) % len(starts)]
        button = _Turner(look, say(f"results.{key}_page"), f"{name}-{key}", target, turn)
        button.setAccessibleDescription(where)
        parts.append(button)
    return [Wrap(parts, theme.space.gap)]
