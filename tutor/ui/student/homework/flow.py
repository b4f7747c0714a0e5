"""What a student does on the page of assignments."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tutor.app.assignment_file import SUFFIX
from tutor.app.services import Services
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.assignment import Assignment
from tutor.store.records import HAND_IN_SUFFIX, Student
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.shell.files import open_files, save_file
from tutor.ui.shell.window import PageBuilder
from tutor.ui.student.homework.bringing import Bringing
from tutor.ui.student.homework.page import HomeworkActions, HomeworkPage, Offer
from tutor.ui.student.session import Session
from tutor.ui.student.set_work import SetWork
from tutor.ui.widgets.fields import Draft, Field


class HomeworkFlow:
    def __init__(
        self,
        session: Session,
        services: Services,
        work_on: Callable[[Assignment], None],
        open_test: Callable[[str], None],
        bringing: Bringing | None,  # for one who has entered with a card
    ) -> None:
        self._session, self._window, self._tasks = session, session.window, session.tasks
        self._homework, self._profiles, self._tests = (
            services.homework,
            services.profiles,
            services.class_tests,
        )
        self._sharing = services.sharing
        self._work_on, self._open_test, self._bringing = work_on, open_test, bringing

    @property
    def _student(self) -> Student:
        return self._session.student

    def show(self, notice: Message | None = None) -> None:
        say = self._window.page.look.say
        actions = HomeworkActions(
            self._work_on,
            self._open_test,
            partial(
                open_files,
                self._window,
                say("homework.open"),
                f"*{SUFFIX}",
                lambda paths: self.open_file(paths[0]),
            ),
        )
        about = "homework.sealed" if self._bringing else "homework.contents"
        save = partial(
            save_file, self._window, say("homework.save"), self._student.name, HAND_IN_SUFFIX, self._hand_in
        )

        def load() -> PageBuilder:
            self._tests.bring_in()
            student = self._profiles.current(self._student)
            guards = self._of_a_card(self._bringing) if self._bringing else self._of_a_profile(student)
            offers = [Offer("homework.hand_in", about, "homework.save", save), *guards]
            work = SetWork(
                self._session, self._sharing, lambda: (self._homework.tasks(student), self._tests.tasks())
            )
            return partial(HomeworkPage, work=work, offers=offers, notice=notice, actions=actions)

        self._tasks.when_free(load, self._window.turn_page)

    def _of_a_profile(self, student: Student) -> Iterator[Offer]:
        about, label = ("pin_set", "change_pin") if student.has_pin else ("pin_unset", "set_pin")
        ask = partial(self._ask_for_pin, removable=self._profiles.teacher_could_remove_pin(student))
        yield Offer("homework.pin", f"homework.{about}", f"homework.{label}", ask)
        if student.private:
            agree = self._doing(partial(self._profiles.let_the_teacher_see, student, True))
            yield Offer("homework.teacher", "homework.private", "homework.agree", agree)

    def _of_a_card(self, bringing: Bringing) -> Iterator[Offer]:
        state = "remembered" if (mine := bringing.holder.is_remembered) else "shared"
        change = self._doing(partial(bringing.holder.remember, not mine))
        yield Offer("classes.computer", f"classes.{state}.about", f"classes.{state}.change", change)
        if bringing.holder.profiles_here():
            ask = partial(bringing.ask, self.show)
            yield Offer("classes.bring.title", "classes.bring.about", "classes.bring.choose", ask)

    def _doing(self, job: Callable[[], None]) -> Callable[[], None]:
        return partial(self._tasks.when_free, job, lambda _: self.show(Message("teacher.students.saved")))

    def open_file(self, path: Path) -> None:
        self._tasks.attempt(
            lambda: self._homework.open_file(self._student, path),
            lambda _: self.show(Message("homework.opened")),
            self.show,
        )

    def _hand_in(self, path: Path) -> None:
        self._tasks.attempt(
            lambda: self._homework.hand_in(self._student, path),
            lambda _: self.show(Message("homework.saved", path=path)),
            self.show,
        )

    def _ask_for_pin(self, *, removable: bool) -> None:
        draft = Draft()

        def store() -> None:
            if draft["pin"] != draft["again"]:
                raise TutorError("homework.pin_mismatch")
            self._profiles.set_pin(self._student, draft["pin"])

        def stored(_: None) -> None:
            self.show(Message("homework.pin_saved" if draft["pin"].strip() else "homework.pin_removed"))

        fields = [
            Field("pin", "homework.new_pin", secret=True),
            Field("again", "homework.pin_again", secret=True),
        ]
        save = partial(self._tasks.attempt, store, stored, draft.refuse)
        dialogue = Dialogue(
            "homework.pin",
            [
                Message("homework.pin_how"),
                Message("homework.pin_removable" if removable else "homework.pin_final"),
            ],
            [("teacher.edit.save", save)],
            fields,
            draft,
            cancel=self.show,
        )
        self._window.turn_page(dialogue)
