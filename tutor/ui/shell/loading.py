"""Shown while the first question of a quiz opened from the command line is made."""

from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import heading


class LoadingPage(Page):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        theme = look.theme
        self.first_focus = self._heading = heading(theme, look.say("ui.loading"), focusable=True)
        self.set_scrolling_body([Card(theme, [self.first_focus], theme.space.gap)], theme.width.form)

    def note_problem(self, shown: bool) -> None:
        self._heading.setText(self.look.say("ui.not_loaded" if shown else "ui.loading"))
