"""A mistake with how widespread it is. Pressing it shows an example."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPaintEvent

from tutor.app.teacher import results_text as words
from tutor.reports.classroom.class_report import Mistake
from tutor.ui.style.look import Look
from tutor.ui.widgets.button import Pressable, set_plain_label
from tutor.ui.widgets.paint import draw_bar, draw_box, draw_focus, smooth_painter
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.spoken import spoken


class MistakeLine(Pressable):
    def __init__(self, look: Look, mistake: Mistake, active: int, action: Callable[[], None]) -> None:
        super().__init__(action)
        theme, say = look.theme, look.say
        self._theme, self._share = theme, mistake.students / active
        underlined = theme.font(theme.text.small)
        underlined.setUnderline(True)
        spread = words.spread_text(mistake, active, say)
        self._lines = (
            Paragraph(theme, words.mistake_text(mistake.id, say), theme.bold(), theme.colours.ink),
            Paragraph(theme, spread, theme.font(theme.text.small), theme.colours.muted),
            Paragraph(theme, say("results.show_example"), underlined, theme.colours.accent),
        )
        set_plain_label(self, self._lines[0].text)
        self.setAccessibleDescription(spoken(spread, self._lines[2].text))
        self.setObjectName(f"mistake-{mistake.id}")

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.space.target, self._theme.space.target)

    def heightForWidth(self, width: int) -> int:
        space = self._theme.space
        return sum(line.height(width - 2 * space.tight) for line in self._lines) + space.bar + 3 * space.tight

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, space = self._theme, self._theme.space
        top, room = space.tight, self.width() - 2 * space.tight
        with smooth_painter(self) as painter:
            if self.underMouse():
                draw_box(painter, self.rect(), space.radius, theme.colours.accent_tint)
            for line in self._lines:
                line.paint(painter, space.tight, top, room)
                top += line.height(room)
                if line is self._lines[0]:
                    draw_bar(
                        painter, QRect(space.tight, top + space.hair, room, space.bar), self._share, theme
                    )
                    top += space.bar + space.tight
            if self.hasFocus():
                draw_focus(painter, self.rect(), theme)
