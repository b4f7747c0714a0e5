"""Who is signed in, and which page follows which."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from tutor.app.practice import Practice
from tutor.app.quiz import Quiz, Summary, Turn
from tutor.app.services import Services
from tutor.app.settings import Value, as_stored
from tutor.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.question import Question
from tutor.model.selection import Selection
from tutor.reports.progress import Progress
from tutor.store.records import Student
from tutor.ui.controls import Controls
from tutor.ui.entrance import Entrance
from tutor.ui.exam_flow import ExamFlow
from tutor.ui.homework_flow import HomeworkFlow
from tutor.ui.launch import Launch
from tutor.ui.pages.home import HomeActions, HomePage, HomeState
from tutor.ui.pages.loading import LoadingPage
from tutor.ui.pages.progress import ProgressActions, ProgressPage, ProgressState
from tutor.ui.pages.summary import SummaryPage
from tutor.ui.preferences import ComputerPreferences, Preferences
from tutor.ui.quiz_flow import QuizFlow
from tutor.ui.tasks import Tasks
from tutor.ui.window import PageBuilder

if TYPE_CHECKING:
    from tutor.ui.assistant import OwnQuestionFlow


class Navigator:
    """`self._services` is used only inside jobs, which run on the worker thread."""

    def __init__(self, services: Services, launch: Launch) -> None:
        self._services, self._launch = services, launch
        self._preferences = Preferences(launch, ComputerPreferences(services.folder))
        self._student: Student | None = None
        self._flow: QuizFlow | None = None
        self._exam: ExamFlow | None = None
        self._own: OwnQuestionFlow | None = None
        self._selection = Selection()  # of the latest quiz
        self.controls = Controls(self._preferences, self._go_home, self._sign_out, self._change)
        self.window = self.controls.window
        self.tasks = Tasks(self.window, services.folder)
        self._entrance = Entrance(
            self.window, self.tasks, services, self._show, self._signed_in, self._sign_out
        )
        self.tasks.on_damage = self._on_damage
        # Work starts after the first paint: its imports would otherwise hold the window back.
        if launch.student is None:
            self.window.first_painted.connect(self._entrance.show_profiles(launch.selection))
        else:
            self._show(LoadingPage)
            self.tasks.hold_keys()
            self.window.first_painted.connect(
                partial(self._entrance.sign_in, launch.selection, launch.student)
            )

    def _show(self, build: PageBuilder) -> None:
        name = self._student.name if self._student else None
        self.window.show_page(build, name, self._preferences.settings)

    def _signed_in(self, student: Student) -> None:
        # What was chosen on the way in was chosen by this student.
        chosen, lesson = dict(self._preferences.changed), self._launch.selection

        def load() -> dict[str, str]:
            if chosen:
                self._services.profiles.remember(student, chosen)
            return self._services.profiles.preferences(student)

        def loaded(stored: dict[str, str]) -> None:
            self._student, self._preferences.stored = student, stored
            if lesson:
                self._show(LoadingPage)
                self._practise(student, lesson)
            else:
                self._show_home(student)

        self.tasks.wait_for(load, loaded)

    def _sign_out(self) -> None:
        self._forget_student()
        self._entrance.show_profiles(self._launch.selection)()

    def _forget_student(self) -> None:
        self._leave_exam()
        if self._own:
            self._own.stop_asking()
        self._own = None
        self.tasks.abandon()
        self._student, self._flow, self._selection = None, None, Selection()
        self._preferences.forget_student()

    def _on_damage(self, damage: TutorError) -> None:
        self._forget_student()
        self._entrance.offer_backup(damage)

    def _go_home(self) -> None:
        if self.tasks.waiting and not self._entrance.teacher:  # a teacher can always lock
            return
        if self._student:
            self._leave_exam()
            self._show_home(self._student)
            return
        if isinstance(
            self.window.page, LoadingPage
        ):  # the quiz that the command line asked for could not start
            self._launch = replace(self._launch, selection=None)
        self._sign_out()

    def _show_home(self, student: Student) -> None:
        self.tasks.wait_for(lambda: self._services.profiles.current(student), self._greet)

    def _greet(self, student: Student) -> None:
        self._student = student
        actions = HomeActions(
            practise=partial(self._practise_topic, student),
            mock_exam=partial(self._choose_exam, student),
            games=partial(self._choose_game, student),
            homework=HomeworkFlow(
                self.window, self.tasks, self._services, student, partial(self._work_on, student)
            ).show,
            own_question=partial(self._own_question, student),
            work_on=partial(self._work_on, student),
            resume=partial(self._resume, student),
            redo_mistakes=partial(self._redo_mistakes, student),
            choose_level=lambda level: self._change({"level": level}),
            show_progress=partial(self._show_progress, student),
        )

        level = self._preferences.settings.level

        def load() -> HomeState:
            profiles, paused = self._services.profiles, self._services.practice.paused(student)
            to_do = [task for task in self._services.homework.tasks(student) if not task.finished]
            sitting = self._services.exams.unfinished(student) is not None
            return HomeState(
                student.name,
                profiles.scores(student),
                profiles.standing(student),
                level,
                paused,
                sitting,
                to_do,
                self._services.practice.topics(),
            )

        def show(state: HomeState) -> None:
            self._flow = None
            self._show(partial(HomePage, state=state, actions=actions))

        self.tasks.wait_for(load, show)

    def _own_question(self, student: Student) -> None:
        def show(_: object) -> None:
            from tutor.ui.assistant import OwnQuestionFlow

            practise = partial(self._redo, student)
            self._own = self._own or OwnQuestionFlow(
                self.window, self.tasks, self._services, student, practise
            )
            self._own.show()

        if not self.tasks.waiting:  # the solver is imported on the worker thread
            self.tasks.wait_for(partial(import_module, "tutor.assistant.loop"), show)

    def _choose_exam(self, student: Student) -> None:
        self._leave_exam()
        self._exam = ExamFlow(self.window, self.tasks, self._services, student, self._change, self._go_home)
        self._exam.choose()

    def _choose_game(self, student: Student) -> None:
        from tutor.ui.games.flow import GamesFlow  # not before the first window: it loads every game

        GamesFlow(self.window, self.tasks, self._services, student).choose()

    def _leave_exam(self) -> None:
        if self._exam:
            self._exam.leave()
        self._exam = None

    def _show_progress(self, student: Student, new_exam_date: str | None = None) -> None:
        actions = ProgressActions(
            redo=partial(self._redo, student),
            redo_mistakes=partial(self._redo_mistakes, student),
            practise=partial(self._practise_topic, student, None),
            set_exam_date=partial(self._show_progress, student),
        )

        def load() -> Progress:
            if new_exam_date is not None:
                self._services.profiles.set_exam_date(student, new_exam_date)
            return self._services.profiles.progress(student)

        def show(progress: Progress) -> None:
            self._show(partial(ProgressPage, state=ProgressState(progress), actions=actions))
            if new_exam_date is not None and isinstance(page := self.window.page, ProgressPage):
                page.announce_exam_date()

        if not self.tasks.waiting:
            self.tasks.wait_for(load, show)

    def _practise_topic(self, student: Student, topic: str | None) -> None:
        settings = self._preferences.settings
        self._practise(student, Selection(topic, level=settings.level or None, count=settings.quiz_length))

    def _practise(self, student: Student, selection: Selection) -> None:
        settings = self._preferences.settings
        self._selection = selection = replace(selection, presentation=settings.presentation)
        self._start(student, lambda: self._services.practice.start(student, selection, settings.language))

    def _work_on(self, student: Student, assignment: Assignment) -> None:
        settings = self._preferences.settings
        self._start_or_practise(
            student,
            lambda practice: practice.work_on(student, assignment, settings.language, settings.presentation),
        )

    def _resume(self, student: Student) -> None:
        settings = self._preferences.settings
        self._start_or_practise(
            student, lambda practice: practice.resume(student, settings.language, settings.presentation)
        )

    def _redo(self, student: Student, questions: Sequence[Question]) -> None:
        self._start(student, lambda: self._services.practice.redo(student, questions))

    def _redo_mistakes(self, student: Student) -> None:
        some = Selection(count=self._preferences.settings.quiz_length)
        self._start_or_practise(student, lambda practice: practice.redo_mistakes(student, some))

    def _start_or_practise(self, student: Student, wanted: Callable[[Practice], Quiz | None]) -> None:
        """What is wanted may have been done in another window since its button was drawn."""
        settings = self._preferences.settings
        self._selection = instead = Selection(count=settings.quiz_length, presentation=settings.presentation)

        def make_quiz() -> Quiz:
            practice = self._services.practice
            return wanted(practice) or practice.start(student, instead, settings.language)

        self._start(student, make_quiz)

    def _start(self, student: Student, make_quiz: Callable[[], Quiz]) -> None:
        def start() -> tuple[Quiz, Turn | Summary]:
            quiz = make_quiz()
            return quiz, quiz.begin()

        def started(result: tuple[Quiz, Turn | Summary]) -> None:
            quiz, first = result
            self._flow = QuizFlow(
                self.window, self.tasks, quiz, self._go_home, partial(self._summarise, student)
            )
            self._flow.present(first)

        if not self.tasks.waiting:
            self.tasks.wait_for(start, started)

    def _summarise(self, student: Student, summary: Summary) -> None:
        self._flow = None
        self.tasks.warm_up(lambda: self._services.sharing.send_soon())
        self._show(
            partial(
                SummaryPage,
                summary=summary,
                redo=partial(self._redo, student),
                new_quiz=partial(self._practise, student, replace(self._selection, seed=None)),
                show_progress=partial(self._show_progress, student),
            )
        )

    def _change(self, values: Mapping[str, Value]) -> None:
        before, changes = self._preferences.settings, {name: as_stored(one) for name, one in values.items()}
        after = before.updated(changes)
        restyles = (after.language, after.presentation) != (before.language, before.presentation)
        if restyles and self.tasks.waiting:  # the question on its way is in the present style
            self.window.redraw()
            return
        self._preferences.changed.update(changes)
        self.window.apply(after)
        if student := self._student:
            self.tasks.in_background(lambda: self._services.profiles.remember(student, changes))
        else:
            self._preferences.computer.remember(changes)
        if restyles and self._flow:
            self._flow.restyle(after.language, after.presentation)
