"""A lesson for a whole room. Nothing of it is stored."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from tutor.course.lessons.catalogue import Heading
from tutor.course.lessons.lesson import Lesson, prepared
from tutor.ui.lesson.page import StepPage
from tutor.ui.lesson.state import LessonActions, LessonState
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.projector.presenting import STEPS, enlarged, scrolls_on


class ProjectedStepPage(StepPage):
    """Page Down shows the answer, and then goes on. The arrows are left to the step's own controls."""

    pauses = False
    home_label = "teacher.lock"
    leave_label = "projector.close"

    def __init__(self, look: Look, state: LessonState, actions: LessonActions) -> None:
        super().__init__(enlarged(look), state, actions)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() not in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            return super().handle_key(event)
        if event.isAutoRepeat():
            return True
        if STEPS[event.key()] < 0:
            self._actions.go_back()
        elif not self.state.is_solved:
            self._show_answer()
        elif not scrolls_on(self):
            self._actions.advance()
        return True


def project_lesson(desk: Desk, heading: Heading, back: Callable[[], None]) -> None:
    def begin(lesson: Lesson) -> None:
        state = LessonState(lesson, 0)

        def turn(steps: int) -> None:
            if state.is_last and steps > 0:
                back()
                return
            state.position = max(0, state.position + steps)
            actions = LessonActions(partial(turn, 1), partial(turn, -1), desk.window.redraw, back)
            desk.show(partial(ProjectedStepPage, state=state, actions=actions))

        turn(0)

    desk.run(partial(prepared, heading, desk.say.lang), begin)
