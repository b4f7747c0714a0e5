"""Carries a mock exam from its choice to its review, and keeps its clock."""

from collections.abc import Sequence
from functools import partial
from time import monotonic

from PySide6.QtCore import QTimer

from tutor.app.student.course import Course
from tutor.model.exam import ExamKind, Result, Sitting
from tutor.ui.question.feedback.view import Reading
from tutor.ui.shell.loading import LoadingPage
from tutor.ui.shell.window import PageBuilder
from tutor.ui.student.exam.page import ExamActions, ExamPage, ExamState
from tutor.ui.student.exam.result import ExamResultPage, ResultActions
from tutor.ui.student.exam.setup import ExamSetupPage, SetupActions, SetupState
from tutor.ui.student.gains import Ways
from tutor.ui.student.rereading import reread
from tutor.ui.student.session import Session

_TICK = 0.25  # seconds
_SAVE_EVERY = 5  # so that a crash gives back no more time than this
_LONGEST_TICK = 5  # a longer one is a computer that has been asleep


class ExamFlow:
    """The clock runs only while a question is on screen, so a pause or a visit to the settings is free."""

    def __init__(self, session: Session, course: Course, ways: Ways) -> None:
        self._session, self._course, self._ways = session, course, ways
        self._window, self._tasks, self._student = session.window, session.tasks, session.student
        self._exams, self._change = course.exams, session.change
        self._state: ExamState | None = None
        self._ticked = self._saved = monotonic()
        self._timer = QTimer(session.window)
        self._timer.timeout.connect(self._tick)
        session.window.closed.connect(self.leave)

    def choose(self, *, resuming: bool = False) -> None:
        """With `resuming`, an unfinished exam is taken up at once."""

        def load() -> SetupState:
            exams, presets = self._exams, self._exams.presets()
            own = self._course.goals.of(self._student).test
            unfinished = exams.unfinished(self._student)
            return SetupState(
                presets, exams.results(self._student), unfinished, exams.problem(), presets.index(own)
            )

        def show(state: SetupState) -> None:
            if resuming and state.unfinished:
                self._sit(state.unfinished)
            else:
                actions = SetupActions(self._start, self._sit, self._show_result, self._change)
                self._window.turn_page(partial(ExamSetupPage, state=state, actions=actions))

        self._tasks.when_free(load, show)

    def leave(self) -> None:
        self._timer.stop()
        if self._state:
            self._save()
        self._state = None

    def _start(self, kind: ExamKind, timed: bool) -> None:
        settings = self._window.settings
        seconds = settings.with_extra_time(60 * kind.minutes) if timed else None
        if not self._tasks.waiting:
            self._window.turn_page(LoadingPage)
        self._tasks.when_free(
            lambda: self._exams.start(self._student, kind, seconds, settings.language), self._sit
        )

    def _sit(self, sitting: Sitting) -> None:
        reading = Reading(at_hand=self._session.at_hand)
        self._state, self._ticked = ExamState(sitting, reading=reading), monotonic()
        self._timer.start(int(1000 * _TICK))
        self._show_question()

    def _show_question(self) -> None:
        if self._state:
            actions = ExamActions(self._save, self._go_to, self._hand_in, self._window.redraw)
            self._window.turn_page(partial(ExamPage, state=self._state, actions=actions))

    def _go_to(self, position: int) -> None:
        if self._state and not self._tasks.waiting:
            self._count_time()
            self._state.go_to(position)
            self._save()
            self._show_question()

    def _count_time(self) -> None:
        before, self._ticked = self._ticked, monotonic()
        if self._state and isinstance(self._window.page, ExamPage):
            spent = round(1000 * min(self._ticked - before, _LONGEST_TICK))
            self._state.mark(milliseconds=self._state.sitting.mark.milliseconds + spent)

    def _tick(self) -> None:
        self._count_time()
        left = self._state.sitting.seconds_left if self._state else None
        if left is not None and left <= 0:
            self._hand_in()
        elif self._ticked - self._saved > _SAVE_EVERY and not self._window.problem:
            self._save()

    def _save(self) -> None:
        """Whatever is latest when the job runs, so that a retry cannot bring back an old answer."""
        if state := self._state:
            self._saved = monotonic()
            self._tasks.in_background(lambda: self._exams.save(self._student, state.sitting))

    def _hand_in(self) -> None:
        if (state := self._state) and not self._tasks.waiting:
            self._count_time()
            self._timer.stop()
            self._tasks.wait_for(lambda: self._exams.finish(self._student, state.sitting), self._handed_in)

    def _handed_in(self, result: Result) -> None:
        left, self._state = self._state.sitting.seconds_left if self._state else None, None
        self._tasks.discard_keys()  # they were meant for a question
        self._show_result(result, ran_out=left is not None and left <= 0)

    def _show_result(self, result: Result, *, ran_out: bool = False) -> None:
        def load() -> PageBuilder:
            test = next((one for one in self._exams.presets() if one.name == result.name), None)
            outlook = self._course.outlook(self._student, test)
            actions = ResultActions(partial(self._review, result), self.choose, self._ways)
            return partial(
                ExamResultPage, result=result, test=test, outlook=outlook, actions=actions, ran_out=ran_out
            )

        self._tasks.when_free(load, self._window.turn_page)

    def _review(self, result: Result, positions: Sequence[int], start: int) -> None:
        load = partial(self._course.replays, [result.items[at].showing_id for at in positions])
        reread(self._session, load, start, partial(self._show_result, result), "exam.back")
