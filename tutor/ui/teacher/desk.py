"""What every part of the teacher area works with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from tutor.app.teacher.area import TeacherArea
from tutor.base.messages import Message, Messages
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.page import Page
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import PageBuilder, Window
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, title

T = TypeVar("T")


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
        self.show(replace(dialogue, home_label=TeacherPage.home_label))

    def open(self, section: str) -> None:
        self.sections[section](self)


class TeacherPage(Page):
    """Leaving for the start page locks the area."""

    home_label = "teacher.lock"

    def __init__(self, look: Look, desk: Desk, section: str) -> None:
        super().__init__(look)
        self.desk, self._section = desk, section

    def introduction(
        self, name: str, about: str, buttons: Sequence[QWidget], notice: Message | None = None
    ) -> QWidget:
        """The card at the top, which takes the focus. `notice` says how the last step went."""
        theme = self.look.theme
        self.first_focus = heading = title(theme, name, focusable=True)
        heading.say_also(about)
        parts: list[QWidget] = [heading, aside(theme, about)]
        if notice:
            self.first_focus = Text(
                theme, notice.text(self.look.say), theme.bold(), fill=theme.colours.lit, focusable=True
            )
            parts.append(self.first_focus)
        return Card(theme, [*parts, Wrap(buttons, theme.space.gap)], theme.space.gap)

    def set_content(self, widgets: Iterable[QWidget]) -> None:
        """One scrolling column, under the buttons that lead to the sections."""
        theme, say = self.look.theme, self.look.say
        tabs = [
            Button(
                theme,
                say(f"teacher.section.{name}"),
                partial(self.desk.open, name),
                name=f"section-{name}",
                primary=name == self._section,
            )
            for name in self.desk.sections
        ]
        self.set_scrolling_body([Wrap(tabs, theme.space.tight), *widgets], theme.width.wide)
