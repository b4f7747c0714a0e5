"""Facts with their icons: gathered into a case, or joined by arrows."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from tutor.model.lesson_steps import FactGroup, ShownFact
from tutor.ui.style.look import Look
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.arrangements import Arrangement, Grid, Places, Wrap, height_at
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.icon import Badge, badge_side, draw_icon
from tutor.ui.widgets.paint import Mark, draw_box, smooth_painter
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, note

_TONES = ("numbers", "order", "patterns", "logic")
_NARROWEST_EMS = 7  # of a fact beside an arrow


def _badge(theme: Theme, fact: ShownFact) -> Badge:
    return Badge(theme, fact.icon, theme.tone(_TONES[fact.tone % len(_TONES)]))


def _fact_row(theme: Theme, fact: ShownFact) -> QWidget:
    words = Text(theme, fact.text, theme.font(theme.text.reading))
    return Wrap([_badge(theme, fact), words], theme.space.gap, stretch=words)


def _verdict(theme: Theme, group: FactGroup) -> list[QWidget]:
    if group.holds is None:
        return []
    return [
        Text(theme, group.verdict, theme.bold(), theme.verdict(group.holds).ink, mark=Mark.of(group.holds))
    ]


class Outlined(Column):
    def __init__(self, theme: Theme, widgets: Sequence[QWidget], accent: str | None = None) -> None:
        space = theme.space
        super().__init__(widgets, space.tight + space.hair, (space.gap + space.hair, space.gap))
        self._theme, self._accent = theme, accent

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, space = self._theme.colours, self._theme.space
        border, thickness = (self._accent, space.hair) if self._accent else (colours.line, 1)
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), space.radius, colours.surface, border, thickness)


def in_pairs(theme: Theme, cards: Sequence[QWidget]) -> Grid:
    return Grid(cards, theme.space.gap, theme.width.column // 2 - theme.space.gap, min(2, len(cards)))


def judged_case(theme: Theme, case: FactGroup) -> QWidget:
    parts = [*(_fact_row(theme, fact) for fact in case.facts), *_verdict(theme, case)]
    return Outlined(theme, parts, None if case.holds else theme.colours.bad)


class CaseCard(Outlined):
    """A case to pick, by its button or by a click anywhere. Once tried, it says how the rule fares in it."""

    def __init__(
        self, look: Look, letter: str, case: FactGroup, right: bool, pick: Callable[[], None]
    ) -> None:
        theme, colours = look.theme, look.theme.colours
        self._pick = pick
        self._tone = theme.verdict(True) if right else (colours.lit_line, colours.lit)
        label = look.say("lessons.case.pick", letter=letter)
        self.button = Button(theme, label, pick, name=f"case-{letter}", tinted=True)
        self.button.setAccessibleName(f"{label}: {'; '.join(fact.text for fact in case.facts)}")
        self._verdict = Text(theme, case.verdict, theme.bold(), fill=self._tone[1])
        self._verdict.setMinimumHeight(theme.space.target)
        name = note(theme, look.say("lessons.case.named", letter=letter))
        rows = [_fact_row(theme, fact) for fact in case.facts]
        super().__init__(theme, [name, *rows, self.button, self._verdict])
        self.fill_with(rows[-1])
        self._verdict.hide()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_tried(self) -> None:
        self._accent = self._tone[0]
        self.button.hide()
        self._verdict.show()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()  # or the release would go to another widget

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.rect().contains(event.position().toPoint()):
            self._pick()


class _Pointer(QLabel):
    """An arrow that is read aloud as a word."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._theme, self.downwards = look.theme, False
        self.setAccessibleName(look.say("lessons.arrow.then"))

    def paintEvent(self, event: QPaintEvent) -> None:
        side, name = min(self.width(), self.height()), "arrow-down" if self.downwards else "arrow-right"
        with smooth_painter(self) as painter:
            draw_icon(
                painter, name, (self.width() - side) / 2, self.height() / 2, side, self._theme.colours.accent
            )


class _Chain(Arrangement):
    """Across the page if each fact has room for its words, and otherwise down it."""

    def __init__(self, look: Look, facts: Sequence[ShownFact]) -> None:
        theme = self._theme = look.theme
        tiles = [
            Outlined(theme, [_fact_row(theme, fact)])
            if len(facts) == 2
            else Outlined(
                theme, [_badge(theme, fact), Text(theme, fact.text, theme.font(theme.text.reading))]
            )
            for fact in facts
        ]
        super().__init__([part for tile in tiles for part in (_Pointer(look), tile)][1:], 0)
        self._least = _NARROWEST_EMS * theme.text.reading + (len(facts) == 2) * 2 * badge_side(theme)

    def sizeHint(self) -> QSize:
        return QSize(self._theme.width.column, 0)

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        side, tiles = badge_side(self._theme), widgets[::2]
        wide = (width + side) // len(tiles) - side
        downwards, at = wide < self._least, 0
        high = max(height_at(tile, max(wide, self._least)) for tile in tiles)
        for widget in widgets:
            if isinstance(widget, _Pointer):
                widget.downwards, length = downwards, side
            else:
                length = height_at(widget, width) if downwards else wide
            yield widget, QRect(0, at, width, length) if downwards else QRect(at, 0, length, high)
            at += length


def arrow_row(look: Look, row: FactGroup) -> QWidget:
    return Column([_Chain(look, row.facts), *_verdict(look.theme, row)], look.theme.space.tight)
