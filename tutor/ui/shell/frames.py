"""The two arrangements of a page that has two sides: next to each other, or one under the other."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tutor.ui.style.theme import Theme
from tutor.ui.widgets.panels import Card, Column, Scroller, centred

_SHARES = (12, 13)  # the second side has a picture to fit


class Sides(QWidget):
    """Each side is a scroller and whatever stays in view above or under it."""

    def __init__(self, theme: Theme, *sides: Sequence[QWidget]) -> None:
        super().__init__()
        self._theme, self._cards = theme, [_card(theme, parts) for parts in sides]
        space, row = theme.space, QHBoxLayout(self)
        row.setContentsMargins(space.pad, space.tight + space.hair, space.pad, space.gap)
        row.setSpacing(space.gap)
        for card, share in zip(self._cards, _SHARES, strict=True):
            row.addWidget(card, share)

    def show_second(self, shown: bool, alone: int | None = None) -> None:
        """Without it, the first has the middle of the window, and at most the width `alone`."""
        self._cards[1].setVisible(shown)
        self.setMaximumWidth(self._theme.width.wide if shown else alone or self._theme.width.alone)


def side_by_side(theme: Theme, *sides: Sequence[QWidget]) -> QWidget:
    return centred(Sides(theme, *sides), theme.width.wide)


def _card(theme: Theme, parts: Sequence[QWidget]) -> Card:
    space = theme.space
    # A scroller keeps room for its bar, which stands in the card's margin.
    gutter, edge = space.gap + space.tight, space.gap + space.hair
    card = Card(
        theme, [part if isinstance(part, Scroller) else _inset(part, gutter) for part in parts], space.tight
    )
    card.box.setContentsMargins(space.pad, edge, space.pad + space.hair - gutter, edge)
    card.fill_with(next(part for part in parts if isinstance(part, Scroller)))
    return card


def _inset(part: QWidget, right: int) -> QWidget:
    holder = Column([part], 0)
    holder.box.setContentsMargins(0, 0, right, 0)
    return holder


def stacked(theme: Theme, sides: Sequence[Sequence[QWidget]], footer: QWidget) -> tuple[QWidget, Scroller]:
    """The page's body, and the one scroller that holds both sides."""
    space = theme.space
    cards = (Card(theme, parts, space.gap) for parts in sides)
    scroller = Scroller(Column(cards, space.gap, (space.pad, space.gap)))
    body = Column([scroller, Column([footer], 0, (space.pad, space.tight))], 0)
    body.fill_with(scroller)
    return body, scroller
