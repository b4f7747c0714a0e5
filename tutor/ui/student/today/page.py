"""What to do today, with one main button."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from tutor.app.student.bookmark import Bookmark
from tutor.app.student.class_tests import OfferedTest
from tutor.app.student.course import Paused, Today
from tutor.app.student.homework import Task
from tutor.app.text.plan import countdown_text
from tutor.course.day_plan import is_back_from_a_break, mock_is_due
from tutor.course.lessons.catalogue import headings
from tutor.model.assignment import Assignment
from tutor.model.exam import Sitting
from tutor.questions.topics import GROUP_ICONS, Group, group_of
from tutor.ui.shell.page import Page
from tutor.ui.student.class_test_row import class_test_row, opening_label
from tutor.ui.student.set_work import SetWork, WorkPart
from tutor.ui.student.today.figures import readiness_card, week_card
from tutor.ui.student.today.rows import paused_row, step_row, task_row
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Split, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry, listing
from tutor.ui.widgets.fold import fold
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import aside, heading, title
from tutor.ui.widgets.tile import Tile

_MOST_PAUSED = 3  # the others are folded away, to keep the plan in sight


@dataclass(frozen=True)
class TodayActions:
    begin: Callable[[int], None]  # given the position of a step
    skip: Callable[[int], None]
    resume: Callable[[Paused], None]
    give_up: Callable[[Paused], None]
    work_on: Callable[[Assignment], None]
    practise: Callable[[], None]
    place: Callable[[], None]
    mock_exam: Callable[[], None]
    change_goal: Callable[[], None]
    open_group: Callable[[str], None]
    open_test: Callable[[str], None]


class TodayPage(Page):
    """Enter opens a test that is on; or else what was last paused, the plan's next step, or some practice."""

    place = "today"

    def __init__(self, look: Look, name: str, today: Today, work: SetWork, actions: TodayActions) -> None:
        super().__init__(look)
        self._today, self._actions = today, actions
        self._main: Button | None = None
        theme, say, gap, outlook = look.theme, look.say, look.theme.space.gap, today.outlook
        tests = WorkPart(lambda: self._rows_card([*map(self._test, work.tests)]), gap)
        left = list(self._paused())
        paused = self._rows_card([*left, *fold(look, left[_MOST_PAUSED:])])
        placing = any(isinstance(one, Bookmark) and one.purpose == "placement" for one in today.paused)
        figures = Column(
            [readiness_card(look, outlook, None if placing else actions.place), week_card(look, outlook)], gap
        )
        figures.fill_with(figures.findChildren(Card)[0])
        plan = Split(self._plan(), figures, gap, 2 * theme.width.column)
        others = WorkPart(lambda: self._rows_card([*map(self._task, work.tasks), *self._mock()]), gap)
        groups = Grid(map(self._group, get_args(Group)), gap, theme.width.side, 4)
        parts = [
            self._welcome(name),
            tests,
            *paused,
            plan,
            others,
            heading(theme, say("course.your_course")),
            groups,
        ]
        self.set_scrolling_body(parts, theme.width.page)
        assert self._main
        self.first_focus = self._main
        work.keep_up(self, [tests, others])

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def _button(self, key: str, action: Callable[[], None], name: str, *, leads: bool = False) -> Button:
        """The first that may lead is the main one, and stays so when its row is renewed."""
        main = name == self._main.objectName() if self._main else leads
        mark = Mark.ENTER if main else None
        button = Button(
            self.look.theme, self.look.say(key), action, name=name, primary=main, tinted=not main, mark=mark
        )
        self._main = button if main else self._main
        return button

    def _welcome(self, name: str) -> QWidget:
        theme, say, outlook = self.look.theme, self.look.say, self._today.outlook
        to_do = any(one.state == "to_do" for one in self._today.items)
        lines = [
            countdown_text(outlook, say),
            say("course.enough", minutes=outlook.goal.minutes) if to_do else "",
            say("course.after_a_break") if to_do and is_back_from_a_break(outlook.standing) else "",
        ]
        hello, status = (
            title(theme, say("ui.home.hello", name=name), focusable=True),
            " ".join(filter(None, lines)),
        )
        if status:
            hello.say_also(status)
        label = say("course.goal.change" if outlook.goal.chosen else "course.goal.set")
        buttons = [
            Button(theme, label, self._actions.change_goal, name="goal", quiet=True, icon="target-arrow")
        ]
        if to_do:
            buttons.append(
                Button(
                    theme,
                    say("course.mixed"),
                    self._actions.practise,
                    name="practise",
                    quiet=True,
                    icon="arrows-shuffle",
                )
            )
            buttons[-1].setAccessibleDescription(
                say("course.mixed_about", count=self.look.settings.quiz_length)
            )
        return Wrap([Column([hello, aside(theme, status)], 0)], theme.space.hair, buttons, stretch=True)

    def _paused(self) -> Iterator[Entry]:
        """The plan's next step is taken up from its own row."""
        theme, say, today = self.look.theme, self.look.say, self._today
        for at, paused in enumerate(today.paused):
            if paused == today.begun(today.next):
                continue
            suffix = f"-{at}" if at else ""
            buttons = [
                self._button(
                    "ui.home.resume", partial(self._actions.resume, paused), f"resume{suffix}", leads=at == 0
                )
            ]
            if not isinstance(paused, Sitting):
                give_up = partial(self._actions.give_up, paused)
                buttons.insert(
                    0,
                    Button(
                        theme,
                        say("ui.home.give_up"),
                        give_up,
                        name=f"give-up{suffix}",
                        quiet=True,
                        final=True,
                    ),
                )
            yield paused_row(self.look, paused, buttons)

    def _plan(self) -> QWidget:
        theme, say, today = self.look.theme, self.look.say, self._today
        rows = [
            step_row(self.look, one, self._step_buttons(at) if at == today.next else [])
            for at, one in enumerate(today.items)
        ]
        if today.next is None:
            more = self._button("course.mixed", self._actions.practise, "practise", leads=True)
            rows.append(
                Entry(
                    theme,
                    "flag",
                    theme.verdict(True),
                    say("course.plan_done"),
                    say("course.plan_done_about"),
                    [more],
                )
            )
        return listing(theme, say("course.plan"), rows)

    def _step_buttons(self, position: int) -> list[Button]:
        today, actions = self._today, self._actions
        skip = Button(
            self.look.theme,
            self.look.say("course.skip"),
            partial(actions.skip, position),
            name="skip",
            final=True,
            quiet=True,
        )
        under_way = position > 0 or today.begun(position)
        key = "course.go_on" if under_way else "course.start"
        return [skip, self._button(key, partial(actions.begin, position), "begin", leads=True)]

    def _test(self, task: OfferedTest) -> Entry:
        name = task.offer.test
        open_it = partial(self._actions.open_test, name)
        button = self._button(opening_label(task), open_it, f"test-{name}", leads=task.is_on)
        return class_test_row(self.look, task, button)

    def _task(self, task: Task) -> Entry:
        start = partial(self._actions.work_on, task.assignment)
        button = self._button(
            "course.go_on" if task.done else "course.start", start, f"task-{task.assignment.id}"
        )
        button.setAccessibleName(f"{task.assignment.title}, {button.accessibleName()}")
        return task_row(self.look, task, button)

    def _mock(self) -> Iterator[Entry]:
        """One that is due, but longer than the student's day."""
        theme, say, outlook = self.look.theme, self.look.say, self._today.outlook
        test, sitting = outlook.goal.test, any(isinstance(one, Sitting) for one in self._today.paused)
        if (
            test.minutes > outlook.goal.minutes
            and not sitting
            and mock_is_due(outlook.standing, outlook.goal, outlook.last_mock)
        ):
            name, button = (
                say("course.mock_due", minutes=test.minutes),
                self._button("course.start", self._actions.mock_exam, "mock"),
            )
            yield Entry(theme, "stopwatch", theme.tone(), name, say("course.mock_due_about"), [button])

    def _rows_card(self, rows: Sequence[QWidget]) -> list[QWidget]:
        space = self.look.theme.space
        return [Card(self.look.theme, rows, space.gap, (space.pad, space.gap))] if rows else []

    def _group(self, group: Group) -> Tile:
        theme, say = self.look.theme, self.look.say
        lessons = [one.id for one in headings() if group_of(one.topic) == group]
        done = len(self._today.outlook.learnt.keys() & lessons)
        tile = Tile(
            theme,
            say(f"ui.group.{group}"),
            partial(self._actions.open_group, group),
            fraction=done / len(lessons),
            caption=say("course.lessons_done", done=done, total=len(lessons)),
            badge=(GROUP_ICONS[group], theme.tone(group)),
        )
        tile.setObjectName(group)
        return tile
