"""A student's play of one instance. Each action gives a new one, which is stored before it is shown."""

from dataclasses import dataclass, replace
from typing import Self

from tutor.games.board import EMPTY, State, with_value
from tutor.games.game import Argument, Execution, Instance, Planning, Step, Verdict


@dataclass(frozen=True)
class Slip:
    """The first prediction that is wrong."""

    number: int  # of the step, from 1
    step: Step
    predicted: State

    @property
    def cells(self) -> tuple[int, ...]:
        pairs = zip(self.predicted, self.step.state, strict=True)
        return tuple(cell for cell, (theirs, right) in enumerate(pairs) if theirs != right)


@dataclass(frozen=True)
class DeadEnd:
    argument: Argument


@dataclass(frozen=True)
class Hint:
    argument: Argument


@dataclass(frozen=True)
class Sound:
    """Nothing is wrong so far."""

    why: str = ""


Feedback = Slip | DeadEnd | Hint | Sound


@dataclass(frozen=True)
class Play:
    """The parts that are scored are the steps of an execution game, and the cells of a planning game."""

    instance: Instance
    entries: tuple[State, ...]  # the last is on the board; any before it are earlier predictions
    earlier: tuple[tuple[State, ...], ...] = ()  # what undoing goes back to
    feedback: Feedback | None = None
    confirmed: frozenset[int] = frozenset()  # parts that a check found right
    missed: frozenset[int] = frozenset()  # parts that a check found wrong, or that a hint gave
    answer: bool | None = None  # whether the first whole answer that was checked was right
    solved: bool = False
    checks: int = 0
    hints: int = 0

    @property
    def state(self) -> State:
        return self.entries[-1]

    @property
    def process(self) -> int:
        """In percent: the parts that were right with no correction and no hint."""
        return 100 * len(self.confirmed - self.missed) // max(1, self._parts())

    def entering(self, cell: int, value: str) -> Self:
        return self._with((*self.entries[:-1], with_value(self.state, cell, value)))

    def undone(self) -> Self:
        if not self.earlier or self.solved:
            return self
        return replace(self, entries=self.earlier[-1], earlier=self.earlier[:-1], feedback=None)

    def cleared(self) -> Self:
        raise NotImplementedError

    def checked(self) -> Self:
        raise NotImplementedError

    def hinted(self) -> Self:
        raise NotImplementedError

    def _parts(self) -> int:
        raise NotImplementedError

    def _with(self, entries: tuple[State, ...]) -> Self:
        if entries == self.entries or self.solved:
            return self
        return replace(self, entries=entries, earlier=(*self.earlier, self.entries))


@dataclass(frozen=True)
class Predicting(Play):
    instance: Execution

    @property
    def step(self) -> Step:
        return self.instance.steps[len(self.entries) - 1]

    @property
    def before(self) -> State:
        """As the student predicted it."""
        return (self.instance.start, *self.entries)[-2]

    @property
    def is_at_last_step(self) -> bool:
        return len(self.entries) == len(self.instance.steps)

    def advanced(self) -> Self:
        """To the next step, with this one unchecked."""
        if self.is_at_last_step:
            return self
        following = self._with((*self.entries, _opening(self.instance, self.state)))
        return replace(following, feedback=None)

    def cleared(self) -> Self:
        opening = _opening(self.instance, self.before)
        return replace(self._with((*self.entries[:-1], opening)), feedback=None)

    def checked(self) -> Self:
        steps, predictions = self.instance.steps, [self._as_meant(one) for one in self.entries]
        wrong = next((at for at, one in enumerate(predictions) if one != steps[at].state), None)
        last_is_right = predictions[-1] == self.step.state
        play = replace(
            self,
            checks=self.checks + 1,
            answer=last_is_right if self.answer is None and self.is_at_last_step else self.answer,
            confirmed=self.confirmed.union(range(len(predictions) if wrong is None else wrong)),
        )
        if wrong is None:
            return replace(play.advanced(), solved=self.is_at_last_step, feedback=Sound(self.step.rule))
        slip = Slip(wrong + 1, steps[wrong], predictions[wrong])
        return replace(
            play._with(tuple(predictions[: wrong + 1])), missed=self.missed | {wrong}, feedback=slip
        )

    def hinted(self) -> Self:
        """After a wrong prediction this step's rule would speak of another board, so that comes first."""
        past = zip(self.entries[:-1], self.instance.steps, strict=False)
        if any(self._as_meant(one) != step.state for one, step in past):
            return replace(self.checked(), checks=self.checks, hints=self.hints + 1, answer=self.answer)
        hint = Hint(Argument(self.step.hint or self.step.rule, (), self.step.focus))
        return replace(
            self, hints=self.hints + 1, missed=self.missed | {len(self.entries) - 1}, feedback=hint
        )

    def _parts(self) -> int:
        return len(self.instance.steps)

    def _as_meant(self, state: State) -> State:
        """A gap in a row of letters is not a mistake."""
        if not self.instance.board.is_text:
            return state
        return tuple(sorted(state, key=lambda value: value == EMPTY))


@dataclass(frozen=True)
class Solving(Play):
    instance: Planning

    def cleared(self) -> Self:
        return replace(self._with((self.instance.start,)), feedback=None)

    def checked(self) -> Self:
        return replace(self._judged(self.instance.solver.judge(self.state)), checks=self.checks + 1)

    def hinted(self) -> Self:
        """It makes the deduction too. In a dead end there is none to make, and that is the hint."""
        verdict = self.instance.solver.judge(self.state)
        if verdict.solved:
            return self.checked()
        if verdict.clash:
            return replace(self._judged(verdict), hints=self.hints + 1)
        deduction = self.instance.solver.hint(self.state)
        given = (cell for cell, value in enumerate(deduction.state) if value != self.state[cell])
        return replace(
            self._with((deduction.state,)),
            hints=self.hints + 1,
            missed=self.missed.union(given),
            feedback=Hint(deduction.argument),
        )

    def _judged(self, verdict: Verdict) -> Self:
        entered = {cell for cell, value in enumerate(self.state) if value != self.instance.start[cell]}
        return replace(
            self,
            answer=verdict.solved if self.answer is None and verdict.complete else self.answer,
            solved=verdict.solved,
            confirmed=self.confirmed | entered.difference(verdict.wrong),
            missed=self.missed.union(verdict.wrong),
            feedback=DeadEnd(verdict.clash) if verdict.clash else Sound(),
        )

    def _parts(self) -> int:
        """Once it is solved, a cell that never needed an entry, as between the queens, does not count."""
        return (
            len(self.confirmed | self.missed)
            if self.solved
            else sum(map(self.instance.board.is_open, range(len(self.state))))
        )


def begin(instance: Execution | Planning) -> Play:
    if isinstance(instance, Execution):
        return Predicting(instance, (_opening(instance, instance.start),))
    return Solving(instance, (instance.start,))


def _opening(instance: Execution, before: State) -> State:
    if not instance.rewritten:
        return before
    return tuple(EMPTY if instance.board.is_open(cell) else value for cell, value in enumerate(before))
