"""Who is signed in, and which page follows which."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tutor.app.quiz import Quiz, Summary, Turn
from tutor.app.services import Services
from tutor.model.question import Question
from tutor.model.selection import Selection
from tutor.reports.progress import Progress, Scores
from tutor.reports.standing import Standing
from tutor.store.records import Student
from tutor.ui.display import LANGUAGE, SCALE, ComputerPreferences
from tutor.ui.header import HeaderActions
from tutor.ui.launch import Launch
from tutor.ui.pages.home import HomeActions, HomePage, HomeState
from tutor.ui.pages.loading import LoadingPage
from tutor.ui.pages.profiles import ProfilesPage, ProfilesState
from tutor.ui.pages.progress import ProgressActions, ProgressPage, ProgressState
from tutor.ui.pages.summary import SummaryPage
from tutor.ui.preferences import LEVEL, Preferences
from tutor.ui.quiz_flow import QuizFlow
from tutor.ui.tasks import Tasks
from tutor.ui.theme import load_theme
from tutor.ui.window import PageBuilder, Window


class Navigator:
    """`self._services` is used only inside jobs, which run on the worker thread."""

    def __init__(self, services: Services, launch: Launch) -> None:
        self._services, self._launch = services, launch
        self._preferences = Preferences(launch, ComputerPreferences(services.folder))
        self._student: Student | None = None
        self._flow: QuizFlow | None = None
        self._selection = Selection()  # of the latest quiz
        actions = HeaderActions(self._go_home, self._sign_out, self._set_language, self._set_scale)
        self.window = Window(load_theme(), self._preferences.display, actions)
        self.tasks = Tasks(self.window, services.folder)
        # Work starts after the first paint: its imports would otherwise hold the window back.
        if launch.student is None:
            self.window.first_painted.connect(self._show_profiles())
        else:
            self._show(LoadingPage)
            self.tasks.hold_keys()
            self.window.first_painted.connect(partial(self._sign_in, launch.student))

    def _show(self, build: PageBuilder) -> None:
        name = self._student.name if self._student else None
        self.window.show_page(build, name, self._preferences.display)

    def _show_profiles(self) -> Callable[[], None]:
        """Returns the step that fills in the list of names."""
        state = ProfilesState()
        self._show(partial(ProfilesPage, state=state, sign_in=self._sign_in))

        def listed(students: Sequence[Student]) -> None:
            state.students = students
            if isinstance(page := self.window.page, ProfilesPage):
                page.list_students()

        def load() -> None:
            lang = self.window.display.lang
            self.tasks.in_background(lambda: self._services.profiles.all(), listed)
            self.tasks.warm_up(lambda: self._services.practice.check(Selection(), lang))

        return load

    def _sign_in(self, name_or_id: str) -> None:
        if self.tasks.waiting:
            return
        # What was chosen on the way in was chosen by this student.
        chosen, lesson = dict(self._preferences.changed), self._launch.selection

        def sign_in() -> tuple[Student, dict[str, str]]:
            if lesson:  # a wrong call must not leave a new profile behind
                self._services.practice.check(lesson, self._launch.lang)
            profiles = self._services.profiles
            student = profiles.sign_in(name_or_id)
            for name, value in chosen.items():
                profiles.remember(student, name, value)
            return student, profiles.preferences(student)

        def signed_in(result: tuple[Student, dict[str, str]]) -> None:
            student, self._preferences.stored = result
            self._student = student
            if lesson:
                self._show(LoadingPage)
                self._practise(student, lesson)
            else:
                self._show_home(student)

        self.tasks.wait_for(sign_in, signed_in)

    def _sign_out(self) -> None:
        self.tasks.abandon()
        self._student, self._flow, self._selection = None, None, Selection()
        self._preferences.forget_student()
        self._show_profiles()()

    def _go_home(self) -> None:
        if self.tasks.waiting:
            return
        if self._student:
            self._show_home(self._student)
        else:  # the quiz that the command line asked for could not start
            self._launch = replace(self._launch, selection=None)
            self._sign_out()

    def _show_home(self, student: Student) -> None:
        actions = HomeActions(
            practise=partial(self._practise, student),
            redo_mistakes=partial(self._redo_mistakes, student),
            choose_level=lambda level: self._change(LEVEL, str(level or "")),
            show_progress=partial(self._show_progress, student),
        )

        def load() -> tuple[Scores, Standing]:
            return self._services.profiles.scores(student), self._services.profiles.standing(student)

        def show(results: tuple[Scores, Standing]) -> None:
            self._flow = None
            state = HomeState(student.name, *results, self._preferences.level)
            self._show(partial(HomePage, state=state, actions=actions))

        self.tasks.wait_for(load, show)

    def _show_progress(self, student: Student, new_exam_date: str | None = None) -> None:
        actions = ProgressActions(
            redo=partial(self._redo, student),
            redo_mistakes=partial(self._redo_mistakes, student),
            practise=partial(self._practise, student, Selection(level=self._preferences.level)),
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

    def _practise(self, student: Student, selection: Selection) -> None:
        self._selection, lang = selection, self._preferences.display.lang
        self._start(student, lambda: self._services.practice.start(student, selection, lang))

    def _redo(self, student: Student, questions: Sequence[Question]) -> None:
        self._start(student, lambda: self._services.practice.redo(student, questions))

    def _redo_mistakes(self, student: Student) -> None:
        lang = self._preferences.display.lang

        def make_quiz() -> Quiz:
            practice = self._services.practice
            # They may have been put right in another window since the button was drawn.
            return practice.redo_mistakes(student, Selection()) or practice.start(student, Selection(), lang)

        self._start(student, make_quiz)

    def _start(self, student: Student, make_quiz: Callable[[], Quiz]) -> None:
        def start() -> tuple[Quiz, Turn | Summary]:
            quiz = make_quiz()
            return quiz, quiz.advance()

        def started(result: tuple[Quiz, Turn | Summary]) -> None:
            quiz, first = result
            self._flow = QuizFlow(
                self.window, self.tasks, quiz, self._show, partial(self._summarise, student)
            )
            self._flow.present(first)

        if not self.tasks.waiting:
            self.tasks.wait_for(start, started)

    def _summarise(self, student: Student, summary: Summary) -> None:
        self._flow = None
        self._show(
            partial(
                SummaryPage,
                summary=summary,
                redo=partial(self._redo, student),
                new_quiz=partial(self._practise, student, replace(self._selection, seed=None)),
                show_progress=partial(self._show_progress, student),
            )
        )

    def _set_language(self, lang: str) -> None:
        if self.tasks.waiting:  # the question on its way is in the present language
            return
        self._change(LANGUAGE, lang)
        if self._flow:
            self._flow.switch_language(lang)

    def _set_scale(self, percent: int) -> None:
        self._change(SCALE, str(percent))

    def _change(self, name: str, value: str) -> None:
        self._preferences.changed[name] = value
        self.window.set_display(self._preferences.display)
        if student := self._student:
            self.tasks.in_background(lambda: self._services.profiles.remember(student, name, value))
        else:
            self._preferences.computer.remember(name, value)
