"""The story of a question, with its numbered lines."""

from collections.abc import Collection, Sequence

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.model.question import Passage
from tutor.ui.theme import Theme
from tutor.ui.widgets.arrangements import Hanging
from tutor.ui.widgets.paint import draw_lit, smooth_painter
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text


class StoryLine(Column):
    def __init__(self, theme: Theme, label: str, content: QWidget) -> None:
        super().__init__([content], 0, (theme.space.gap, theme.space.hair))
        self._theme, self.label = theme, label
        self.lit = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit:
            with smooth_painter(self) as painter:
                draw_lit(painter, self.rect(), self._theme)


class StoryView(Column):
    def __init__(self, theme: Theme, passages: Sequence[Passage]) -> None:
        self._theme = theme
        self.lines: list[StoryLine] = []
        super().__init__(map(self._passage, passages), 2 * theme.space.hair)

    def light(self, labels: Collection[str]) -> None:
        for line in self.lines:
            line.lit = bool(line.label) and line.label in labels
            line.update()

    def _passage(self, passage: Passage) -> QWidget:
        theme, space = self._theme, self._theme.space
        font = theme.font(theme.text.reading)
        labels = [
            Text(theme, line.label and f"{line.label}.", font, theme.colours.muted) for line in passage.lines
        ]
        indent = max((label.sizeHint().width() for label in labels), default=0)
        parts: list[QWidget] = [Text(theme, passage.lead, font)] if passage.lead else []
        for label, line in zip(labels, passage.lines, strict=True):
            content = Hanging([(label, indent)], Text(theme, line.text, font), space.tight + space.hair)
            self.lines.append(StoryLine(theme, line.label, content))
            parts.append(self.lines[-1])
        return Column(parts, space.hair)
