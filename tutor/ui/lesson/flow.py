"""Leads through the steps of a lesson, and keeps the student's place."""

from collections.abc import Callable
from functools import partial

from tutor.app.student.lessons import Lessons
from tutor.base.errors import FaultyInput
from tutor.course.lessons.catalogue import heading_of
from tutor.course.lessons.lesson import Lesson, prepared
from tutor.course.lessons.tasks.answering import Answering
from tutor.model.jottings import Scratchpad
from tutor.store.records import Student
from tutor.ui.lesson.page import StepPage
from tutor.ui.lesson.state import LessonActions, LessonState
from tutor.ui.question.feedback.view import Reading
from tutor.ui.shell.tasks import Tasks
from tutor.ui.shell.window import Window


class LessonFlow:
    """`back` leads to the question that it was opened from, if it was."""

    def __init__(
        self,
        window: Window,
        tasks: Tasks,
        lessons: Lessons,
        student: Student,
        lesson_id: str,
        finished: Callable[[], None],
        back: Callable[[], None] | None = None,
        *,
        at_hand: set[str],
    ) -> None:
        self._window, self._tasks, self._lessons, self._student = window, tasks, lessons, student
        self._id, self._finished, self._at_hand = lesson_id, finished, at_hand
        self._actions = LessonActions(
            self._advance, partial(self._turn, -1), window.redraw, back, self._keep_pad
        )
        self._state: LessonState | None = None
        self._style = window.settings.language, window.settings.presentation

    def begin(self) -> None:
        """At the step where the student left it."""

        def opened() -> LessonState:
            lesson, left = self._prepared(), self._lessons.progress(self._student).get(self._id)
            position, pad = (left.step, left.pad) if left else (0, ())
            self._lessons.reach(self._student, self._id, position, pad)
            return LessonState(
                lesson, position, pads={position: dict(pad)}, reading=Reading(at_hand=self._at_hand)
            )

        self._style = self._window.settings.language, self._window.settings.presentation
        self._tasks.wait_for(opened, self._show)

    def restyle(self) -> None:
        """After a change of language, or of how questions are put. What has been done stays done."""
        style = self._window.settings.language, self._window.settings.presentation
        if (state := self._state) is None or style == self._style:
            return
        same_options, self._style = style[1] == self._style[1], style

        def reworded(lesson: Lesson) -> None:
            state.lesson = lesson
            for position, step in enumerate(lesson.steps):
                if isinstance(step, Answering) and not same_options:
                    state.works.pop(position, None)
            self._show(state)

        self._tasks.wait_for(self._prepared, reworded)

    def _prepared(self) -> Lesson:
        if (heading := heading_of(self._id)) is None:
            raise FaultyInput("lessons.unknown", name=self._id)
        return prepared(heading, *self._style)

    def _show(self, state: LessonState) -> None:
        self._state = state
        self._window.turn_page(lambda look: StepPage(look, state, self._actions))

    def _advance(self) -> None:
        if self._state and self._state.is_last:
            self._tasks.when_free(
                partial(self._lessons.finish, self._student, self._id), lambda _: self._finished()
            )
        else:
            self._turn(1)

    def _turn(self, steps: int) -> None:
        if (state := self._state) and not self._tasks.waiting:
            state.position += steps
            self._store_place(self._lessons.reach)
            self._show(state)

    def _keep_pad(self) -> None:
        self._store_place(self._lessons.jot)

    def _store_place(self, store: Callable[[Student, str, int, Scratchpad], None]) -> None:
        if state := self._state:
            pad = tuple(state.pad.items())
            self._tasks.in_background(partial(store, self._student, self._id, state.position, pad))
