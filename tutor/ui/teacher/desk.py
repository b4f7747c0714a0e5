"""What every part of the teacher area works with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.area import TeacherArea
from tutor.base.messages import Message, Messages
from tutor.ui.shell.commands import ButtonMaker, Commands, Places
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.page import Page
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder, Window
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, aside, title

T = TypeVar("T")
_ICONS = {
    "results": "chart-bar",
    "students": "users",
    "cards": "id",
    "assignments": "clipboard-check",
    "projector": "presentation",
    "collect": "inbox",
    "templates": "books",
    "export": "printer",
    "experiment": "flask",
    "setup": "key",
}


@dataclass(frozen=True)
class Desk:
    """`area` is used only inside jobs, which run on the worker thread."""

    window: Window
    tasks: Tasks
    area: TeacherArea
    sections: dict[str, Callable[["Desk"], None]]  # each opens its first page

    def run(
        self, job: Callable[[], T], done: Callable[[T], None], progress: Callable[[], str] | None = None
    ) -> None:
        """A slow job says so, in the words of `progress` if it has any. One that fails shows its message."""
        self.tasks.when_free(job, done, progress)

    def show(self, build: PageBuilder) -> None:
        self.window.turn_page(build)

    @property
    def say(self) -> Messages:
        return self.window.page.look.say

    def ask(self, dialogue: Dialogue) -> None:
        self.show(replace(dialogue, home_label=TeacherPage.home_label, guards_typing=True))

    def open(self, section: str) -> None:
        self.window.teachers_section = section
        self.sections[section](self)


class TeacherPage(Page):
    """Leaving for the start page locks the area."""

    home_label = "teacher.lock"

    def __init__(self, look: Look, desk: Desk, section: str) -> None:
        super().__init__(look)
        self.desk = desk
        self.place = section if desk.sections else ""  # a class that is being made has none yet

    def places(self, commands: Commands) -> Places:
        def lock(make: ButtonMaker, say: Messages) -> Button:
            return make(say(self.home_label), commands.go_home, name="home", icon="lock")

        def go_to(section: str) -> None:
            self.desk.window.leave(partial(self.desk.open, section))

        icons = {name: _ICONS[name] for name in self.desk.sections}
        return Places(icons, "teacher.section.{}", "section-{}", go_to, lock)

    def introduction(
        self, name: str, about: str, buttons: Sequence[QWidget], notice: Message | None = None
    ) -> QWidget:
        """The top of the page, which takes the focus. `notice` says how the last step went."""
        theme, gap = self.look.theme, self.look.theme.space.gap
        self.first_focus = heading = title(theme, name, focusable=True)
        heading.say_also(about)
        top: QWidget = Column([heading, aside(theme, about)], theme.space.hair)
        wanted = sum(button.sizeHint().width() + gap for button in buttons)
        below: list[QWidget] = []
        if notice:
            self.first_focus = Text(
                theme, notice.text(self.look.say), theme.bold(), fill=theme.colours.lit, focusable=True
            )
            below.append(self.first_focus)
        if wanted > theme.width.column or self.look.stacked:
            below += [Wrap(buttons, gap)] if buttons else []
        elif buttons:
            top = Wrap([top], gap, buttons, stretch=True)
        return Column([top, *below], gap)

    def set_content(self, widgets: Iterable[QWidget]) -> None:
        self.set_scrolling_body(widgets, self.look.theme.width.wide)
