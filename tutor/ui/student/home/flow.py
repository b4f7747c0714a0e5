"""Where a signed-in student can go. Each of their features is given its use cases here."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial

from tutor.app.services import Services
from tutor.app.student.course import Today
from tutor.app.student.quiz import Summary
from tutor.model.question import Question
from tutor.ui.shell.tasks import Step
from tutor.ui.shell.window import PageBuilder
from tutor.ui.student.class_tests.flow import ClassTestFlow
from tutor.ui.student.course_map import CourseMapPage
from tutor.ui.student.exam.flow import ExamFlow
from tutor.ui.student.gains import Ways
from tutor.ui.student.homework.bringing import Bringing
from tutor.ui.student.homework.flow import HomeworkFlow
from tutor.ui.student.learning import Learning
from tutor.ui.student.mistakes.flow import MistakesFlow
from tutor.ui.student.progress.flow import show_progress
from tutor.ui.student.quizzes import Quizzes
from tutor.ui.student.rereading import reread
from tutor.ui.student.session import Session
from tutor.ui.student.summary import SummaryActions, SummaryPage
from tutor.ui.student.today.flow import TodayFlow

Redo = Callable[[Sequence[Question]], None]


class HomeFlow:
    def __init__(
        self,
        session: Session,
        services: Services,
        games: Callable[[Session], Step],
        own_question: Callable[[Session, Redo, Callable[[str], None]], Step],
        bringing: Bringing | None,
    ) -> None:
        self._session, self._services, course = session, services, services.course
        self.quizzes = quizzes = Quizzes(session, services.practice, course.lessons, self._summarise)
        self._learning = Learning(session, course, quizzes)
        self._exam: ExamFlow | None = None
        self.class_test = tests = ClassTestFlow(session, services.class_tests)
        self._ways = Ways(
            quizzes.practise_topic, partial(self._learning.learn_and_offer_practice, to_course=self._show_map)
        )
        self.homework = HomeworkFlow(session, services, quizzes.work_on, tests.open, bringing)
        resume_exam = partial(self._choose_exam, resuming=True)
        self._places: dict[str, Callable[[], None]] = {
            "today": TodayFlow(
                session, services, quizzes, self._learning.learn, resume_exam, self._show_map, tests.open
            ).show,
            "course": self._show_map,
            "exam": self._choose_exam,
            "mistakes": MistakesFlow(session, course, quizzes, self._ways.learn).show,
            "progress": partial(show_progress, session, course, self._ways, quizzes.place),
            "games": partial(session.tasks.step, partial(games, session)),
            # Cached, since it keeps a draft.
            "own-question": partial(
                session.tasks.step, cache(partial(own_question, session, quizzes.redo, self._ways.learn))
            ),
            "homework": self.homework.show,
        }

    def show(self) -> None:
        self.go_to("today")

    def go_to(self, place: str) -> None:
        if not self._session.tasks.waiting:
            self.pause()
            self.quizzes.leave()
            self._learning.leave()
            self._places[place]()

    def remember(self, settings: Mapping[str, str], *, restyles: bool) -> None:
        """With `restyles`, a question or a lesson on screen is worded anew."""
        self._session.tasks.in_background(
            partial(self._services.profiles.remember, self._session.student, settings)
        )
        if restyles:
            self.quizzes.restyle()
            self._learning.restyle()

    def pause(self) -> None:
        """Keeps the place."""
        if self._exam:
            self._exam.leave()
        self._exam = None
        self.class_test.leave()

    def end(self) -> None:
        self.pause()
        for step in self._session.at_the_end:
            step()

    def _show_map(self, start: str = "") -> None:
        session, services = self._session, self._services

        def load() -> PageBuilder:
            outlook, topics = services.course.outlook(session.student), services.practice.topics()
            return partial(CourseMapPage, outlook=outlook, topics=topics, ways=self._ways, start=start)

        session.tasks.when_free(load, session.show)

    def _summarise(self, summary: Summary) -> None:
        session, quizzes, course = self._session, self.quizzes, self._services.course
        showings = [one.showing_id for one in summary.outcomes]

        def show(today: Today) -> None:
            def read(position: int) -> None:
                reread(
                    session, partial(course.replays, showings), position, partial(show, today), "exam.back"
                )

            actions = SummaryActions(quizzes.try_again, quizzes.practise_again, read, self.show)
            session.show(partial(SummaryPage, summary=summary, today=today, actions=actions))

        def loaded(today: Today) -> None:
            session.tasks.discard_keys()  # they were meant for a question
            show(today)
            session.tasks.quietly(self._services.sharing.send_soon)

        quizzes.leave()
        session.tasks.wait_for(partial(course.today, session.student), loaded)

    def _choose_exam(self, *, resuming: bool = False) -> None:
        self.pause()
        self._exam = ExamFlow(self._session, self._services.course, self._ways)
        self._exam.choose(resuming=resuming)
