"""A student's assignments, their hand-in file, and how their profile is guarded."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.student.class_tests import OfferedTest
from tutor.app.student.homework import Task
from tutor.app.text.assignments import about_assignment, due_text
from tutor.base.messages import Message
from tutor.model.assignment import Assignment
from tutor.ui.shell.page import Page
from tutor.ui.student.class_test_row import class_test_row, opening_label
from tutor.ui.student.set_work import SetWork, WorkPart
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import listing
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading, title
from tutor.ui.widgets.tile import Tile


@dataclass(frozen=True)
class HomeworkActions:
    work_on: Callable[[Assignment], None]
    open_test: Callable[[str], None]
    open_file: Callable[[], None]


@dataclass(frozen=True)
class Offer:
    """A card of the page. The first three are keys."""

    title: str
    about: str
    label: str
    action: Callable[[], None]


def _task_tiles(look: Look, tasks: Sequence[Task], work_on: Callable[[Assignment], None]) -> QWidget:
    theme, say = look.theme, look.say
    tiles = [
        Tile(
            theme,
            task.assignment.title,
            partial(work_on, task.assignment),
            subtitle=about_assignment(task.assignment, say),
            fraction=min(1, task.done / task.assignment.count),
            caption=say("homework.finished") if task.finished else due_text(task.assignment, say),
            mark=Mark.TICK if task.finished else None,
        )
        for task in tasks
    ]
    for tile, task in zip(tiles, tasks, strict=True):
        tile.setObjectName(f"task-{task.assignment.id}")
    return Grid(tiles, theme.space.gap, theme.width.tile)


def _test_row(look: Look, task: OfferedTest, open_test: Callable[[str], None]) -> QWidget:
    if not (task.can_be_taken or task.offer.corrections):
        return class_test_row(look, task, None)
    name, label = task.offer.test, look.say(opening_label(task))
    button = Button(look.theme, label, partial(open_test, name), name=f"test-{name}", tinted=True)
    return class_test_row(look, task, button)


def _listed(look: Look, work: SetWork, actions: HomeworkActions) -> list[QWidget]:
    theme, say = look.theme, look.say
    rows = [_test_row(look, one, actions.open_test) for one in work.tests]
    return [
        *([listing(theme, say("running.tests"), rows)] if rows else []),
        _task_tiles(look, work.tasks, actions.work_on) if work.tasks else aside(theme, say("homework.none")),
    ]


class HomeworkPage(Page):
    place = "homework"

    def __init__(
        self,
        look: Look,
        work: SetWork,
        offers: Sequence[Offer],
        notice: Message | None,
        actions: HomeworkActions,
    ) -> None:
        super().__init__(look)
        theme, say, gap = look.theme, look.say, look.theme.space.gap
        self.first_focus = name = title(theme, say("homework.title"), focusable=True)
        parts: list[QWidget] = [name]
        if notice:
            self.first_focus = Text(
                theme, notice.text(say), theme.bold(), fill=theme.colours.lit, focusable=True
            )
            parts.append(self.first_focus)
        listed = WorkPart(partial(_listed, look, work, actions), gap)
        parts += [
            listed,
            Wrap([Button(theme, say("homework.open"), actions.open_file, name="open")], 0),
        ]
        cards = [self._card(one.title, one.about, one.label, one.action) for one in offers]
        self.set_scrolling_body([*parts, Grid(cards, gap, theme.width.column, 2)], theme.width.page)
        work.keep_up(self, [listed])

    def _card(self, name: str, about: str, label: str, action: Callable[[], None]) -> QWidget:
        theme, say = self.look.theme, self.look.say
        button = Button(theme, say(label), action, name=name)
        button.setAccessibleDescription(say(about))
        return Card(
            theme, [heading(theme, say(name)), aside(theme, say(about)), Wrap([button], 0)], theme.space.gap
        )
