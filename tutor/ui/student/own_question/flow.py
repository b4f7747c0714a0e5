"""One student's own questions, from signing in to signing out."""

from collections.abc import Callable, Sequence
from functools import partial

from tutor.app.student.own_questions import OwnQuestions, Saved, Service
from tutor.assistant.consultation import Consultation
from tutor.assistant.memory import Memory
from tutor.assistant.practice import as_question
from tutor.assistant.review import Review, review
from tutor.assistant.unaided import Obstacle, Unaided
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.llm.endpoint import checked_endpoint
from tutor.model.question import Question
from tutor.ui.shell.dialogue import Dialogue
from tutor.ui.student.own_question.argument_page import ArgumentActions, ArgumentPage
from tutor.ui.student.own_question.asking import Asking, AskingPage
from tutor.ui.student.own_question.clarifying import Clarifying
from tutor.ui.student.own_question.revising import Reviser
from tutor.ui.student.own_question.sentences_view import SentenceActions
from tutor.ui.student.own_question.service_setup import ServiceSetup
from tutor.ui.student.own_question.start_page import StartActions, StartPage, StartState, summary_of
from tutor.ui.student.own_question.work import Version, Work
from tutor.ui.student.session import Session
from tutor.ui.widgets.fields import Draft


class OwnQuestionFlow:
    """The model's key lives here, and nowhere else."""

    def __init__(
        self,
        session: Session,
        own: OwnQuestions,
        practise: Callable[[Sequence[Question]], None],
        learn: Callable[[str], None],
    ) -> None:
        self._window, self._tasks, self._student = session.window, session.tasks, session.student
        self._own, self._practise, self._learn = own, practise, learn
        self._draft, self._key = Draft(), ""
        self._service: Service | None = None
        self._allowed = False
        self._work: Work | None = None
        self._asking: Asking | None = None
        session.at_the_end.append(self.stop_asking)

    def show(self, notice: Message | None = None) -> None:
        def load() -> StartState:
            own, student = self._own, self._student
            return StartState(
                own.saved(student),
                own.service(student),
                own.model_is_allowed(),
                bool(self._work),
                self._draft,
                notice,
            )

        def loaded(state: StartState) -> None:
            self._service, self._allowed = state.service, state.allowed
            actions = StartActions(
                split=self._read,
                build=lambda: self._open(partial(Memory, self._lang)),
                resume=self._show_work,
                set_model=partial(self._set_model, self.show, self.show),
                forget_model=partial(self._keep_service, self.show, None, ""),
                open=lambda saved: self._open(lambda: saved.memory, saved.id),
                practise=self._practise_saved,
                delete=self._delete,
            )
            self._window.turn_page(partial(StartPage, state=state, actions=actions))

        self._tasks.when_free(load, loaded)

    def stop_asking(self) -> None:
        if self._asking:
            self._asking.stop.set()
        self._asking = None

    @property
    def _lang(self) -> str:
        return self._window.settings.language

    def _read(self) -> None:
        def show(read: Unaided) -> None:
            withheld = None if read.obstacle == "sentences" else "stem" if read.topic else read.obstacle
            self._open(lambda: read.memory, withheld=withheld)

        Clarifying(self._window, self._tasks, self._draft["pasted"], show, self._learn, self.show).read()

    def _open(
        self, make: Callable[[], Memory], saved_id: str | None = None, withheld: Obstacle | None = None
    ) -> None:
        def opened(found: Review) -> None:
            self._work = Work(Version(found, withheld=withheld), saved_id)
            self._show_work()

        self._tasks.attempt(lambda: review(make()), opened, self.show)

    def _show_work(self, notice: Message | None = None) -> None:
        if (work := self._work) is None:
            return
        work.notice = notice or work.notice
        reviser = Reviser(self._window, self._tasks, work, self._show_work)
        actions = ArgumentActions(
            SentenceActions(reviser.edit, reviser.reject),
            reviser.add,
            reviser.choose_ask,
            partial(self._ask, work) if self._allowed else None,
            reviser.decide_anyway,
            reviser.undo,
            partial(self._save, work),
            self.show,
            self._window.redraw,
        )
        self._window.turn_page(partial(ArgumentPage, work=work, actions=actions))

    def _set_model(self, then: Callable[[], None], cancel: Callable[[], None]) -> None:
        ServiceSetup(self._window, partial(self._keep_service, then), cancel).start(self._service)

    def _keep_service(self, then: Callable[[], None], service: Service | None, key: str) -> None:
        def kept(_: None) -> None:
            self._service, self._key = service, key
            then()

        self._tasks.attempt(lambda: self._own.set_service(self._student, service), kept, self.show)

    def _ask(self, work: Work) -> None:
        if (service := self._service) is None:
            self._set_model(partial(self._ask, work), self._show_work)
            return
        memory = (work.now.unchecked and work.now.asked) or work.memory

        def prepare() -> Asking:
            self._own.require_model_allowed(afresh=True)
            return Asking(memory, checked_endpoint(service.url, service.model, self._key), service.seconds)

        self._tasks.attempt(prepare, partial(self._start_asking, work), self._show_work)

    def _start_asking(self, work: Work, asking: Asking) -> None:
        def cancel() -> None:
            self.stop_asking()
            self._show_work(Message("assistant.notice.cancelled"))

        def run() -> tuple[Consultation, Review]:
            consultation = asking.run()
            return consultation, review(consultation.memory, asking.watch)

        def answered(result: tuple[Consultation, Review]) -> None:
            if self._asking is asking:
                self.stop_asking()
                consultation, found = result
                work.advance(Version(found, consultation, consultation.checked is None, asking.memory), None)
                self._show_work()

        def failed(problem: BaseException) -> None:
            if self._asking is asking:
                self.stop_asking()
                self._show_work(problem if isinstance(problem, TutorError) else None)
                if not isinstance(problem, TutorError):
                    self._tasks.report(problem)

        self._asking = asking
        self._window.closed.connect(asking.stop.set)
        self._window.turn_page(partial(AskingPage, asking=asking, cancel=cancel))
        self._tasks.apart(run, answered, failed)

    def _save(self, work: Work) -> None:
        def saved(saved_id: str) -> None:
            work.saved_id = saved_id
            self._show_work(Message("assistant.notice.saved"))

        memory, replacing = work.memory, work.saved_id
        self._tasks.attempt(
            lambda: self._own.save(self._student, memory, replacing),
            saved,
            self._show_work,
        )

    def _practise_saved(self, saved: Saved) -> None:
        self._tasks.attempt(lambda: [as_question(saved.memory)], self._practise, self.show)

    def _delete(self, saved: Saved) -> None:
        def delete() -> None:
            self._tasks.attempt(
                lambda: self._own.delete(self._student, saved.id),
                lambda _: self.show(Message("assistant.notice.deleted")),
                self.show,
            )

        lines = [Message("assistant.quoted", text=summary_of(saved.memory))]
        dialogue = Dialogue(
            "assistant.saved.delete_ask", lines, [("assistant.saved.delete", delete)], cancel=self.show
        )
        self._window.turn_page(dialogue)
