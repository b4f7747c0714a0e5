"""Terms that follow from one another, and the picture with the steps between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from tutor.model.value_pictures import Chain, Term, Verdict
from tutor.questions.kit.words import Words


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


@dataclass(frozen=True)
class Move:
    """From one term to the next: multiply, divide, then add."""

    plus: int = 0
    times: int = 1
    over: int = 1

    def of(self, term: int) -> int:
        return term * self.times // self.over + self.plus

    def __str__(self) -> str:
        scale = f"×{self.times}" if self.times > 1 else f"÷{self.over}" if self.over > 1 else ""
        return f"{scale} {signed(self.plus)}".strip() if self.plus or not scale else scale

    def bent(self, before: int, after: int) -> "Move":
        """The move most like this one that leads from `before` to `after`, unless that is the rule."""
        if self.plus:
            return Move(after - before)
        if self.times > 1 and after > before and after % before == 0:
            return Move(times=after // before)
        if self.over > 1 and before > after and before % after == 0:
            return Move(over=before // after)
        return Move(after - before)


@dataclass(frozen=True)
class Strand:
    start: int
    moves: Sequence[Move]
    notes: Sequence[str] = ()  # under the terms

    @property
    def terms(self) -> list[int]:
        return list(accumulate(self.moves, lambda term, move: move.of(term), initial=self.start))

    def drawn(self, title: str, show: Callable[[int], str], note: Callable[[int], str]) -> Chain:
        steps = ["", *map(str, self.moves)]
        notes = self.notes or [note(term) for term in self.terms]
        return Chain(title, tuple(map(Term, map(show, self.terms), steps, notes)))

    def ending_in(
        self, words: Words, title: str, value: int, show: Callable[[int], str], note: Callable[[int], str]
    ) -> Chain:
        *given, last = self.drawn(title, show, note).terms
        holds = value == self.terms[-1]
        if not holds:
            last = Term(show(value), str(self.moves[-1].bent(self.terms[-2], value)), note(value))
        verdict = Verdict(holds, words.shared("follows_rule" if holds else "breaks_rule"))
        return Chain(title, (*given, last), verdict)


def without_the_rule(chain: Chain, keeps_notes: bool) -> Chain:
    """Only the last step is shown."""
    *given, last = chain.terms
    hidden = (Term(one.text, one.step and "?", one.note if keeps_notes else "") for one in given)
    return replace(chain, terms=(*hidden, last))


def adding(start: int, steps: Sequence[int]) -> Strand:
    return Strand(start, [Move(step) for step in steps])


def no_note(_term: int) -> str:
    return ""
