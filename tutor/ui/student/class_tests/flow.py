"""Carries a test from its start code to its corrections."""

from dataclasses import replace
from functools import partial
from math import ceil

from PySide6.QtCore import QTimer

from tutor.app.student.class_tests import ClassTests, OfferedTest, Taking
from tutor.app.text.assignments import rules_text
from tutor.app.text.exams import points_text
from tutor.base.errors import TutorError
from tutor.base.messages import Message, Messages
from tutor.model.class_tests import Corrections, Offer
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.shell.page import Page
from tutor.ui.shell.tasks import Step
from tutor.ui.student.exam.page import ExamActions, ExamPage, ExamState
from tutor.ui.student.rereading import reread
from tutor.ui.student.session import Session
from tutor.ui.style.look import Look
from tutor.ui.widgets.fields import Draft, Field
from tutor.wording.text import listed

_TICK_MILLISECONDS, _NEWS_MILLISECONDS = 250, 2000


class ClassTestFlow:
    def __init__(self, session: Session, tests: ClassTests) -> None:
        self._session, self._tests, self._tasks = session, tests, session.tasks
        self._under_way: tuple[Taking, ExamState] | None = None
        self.clock = QTimer(session.window, interval=_TICK_MILLISECONDS)
        self.clock.timeout.connect(self._tick)
        self.news = QTimer(session.window, interval=_NEWS_MILLISECONDS)
        self.news.timeout.connect(self._ask_for_news)

    def open(self, name: str) -> None:
        """As it stands now, which may not be as it was listed."""

        def load() -> Step:
            task = self._tests.with_id(name)
            if task and task.offer.corrections:
                self._tests.note_read(task.offer)
                return partial(self._show_result, task.offer, task.offer.corrections)
            if task and task.can_be_taken:
                return partial(self._offer, task)
            return partial(self._tell, Message(f"tests.stage.{task.stage if task else 'closed'}"))

        self._tasks.step(load)

    def leave(self) -> None:
        """Each answer was saved as it was given."""
        self.clock.stop()
        self.news.stop()
        self._under_way = None

    def _offer(self, task: OfferedTest) -> None:
        offer, draft = task.offer, Draft()

        def refused(problem: TutorError) -> None:
            draft.refuse(problem) if task.needs_code else self._tell(problem)

        def begin() -> None:
            self._tasks.attempt(lambda: self._tests.take_up(offer.test, draft["code"]), self._sit, refused)

        def page(look: Look) -> Page:
            rules = rules_text(offer.count, offer.minutes, offer.period, look.say)
            lines = [Message("tests.about", title=offer.title, rules=rules), Message("tests.how")]
            if offer.minutes:
                lines.append(Message("tests.clock_runs" if task.saved else "tests.clock_starts"))
            fields = [Field("code", "tests.start_code")] if task.needs_code else []
            actions: list[Action] = [("course.go_on" if task.saved else "tests.begin", begin)]
            return Dialogue("tests.title", lines, actions, fields, draft, cancel=self._session.go_home)(look)

        self._session.show(page)

    def _sit(self, taking: Taking) -> None:
        self._under_way = taking, ExamState(taking.first, is_test=True, may_calculate=taking.may_calculate)
        self.clock.start()
        self.news.start()
        self._read_the_clock()
        self._go_to(taking.first.current)

    def _go_to(self, position: int) -> None:
        if self._under_way and not self._tasks.waiting:
            state, window = self._under_way[1], self._session.window
            state.go_to(position)
            self._save()
            actions = ExamActions(self._save, self._go_to, self._hand_in, window.redraw)
            window.turn_page(partial(ExamPage, state=state, actions=actions))

    def _save(self) -> None:
        """Whatever is latest when the job runs, so that a retry cannot bring back an old answer."""
        if self._under_way:
            taking, state = self._under_way
            self._tasks.in_background(lambda: taking.save(state.sitting))

    def _read_the_clock(self) -> float | None:
        assert self._under_way
        taking, state = self._under_way
        if (left := taking.seconds_left) is not None:
            state.sitting = replace(state.sitting, seconds=ceil(left))
        return left

    def _tick(self) -> None:
        if (left := self._read_the_clock()) is not None and left <= 0:
            self._hand_in("time_up")

    def _ask_for_news(self) -> None:
        def heard(is_open: bool) -> None:
            if not is_open and self._under_way is under_way and not self._tasks.waiting:
                self.leave()
                self._tell(Message("tests.stage.closed"))

        if (under_way := self._under_way) and self._tasks.idle and not self._session.window.problem:
            self._tasks.in_background(under_way[0].is_open, heard)

    def _hand_in(self, stage: str = "handed_in") -> None:
        def handed_in(has_arrived: bool) -> None:
            self.leave()
            self._tasks.discard_keys()  # they were meant for a question
            self._tell(
                Message(f"tests.stage.{stage}"), Message("tests.arrived" if has_arrived else "tests.unsent")
            )

        if self._under_way and not self._tasks.waiting:
            taking, state = self._under_way
            self.clock.stop()
            self._tasks.wait_for(partial(taking.hand_in, state.sitting), handed_in)

    def _tell(self, *lines: Message) -> None:
        self._session.show(Dialogue("tests.title", lines, [("tests.to_today", self._session.go_home)]))

    def _show_result(self, offer: Offer, found: Corrections) -> None:
        session, back = self._session, partial(self._show_result, offer, found)
        read = partial(reread, session, partial(self._tests.corrected, found), 0, back, "exam.back")
        actions: list[Action] = [("tests.reread", read), ("tests.to_today", session.go_home)]
        session.show(
            lambda look: Dialogue("tests.corrections", _result(offer, found, look.say), actions)(look)
        )


def _result(offer: Offer, found: Corrections, say: Messages) -> list[Message]:
    points, mark = points_text(found.points, say), points_text(found.mark, say)
    lines = [Message("tests.named", title=offer.title), Message("tests.result", points=points, mark=mark)]
    if found.void:
        numbers = listed([str(at + 1) for at in found.void], say("feedback.and"))
        lines.append(Message("marks.voided", count=len(found.void), numbers=numbers))
    return [*lines, Message("tests.teachers_order")]
