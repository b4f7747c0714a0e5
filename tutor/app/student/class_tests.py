"""A student's tests. Their computer has no key, so it only keeps the answers and sends them."""

import json
from collections.abc import Container
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from time import monotonic
from typing import Literal
from uuid import uuid4

from tutor.app.classes.sharing import Sharing
from tutor.app.prepared import allowed_to
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.model.class_tests import Corrections, Offer, SavedAnswers, sittings_among
from tutor.model.exam import Mark, Sitting
from tutor.model.question import Question
from tutor.store.records import CLASS, Attempt, Replay, Showing
from tutor.store.sealed.papers import secret_under, unpacked
from tutor.store.sealed.saved_answers import answers_on, save_answers
from tutor.store.sealed.student import StudentClass
from tutor.store.sealed.typed_facts import OFFERS, QUESTIONS

Stage = Literal["open", "begun", "handed_in", "time_up", "closed", "corrected"]
# Among the preferences, which no teacher sees.
_SECRET, _NOTES, _READ = "test-secret/", "test-notes/", "test-read/"
_SHORT_WAIT = 2  # seconds
_A_WRONG_CLOCK = timedelta(days=365)


class CodeNeeded(TutorError):
    def __init__(self) -> None:
        super().__init__("tests.code_needed")


@dataclass(frozen=True)
class OfferedTest:
    offer: Offer
    stage: Stage
    saved: SavedAnswers | None
    needs_code: bool
    has_news: bool  # corrections that have not been opened
    is_ahead: bool  # its period has yet to begin

    @property
    def can_be_taken(self) -> bool:
        return self.stage in ("open", "begun")

    @property
    def is_on(self) -> bool:
        return self.stage == "begun" or (self.stage == "open" and not self.is_ahead)


class ClassTests:
    def __init__(self, held: StudentClass | None, sharing: Sharing, clock: Clock) -> None:
        self._held, self._sharing, self._clock = held, sharing, clock

    def tasks(self) -> list[OfferedTest]:
        """The newest first. There are none without a card."""
        if (held := self._held) is None:
            return []
        offers = OFFERS.all(held.database, held.student_id).values()
        kept = held.store.students.preferences(held.student_id)
        return [self._task(held, one, kept) for one in reversed(offers)]

    def bring_in(self) -> None:
        """For one who has just been told that a test is there."""
        if self._held:
            self._sharing.bring_in(_SHORT_WAIT)

    def note_read(self, offer: Offer) -> None:
        assert self._held
        self._held.store.students.set_preferences(self._held.student_id, {_READ + offer.paper: "yes"})

    def with_id(self, typed: str) -> OfferedTest | None:
        return next((one for one in self.tasks() if one.offer.test == typed.strip().lower()), None)

    def take_up(self, name: str, code: str = "") -> "Taking":
        """The clock starts with the first call that succeeds."""
        held, task = self._held, self.with_id(name)
        if held is None or task is None or not task.can_be_taken:
            raise TutorError(f"tests.stage.{task.stage if task else 'closed'}")
        offer, students = task.offer, held.store.students
        secret = students.preferences(held.student_id).get(_SECRET + offer.paper, "")
        if task.needs_code:
            if not code.strip():
                raise CodeNeeded
            if not (secret := secret_under(offer.lock, code) or ""):
                raise TutorError("tests.wrong_code")
            students.set_preferences(held.student_id, {_SECRET + offer.paper: secret})
        return Taking(held, self._sharing, task, unpacked(offer.text, secret), self._clock())

    def corrected(self, corrections: Corrections) -> list[Replay]:
        """With the teacher's numbers and letters, so that the class can go over them together."""
        assert self._held
        database, now = self._held.database, self._clock()
        kept = (QUESTIONS.get(database, one, corrections.questions) for one in (CLASS, self._held.student_id))
        if (text := next(filter(None, kept), None)) is None:
            raise database.unreadable_question()
        return [_replay(*pair, now) for pair in zip(unpacked(text), corrections.choices, strict=True)]

    def _task(self, held: StudentClass, offer: Offer, kept: Container[str]) -> OfferedTest:
        saved = next(iter(sittings_among(answers_on(held.database, held.student_id, offer.paper))), None)
        now = self._clock()
        left = _seconds_left(offer, _seconds_since(saved, now), now)
        stages: dict[Stage, object] = {
            "corrected": offer.corrections,
            "handed_in": saved and saved.handed_in,
            "closed": not offer.text,
            "time_up": left is not None and left <= 0,
            "begun": saved,
            "open": True,
        }
        stage = next(stage for stage, holds in stages.items() if holds)
        needs_code = bool(offer.lock) and _SECRET + offer.paper not in kept
        has_news = stage == "corrected" and _READ + offer.paper not in kept
        return OfferedTest(
            offer, stage, saved, needs_code, has_news, bool(offer.period and now < offer.period.opens)
        )


class Taking:
    """One run. The time goes on whatever is on screen, and the computer's date is read only at the start."""

    def __init__(
        self,
        held: StudentClass,
        sharing: Sharing,
        task: OfferedTest,
        questions: list[Question],
        now: datetime,
    ) -> None:
        self._held, self._sharing, self.offer, earlier = held, sharing, task.offer, task.saved
        self.may_calculate = allowed_to(held.store, held.student_id).exam_calculator
        self._began, self._at, self._spent = monotonic(), now, _seconds_since(earlier, now)
        self._saved = SavedAnswers(
            self.offer.paper,
            str(uuid4()),
            0,
            (earlier.run, earlier.number) if earlier else None,
            earlier.started_at if earlier else now,
            self._spent,
            earlier.choices if earlier else (None,) * len(questions),
        )
        self._notes = held.store.students.preferences(held.student_id).get(_NOTES + self.offer.paper, "")
        notes = json.loads(self._notes or "{}")
        marks = [Mark.read(one) for one in notes.get("marks", ())] or [Mark()] * len(questions)
        marks = [replace(one, choice=choice) for one, choice in zip(marks, self._saved.choices, strict=True)]
        self.first = Sitting(
            self.offer.paper,
            self.offer.title,
            tuple(questions),
            (),
            tuple(marks),
            None,
            notes.get("current", 0),
            notes.get("hides_timer", False),
        )
        if earlier is None:
            self._send(self.first, handed_in=False)

    @property
    def seconds_left(self) -> float | None:
        passed = monotonic() - self._began
        return _seconds_left(self.offer, self._spent + passed, self._at + timedelta(seconds=passed))

    def is_open(self) -> bool:
        """Takes in what the teacher has said meanwhile, such as more time."""
        offer = OFFERS.get(self._held.database, self._held.student_id, self.offer.test)
        if offer is None or offer.paper != self.offer.paper or not offer.text:
            return False
        self.offer = offer
        return True

    def save(self, sitting: Sitting, *, handed_in: bool = False) -> None:
        """When it returns, the answers are on the disk."""
        if self._saved.handed_in:
            return
        if handed_in or tuple(one.choice for one in sitting.marks) != self._saved.choices:
            self._send(sitting, handed_in=handed_in)
        marks = [asdict(replace(one, choice=None)) for one in sitting.marks]
        notes = json.dumps({"marks": marks, "current": sitting.current, "hides_timer": sitting.hides_timer})
        if notes != self._notes:
            self._held.store.students.set_preferences(self._held.student_id, {_NOTES + sitting.id: notes})
            self._notes = notes

    def hand_in(self, sitting: Sitting) -> bool:
        """Whether it has reached the class."""
        self.save(sitting, handed_in=True)
        self._sharing.bring_in()
        return not self._held.has_unsent

    def _send(self, sitting: Sitting, *, handed_in: bool) -> None:
        saved = replace(
            self._saved,
            number=self._saved.number + 1,
            seconds=round(self._spent + monotonic() - self._began),
            choices=tuple(one.choice for one in sitting.marks),
            handed_in=handed_in,
        )
        save_answers(self._held.database, self._held.student_id, saved)
        self._saved = saved
        self._sharing.send_soon()


def _seconds_since(saved: SavedAnswers | None, now: datetime) -> int:
    """The start. A clock that was put back, or that is years out, gives and takes nothing."""
    if saved is None:
        return 0
    passed = now - saved.started_at
    return max(saved.seconds, round(passed.total_seconds()) if passed < _A_WRONG_CLOCK else 0)


def _seconds_left(offer: Offer, spent: float, now: datetime) -> float | None:
    by_the_timer = [60 * offer.minutes - spent] if offer.minutes else []
    by_the_period = [(offer.period.closes - now).total_seconds()] if offer.period else []
    return min([*by_the_timer, *by_the_period], default=None)


def _replay(question: Question, choice: int | None, now: datetime) -> Replay:
    tried = [] if choice is None else [(choice, question.options[choice])]
    attempts = tuple(Attempt("", "", at, one.correct, one.mistake, now, 0) for at, one in tried)
    return Replay(Showing("", "", "", "exam", question, now), attempts, (), False)
