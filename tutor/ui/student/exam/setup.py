"""Where a mock exam is chosen or taken up again, and past ones are opened."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.settings import Value
from tutor.app.text.exams import duration_text, exam_name, exam_score_text, kind_text
from tutor.base.errors import TutorError
from tutor.model.exam import MINUTES, QUESTIONS, ExamKind, Result, Sitting
from tutor.ui.settings.page import extra_time_field
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading, labelled, note, title
from tutor.ui.widgets.tile import Tile

_MOST_SHOWN = 12


@dataclass
class SetupState:
    presets: Sequence[ExamKind]
    results: Sequence[Result]
    unfinished: Sitting | None
    problem: TutorError | None = None  # with the teacher's presets
    chosen: int = 0  # one past the presets is the custom exam
    custom: ExamKind = ExamKind("", 10, 20)  # noqa: RUF009


@dataclass(frozen=True)
class SetupActions:
    start: Callable[[ExamKind, bool], None]  # with a timer or without
    resume: Callable[[Sitting], None]
    open_result: Callable[[Result], None]
    change: Callable[[Mapping[str, Value]], None]


class ExamSetupPage(Page):
    place = "exam"

    def __init__(self, look: Look, state: SetupState, actions: SetupActions) -> None:
        super().__init__(look)
        self._state, self._actions = state, actions
        theme, say = look.theme, look.say
        self._fields: list[NumberField] = []
        self.first_focus = title(theme, say("exam.title"), focusable=True)
        self.first_focus.say_also(f"{say('exam.rules')} {say('exam.disclaimer')}")
        opening = [self.first_focus, Text(theme, say("exam.rules"))]
        if state.problem:
            self.first_focus = Text(theme, state.problem.text(say), fill=theme.colours.lit, focusable=True)
            opening.append(self.first_focus)
        parts = [
            *opening,
            *(self._unfinished(state.unfinished) if state.unfinished else self._form()),
            note(theme, say("exam.disclaimer")),
        ]
        self.set_scrolling_body(
            [Card(theme, parts, theme.space.gap), *self._past()],
            theme.width.page,
        )
        if not state.unfinished:
            self._choose(state.chosen)

    @property
    def _preset(self) -> ExamKind:
        return [*self._state.presets, self._state.custom][self._state.chosen]

    def _unfinished(self, sitting: Sitting) -> Iterator[QWidget]:
        theme, say, left = self.look.theme, self.look.say, sitting.seconds_left
        answered = sum(mark.choice is not None for mark in sitting.marks)
        where = say(
            "exam.unfinished", name=exam_name(sitting.name, say), answered=answered, total=len(sitting.marks)
        )
        if left is not None:
            where = f"{where} {say('exam.time_left', time=duration_text(int(1000 * max(0, left)), say))}"
        resume = partial(self._actions.resume, sitting)
        self.first_focus = Button(theme, say("ui.home.resume"), resume, name="resume", primary=True)
        self.first_focus.setAccessibleDescription(where)
        yield Text(theme, where, theme.bold())
        yield Wrap([self.first_focus], 0)

    def _form(self) -> Iterator[QWidget]:
        look, theme, say, state = self.look, self.look.theme, self.look.say, self._state
        names = dict(enumerate(exam_name(one.name, say) for one in (*state.presets, state.custom)))
        yield labelled(
            theme,
            say("exam.which"),
            chips(theme, "kind", say("exam.which"), names, state.chosen, self._choose),
        )
        numbers = []
        for name, allowed in (("questions", QUESTIONS), ("minutes", MINUTES)):
            label, changed = say(f"exam.{name}"), partial(self._customise, name)
            self._fields.append(NumberField(look, name, label, getattr(state.custom, name), allowed, changed))
            numbers.append(labelled(theme, label, self._fields[-1]))
        self._custom = Grid(numbers, theme.space.gap, theme.width.tile)
        yield self._custom
        self._fields.append(extra_time_field(look, look.settings.extra_time, self._actions.change))
        yield labelled(theme, say("settings.extra_time"), self._fields[-1])
        self._summary = Text(theme, "", theme.bold(theme.text.reading))
        self._about = Text(theme, "")
        yield Column([self._summary, self._about], theme.space.hair)
        self._timed = Button(
            theme, say("exam.start_timed"), partial(self._start, True), name="timed", primary=True
        )
        untimed = Button(theme, say("exam.start_untimed"), partial(self._start, False), name="untimed")
        yield Wrap([self._timed, untimed], theme.space.gap)

    def _choose(self, position: int) -> None:
        self._state.chosen = position
        kind, say = self._preset, self.look.say
        self._custom.setVisible(not kind.name)
        time = duration_text(1000 * self.look.settings.with_extra_time(60 * kind.minutes), say)
        self._summary.setText(say("exam.summary", count=kind.questions, time=time))
        self._about.setText(" ".join(kind_text(kind, say)))
        self._timed.setAccessibleDescription(spoken(self._summary.text(), self._about.text()))

    def _customise(self, name: str, value: int) -> None:
        custom = self._state.custom
        self._state.custom = (
            replace(custom, questions=value) if name == "questions" else replace(custom, minutes=value)
        )
        self._choose(self._state.chosen)

    def _start(self, timed: bool) -> None:
        for field in self._fields:  # a click on a button leaves the focus, and so the typing, unfinished
            field.commit()
        self._actions.start(self._preset, timed)

    def _past(self) -> list[QWidget]:
        theme, say = self.look.theme, self.look.say
        tiles = [
            Tile(
                theme,
                exam_name(result.name, say),
                partial(self._actions.open_result, result),
                subtitle=exam_score_text(result, say),
                caption=moment_text(result.finished_at, say),
            )
            for result in reversed(self._state.results[-_MOST_SHOWN:])
        ]
        if not tiles:
            return [aside(theme, say("exam.none_yet"))]
        return [
            Column(
                [heading(theme, say("exam.past")), Grid(tiles, theme.space.gap, theme.width.tile, 4)],
                theme.space.tight,
            )
        ]
