"""One student's run through some questions. Every step is stored before its result is returned."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from uuid import uuid4

from tutor.app.student.bookmark import Bookmark, Purpose
from tutor.app.student.hints import GradedHint, hint_of, next_hint
from tutor.base.clock import Clock, milliseconds_between
from tutor.course.habits import REPEATED
from tutor.course.lessons.catalogue import Heading, lesson_for
from tutor.model.feedback import Feedback
from tutor.model.jottings import Jottings
from tutor.model.question import SOLUTION_SHOWN, Hint, Question
from tutor.model.selection import Presentation, Selection
from tutor.store.records import Attempt, Outcome, Replay, Showing, Student, Tally
from tutor.store.store import Store

_MISTAKES_IN_A_SUMMARY = 3
MOST_RESUMABLE = 500  # questions of a quiz, since its bookmark lists them all and is written at each

QuestionsFrom = Callable[[int, str, Presentation], Iterator[Question]]  # from a position, in a language


@dataclass(frozen=True)
class Turn:
    """A question and the choices made so far. Immutable, so that it can cross threads."""

    showing: Showing
    number: int  # from 1
    total: int
    choices: tuple[int, ...] = ()
    skipped: bool = False
    given: tuple[GradedHint, ...] = ()
    jottings: Jottings = field(default_factory=Jottings)
    revealed: bool = False  # the solution was asked for, which ends the question as a miss
    repeats_a_mistake: bool = False  # the first choice was one that the student has made before

    @classmethod
    def of(cls, replay: Replay, number: int, total: int) -> "Turn":
        given = tuple(hint_of(replay.showing.question, *hint) for hint in replay.hints_proper)
        choices = tuple(attempt.choice for attempt in replay.attempts)
        # It can be answered after a skip, if the next question could not be stored.
        skipped = replay.skipped and replay.showing.question.key not in choices and not replay.revealed
        return cls(replay.showing, number, total, choices, skipped, given, revealed=replay.revealed)

    @property
    def question(self) -> Question:
        return self.showing.question

    @property
    def solved(self) -> bool:
        return self.question.key in self.choices

    @property
    def over(self) -> bool:
        return self.solved or self.revealed

    def feedback_on(self, position: int) -> Feedback:
        return self.question.feedback_on(position, self.jottings.counted)

    @property
    def mistake(self) -> str | None:
        """Of the first choice."""
        return (
            self.question.options[self.choices[0]].mistake
            if self.choices[:1] not in ((), (self.question.key,))
            else None
        )

    @property
    def lesson(self) -> Heading | None:
        """The one that fits best. Reading it is not a hint."""
        return lesson_for(self.question.topic, self.question.template, self.mistake)

    @property
    def hints(self) -> tuple[Hint, ...]:
        return tuple(one.hint for one in self.given)

    @property
    def ruled_out(self) -> int | None:
        """The position of the option that the last grade of hint has ruled out."""
        return self.given[-1].ruled_out if self.given else None

    @property
    def next_hint(self) -> GradedHint | None:
        if self.over:
            return None
        return next_hint(self.question, self.given[-1].grade if self.given else 0, self.choices)

    @property
    def can_hint(self) -> bool:
        return self.next_hint is not None

    @property
    def outcome(self) -> Outcome:
        failed = len(self.choices) - self.solved
        return Outcome(
            self.question,
            self.showing.shown_at,
            failed,
            self.solved,
            self.skipped,
            len(self.given),
            self.revealed,
            self.showing.id,
            self.mistake,
        )


@dataclass(frozen=True)
class Summary:
    outcomes: tuple[Outcome, ...]  # of the questions that were tried, skipped or given up
    mistakes: tuple[tuple[str, int], ...] = ()  # of first attempts, with their counts, the commonest first
    quiz_id: str = ""
    purpose: Purpose = ""

    @property
    def tally(self) -> Tally:
        each = (
            Tally.of(one.first_try, one.failed_attempts, len(one.question.options)) for one in self.outcomes
        )
        return sum(each, Tally())

    @property
    def skipped(self) -> int:
        return sum(one.skipped for one in self.outcomes)

    @property
    def hinted(self) -> int:
        return sum(one.hints > 0 for one in self.outcomes)

    @property
    def missed(self) -> tuple[Outcome, ...]:
        return tuple(one for one in self.outcomes if not one.first_try)


class Quiz:
    """A step that raises has changed nothing that the student can see, and may be called again."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        student: Student,
        bookmark: Bookmark,
        questions_from: QuestionsFrom,
        lang: str,
    ) -> None:
        self._store, self._log = store, store.log
        self._clock = clock
        self._student = student
        self._bookmark = bookmark
        self._questions_from = questions_from
        self._style = (lang, bookmark.selection.presentation)
        self._total = bookmark.selection.count
        # Only the ids of earlier questions are held, so that memory does not grow with a quiz.
        self._showings = list(bookmark.showings)
        self._turn: Turn | None = None
        for replay in store.history.replays(bookmark.showings[-1:]):
            self._turn = replace(
                Turn.of(replay, len(self._showings), self._total), jottings=bookmark.jottings
            )
        self._upcoming: Iterator[Question] | None = None
        self._over = False
        self._waiting_since = clock()

    @property
    def selection(self) -> Selection:
        return self._bookmark.selection

    @property
    def bookmark(self) -> Bookmark:
        jottings = self._turn.jottings if self._turn else Jottings()
        return replace(self._bookmark, showings=tuple(self._showings), jottings=jottings)

    def begin(self) -> Turn | Summary:
        """The first question, or the one at which the quiz was left."""
        return self._turn if self._turn and not self._turn.skipped else self.advance()

    def advance(self) -> Turn | Summary:
        """The next question, or the summary after the last."""
        position = len(self._showings)
        if position == self._total:
            self._store.bookmarks.remove(self._bookmark.quiz_id)
            self._over = True
            return self.summary()
        # Put back only after success: a failed save must not use up a question.
        upcoming, self._upcoming = self._upcoming or self._questions_from(position, *self._style), None
        turn = self._show(next(upcoming), position + 1, Jottings())
        self._upcoming = upcoming
        return turn

    def answer(self, choice: int) -> Turn:
        turn = self._current
        if turn.over:
            return turn
        option, now = turn.question.options[choice], self._clock()
        taken = milliseconds_between(self._waiting_since, now)
        self._log.add_attempt(
            Attempt(str(uuid4()), turn.showing.id, choice, option.correct, option.mistake, now, taken)
        )
        self._waiting_since = now
        # A skipped question is still there to answer if the next one could not be stored.
        turn = self._turn = replace(turn, choices=(*turn.choices, choice), skipped=False)
        if len(turn.choices) == 1 and turn.mistake:
            times = self._store.history.times_made(self._student.id, turn.mistake)
            self._turn = replace(turn, repeats_a_mistake=times >= REPEATED)
        return self._current

    def hint(self) -> Turn:
        """Gives the next hint, if there is one."""
        turn = self._current
        if hint := turn.next_hint:
            self._log.add_hint(turn.showing.id, hint.grade, hint.ruled_out, self._clock())
            self._turn = replace(turn, given=(*turn.given, hint))
        return self._current

    def reveal(self) -> Turn:
        """Gives the question up for its solution. Once it is solved, that costs nothing."""
        turn = self._current
        if not turn.over:
            self._log.add_hint(turn.showing.id, SOLUTION_SHOWN, None, self._clock())
            self._turn = replace(turn, revealed=True, skipped=False)
        return self._current

    def jot(self, showing_id: str, jottings: Jottings) -> None:
        """Keeps them for when the quiz is taken up again, unless it has moved on in the meantime."""
        if self._current.showing.id == showing_id and not self._over:
            self._turn = replace(self._current, jottings=jottings)
            if self._total <= MOST_RESUMABLE:
                self._store.bookmarks.put(
                    self._student.id, "quiz", self._bookmark.quiz_id, self.bookmark.body
                )

    def skip(self) -> Turn | Summary:
        turn = self._current
        if not (turn.over or turn.skipped):
            self._log.add_skip(turn.showing.id, self._clock())
            self._turn = replace(turn, skipped=True)
        return self.advance()

    def restyle(self, lang: str, presentation: Presentation) -> Turn:
        """A question that has been tried or hinted at stays as it was shown; any other changes at once."""
        self._style, self._upcoming = (lang, presentation), None
        turn = self._current
        if not (turn.choices or turn.given or turn.skipped or turn.revealed):
            upcoming = self._questions_from(turn.number - 1, *self._style)
            if (question := next(upcoming)) != turn.question:
                same = (question.id, len(question.options)) == (turn.question.id, len(turn.question.options))
                self._show(question, turn.number, turn.jottings if same else Jottings())
            self._upcoming = upcoming
        return self._current

    def summary(self) -> Summary:
        replays = enumerate(self._store.history.replays(self._showings), 1)
        turns = [Turn.of(replay, number, self._total) for number, replay in replays]
        outcomes = tuple(turn.outcome for turn in turns if turn.choices or turn.skipped or turn.revealed)
        mistakes = Counter(turn.mistake for turn in turns if turn.mistake)
        commonest = tuple(mistakes.most_common(_MISTAKES_IN_A_SUMMARY))
        return Summary(outcomes, commonest, self._bookmark.quiz_id, self._bookmark.purpose)

    @property
    def _current(self) -> Turn:
        assert self._turn, "the quiz has not begun"
        return self._turn

    def _show(self, question: Question, number: int, jottings: Jottings) -> Turn:
        mark = self._bookmark
        showing = Showing(
            str(uuid4()), self._student.id, mark.quiz_id, mark.mode, question, self._clock(), mark.assignment
        )
        if self._total > MOST_RESUMABLE:
            self._log.add_showing(showing)
        else:
            so_far = (*self._showings[: number - 1], showing.id)
            self._log.add_showing(showing, replace(mark, showings=so_far, jottings=jottings).body)
        self._waiting_since = showing.shown_at
        self._showings[number - 1 :] = [showing.id]
        self._turn = Turn(showing, number, self._total, jottings=jottings)
        return self._turn
