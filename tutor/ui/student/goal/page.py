"""Four choices, each of which may be left as it is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.app.text.exams import points_text
from tutor.base.messages import Message
from tutor.course.goal import MINUTES_A_DAY, Goal, targets_for
from tutor.course.readiness import LEAST_ANSWERS
from tutor.model.exam import ExamKind
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column, Holder, order_tabs
from tutor.ui.widgets.text import Text, aside, labelled, note, title


@dataclass
class GoalState:
    goal: Goal
    tests: Sequence[ExamKind]
    newcomer: str = ""  # their name, where this is the first page that they see
    draft: Draft = field(default_factory=Draft)
    complaint: Message | None = None  # about the date


class GoalPage(Page):
    """`save` is told whether to go on to the placement."""

    place = "today"

    def __init__(self, look: Look, state: GoalState, save: Callable[[bool], None]) -> None:
        super().__init__(look)
        self._state = state
        theme, say = look.theme, look.say
        name = say("ui.home.hello", name=state.newcomer) if state.newcomer else say("course.goal.title")
        self.first_focus = self._title = title(theme, name, focusable=True)
        self._title.say_also(say("course.goal.about"))
        self._targets = Holder(self._target_choice())
        label = say("course.goal.minutes")
        minutes = chips(
            theme,
            "minutes",
            label,
            {one: str(one) for one in MINUTES_A_DAY},
            state.goal.minutes,
            self._choose_minutes,
        )
        choices = [
            self._test_choice(),
            Grid(
                [self._day_field(), labelled(theme, label, minutes)],
                theme.space.pad,
                theme.width.column * 3 // 4,
                2,
            ),
            self._targets,
        ]
        parts = [
            Column([self._title, aside(theme, say("course.goal.about"))], 0),
            Card(theme, choices, theme.space.pad),
            self._buttons(save),
        ]
        if state.newcomer:
            parts.append(note(theme, say("course.goal.place_about")))
        self.set_scrolling_body(parts, theme.width.page)

    def enter(self) -> None:
        super().enter()
        self.reveal(self.first_focus)

    def handle_key(self, event: QKeyEvent) -> bool:
        """Enter on the title takes the main action, and on a choice goes to the next."""
        if event.key() not in ENTER_KEYS:
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self._main.click() if self._title.hasFocus() else self.focusNextChild()
        return True

    def _buttons(self, save: Callable[[bool], None]) -> QWidget:
        theme, say, placing = self.look.theme, self.look.say, bool(self._state.newcomer)
        label = say("course.goal.place", count=LEAST_ANSWERS) if placing else say("course.goal.save")
        self._main = Button(theme, label, lambda: save(placing), name="save", primary=True, mark=Mark.ENTER)
        if not placing:
            return Wrap([self._main], 0)
        self._main.setAccessibleDescription(say("course.goal.place_about"))
        self._title.say_also(say("course.goal.enter", count=LEAST_ANSWERS))
        later = Button(theme, say("course.goal.no_placement"), lambda: save(False), name="later", quiet=True)
        return Wrap([self._main, later], theme.space.gap)

    def _test_choice(self) -> QWidget:
        theme, say, state = self.look.theme, self.look.say, self._state
        names = {-1: say("course.goal.unknown")} | {at: one.name for at, one in enumerate(state.tests)}
        chosen, label = (
            state.tests.index(state.goal.test) if state.goal.chosen else -1,
            say("course.goal.test"),
        )
        return labelled(theme, label, chips(theme, "test", label, names, chosen, self._choose_test))

    def _day_field(self) -> QWidget:
        theme, say, state = self.look.theme, self.look.say, self._state
        label = say("course.goal.day")
        edit = text_field(self.look, Field("day", label), state.draft)
        edit.setPlaceholderText(say("course.goal.day_example"))
        parts: list[QWidget] = [labelled(theme, label, edit)]
        if state.complaint:
            complaint = Text(
                theme, state.complaint.text(say), theme.bold(), theme.colours.bad, mark=Mark.CROSS
            )
            parts.append(complaint)
            edit.textChanged.connect(complaint.hide)
            edit.textChanged.connect(self._withdraw_complaint)
            edit.setAccessibleDescription(state.complaint.text(say))
            self.first_focus = edit
        return Column(parts, theme.space.tight)

    def _withdraw_complaint(self) -> None:
        self._state.complaint = None
        self.first_focus.setAccessibleDescription("")

    def _target_choice(self) -> QWidget:
        theme, say, goal = self.look.theme, self.look.say, self._state.goal
        label = say("course.goal.target", out_of=points_text(goal.test.out_of, say))
        names = {0.0: say("course.goal.no_target")} | {
            one: points_text(one, say) for one in targets_for(goal.test)
        }
        return labelled(
            theme, label, chips(theme, "target", label, names, goal.target or 0.0, self._choose_target)
        )

    def _choose_test(self, position: int) -> None:
        state = self._state
        test = state.tests[max(position, 0)]
        target = state.goal.target if test.out_of == state.goal.test.out_of else None
        state.goal = replace(state.goal, test=test, chosen=position >= 0, target=target)
        self._targets.hold(self._target_choice())
        order_tabs(self)

    def _choose_target(self, target: float) -> None:
        self._state.goal = replace(self._state.goal, target=target or None)

    def _choose_minutes(self, minutes: int) -> None:
        self._state.goal = replace(self._state.goal, minutes=minutes)
