"""What the two first pages share: the one that asks for a name, and the one that asks for a card."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import aside, note, title


@dataclass(frozen=True)
class StartActions:
    by_name: Callable[[str], None]
    by_code: Callable[[str], None]
    by_file: Callable[[], None]
    change_place: Callable[[], None]
    switch: Callable[[], None]  # to the other page
    teach: Callable[[], None]
    take_part: Callable[[], None]


class StartPage(Page):
    leads_home = False
    awaits_a_switch = True

    def __init__(self, look: Look, actions: StartActions) -> None:
        super().__init__(look)
        self.start_actions = actions

    def status(self) -> list[QWidget]:
        return [] if self.look.stacked else [self._door()]

    def set_start(self, parts: Sequence[QWidget], buttons: Sequence[QWidget]) -> Column:
        theme, say = self.look.theme, self.look.say
        lines = [title(theme, say("ui.profiles.welcome")), aside(theme, say("ui.profiles.about"))]
        experiment = Button(
            theme, say("experiment.take_part"), self.start_actions.take_part, name="experiment"
        )
        others = [*buttons, experiment, *([self._door()] if self.look.stacked else [])]
        switch = [] if self.look.settings.scans else [note(theme, say("switch.call"))]
        return self.set_scrolling_body(
            [
                Column(lines, theme.space.tight, (0, theme.space.pad)),
                *parts,
                Wrap(others, theme.space.gap),
                *switch,
            ],
            theme.width.form,
        )

    def _door(self) -> QWidget:
        return Button(
            self.look.theme, self.look.say("teacher.title"), self.start_actions.teach, name="teacher"
        )
