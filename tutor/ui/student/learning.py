"""A lesson taken by itself, and the way from its end to its practice."""

from collections.abc import Callable
from functools import partial

from tutor.app.student.course import Course
from tutor.base.messages import Message
from tutor.course.day_plan import MINUTES_A_QUESTION, Step
from tutor.course.lessons.catalogue import heading_of
from tutor.ui.lesson.flow import LessonFlow
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.student.quizzes import Quizzes
from tutor.ui.student.session import Session

_QUESTIONS_AFTER = 4


class Learning:
    def __init__(self, session: Session, course: Course, quizzes: Quizzes) -> None:
        self._session, self._course, self._quizzes = session, course, quizzes
        self._flow: LessonFlow | None = None

    def learn(self, lesson_id: str, then: Callable[[], None]) -> None:
        session, course = self._session, self._course

        def finished() -> None:
            self.leave()
            session.tasks.in_background(partial(course.close_lesson, session.student, lesson_id))
            then()

        def begin(_: None) -> None:
            self._flow = LessonFlow(
                session.window,
                session.tasks,
                course.lessons,
                session.student,
                lesson_id,
                finished,
                at_hand=session.at_hand,
            )
            self._flow.begin()

        session.tasks.when_free(partial(course.open_lesson, session.student, lesson_id), begin)

    def learn_and_offer_practice(self, lesson_id: str, to_course: Callable[[str], None]) -> None:
        actions: list[Action] = [
            ("course.lesson_practise", partial(self._practise, lesson_id)),
            ("course.to_course", partial(to_course, lesson_id)),
        ]
        end = Dialogue("course.lesson_done", [Message("course.lesson_done_about")], actions)
        self.learn(lesson_id, partial(self._session.show, end))

    def restyle(self) -> None:
        if self._flow:
            self._flow.restyle()

    def leave(self) -> None:
        self._flow = None

    def _practise(self, lesson_id: str) -> None:
        lesson, session = heading_of(lesson_id), self._session
        step = Step(
            "practice",
            _QUESTIONS_AFTER * MINUTES_A_QUESTION,
            lesson.topic if lesson else None,
            _QUESTIONS_AFTER,
            lesson_id,
        )
        self._quizzes.start(partial(self._course.quiz_for, session.student, step, session.settings))
