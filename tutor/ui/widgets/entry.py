"""A row of a list: an icon, a name with a line under it, and what can be done with it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QAbstractButton, QWidget

from tutor.ui.style.theme import Theme, Tone
from tutor.ui.widgets.arrangements import Hanging, Wrap
from tutor.ui.widgets.icon import Badge, badge_side
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, heading, note


class Entry(Wrap):
    """Its buttons are described by its words, since several rows have buttons of one name."""

    def __init__(
        self, theme: Theme, icon: str, tone: Tone, name: str, about: str, trailing: Sequence[QWidget] = ()
    ) -> None:
        words = Column([Text(theme, name, theme.bold()), note(theme, about)], 0)
        body = Hanging([(Badge(theme, icon, tone), badge_side(theme))], words, theme.space.gap)
        super().__init__([body], theme.space.tight + theme.space.hair, trailing, stretch=True)
        self.in_words = spoken(name, about, *(one.text() for one in trailing if isinstance(one, Text)))
        for one in trailing:
            if isinstance(one, QAbstractButton):
                one.setAccessibleDescription(self.in_words)


def listing(theme: Theme, name: str, rows: Sequence[QWidget]) -> Card:
    """A card of entries. Its heading takes the focus and says them all."""
    head = heading(theme, name, focusable=True)
    head.say_also(" ".join(one.in_words if isinstance(one, Entry) else _text_of(one) for one in rows).strip())
    return Card(theme, [head, *rows], theme.space.gap, (theme.space.pad, theme.space.gap + theme.space.tight))


def _text_of(widget: QWidget) -> str:
    return widget.text() if isinstance(widget, Text) else ""
