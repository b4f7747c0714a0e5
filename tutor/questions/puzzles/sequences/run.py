"""A sequence with its rule, and the feedback that draws the rule between its terms."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from tutor.model.feedback import Block, Feedback, Remark
from tutor.model.question import Line, Passage
from tutor.model.value_pictures import Chain, Term, Verdict
from tutor.questions.kit.options import drawn, explained
from tutor.questions.kit.posing import Problem, Slip
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.rules import require_one_way_on

_TELL_THE_RULE = (
    *("added-not-multiplied", "factor-repeated", "wrong-turn", "product-as-sum", "wrong-terms-added"),
    *("other-strand", "other-strands-step", "from-the-last-term", "offset-forgotten", "operations-swapped"),
    *("step-as-term", "wrong-direction", "term-skipped"),
)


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


@dataclass(frozen=True)
class Run:
    """`words` has the messages `rule`, `look` and `next`. The last term of `strand` is the key."""

    words: Words
    strand: Strand
    slips: Sequence[Slip] = ()
    between: Strand | None = (
        None  # another sequence, whose terms alternate with these and end just before the key
    )

    by_differences: bool = False  # they are the quick way, though the notes show the terms' own form
    adds_terms: bool = False  # each term is a sum of earlier ones, so no single step tells anything

    @property
    def given(self) -> list[int]:
        own = self.strand.terms[:-1]
        if self.between is None:
            return own
        others = self.between.terms
        early = len(others) - len(own)
        return [*others[:early], *(term for pair in zip(own, others[early:], strict=True) for term in pair)]

    def problem(
        self, lead: str, stem: str, show: Callable[[int], str] = str, note: Callable[[int], str] = no_note
    ) -> Problem:
        words, (*_, before, key) = self.words, self.strand.terms
        require_one_way_on(self.given, key)

        def pictures(value: int) -> list[Chain]:
            if self.between is None:
                return [self.strand.ending_in(words, words.of_topic("chain"), value, show, note)]
            titles = words.of_topic("odd_places"), words.of_topic("even_places")
            own = len(self.given) % 2
            other = self.between.drawn(titles[1 - own], show, note)
            return [other, self.strand.ending_in(words, titles[own], value, show, note)]

        def said(message: str, value: int) -> str:
            step = self.strand.moves[-1] if value == key else self.strand.moves[-1].bent(before, value)
            if value == key and self.strand.notes and not self.by_differences:
                return words.of_topic("next_term", sum=self.strand.notes[-1], value=show(value))
            if value != key and step in self.strand.moves:
                message = "out_of_turn"
            return words.of_topic(message, before=show(before), value=show(value), step=step)

        def refute(value: int) -> Feedback:
            """The earlier steps are the rule, so they wait among the details."""
            last = self.strand.ending_in(words, words.of_topic("last"), value, show, note)
            reason = f"{said('fails', value)} {words('look')}"
            stepless = replace(last, terms=(*last.terms[:-1], Term(show(value), "?")))
            smaller, larger = sorted((value, before))
            if larger % smaller and not any(move.plus for move in self.strand.moves):
                reason = words.of_topic("no_multiple", larger=larger, smaller=smaller)
                last = stepless
            if self.adds_terms:
                reason = f"{words.of_topic('fails_among_several', value=show(value))} {words('look')}"
                last = stepless
            if self.between:
                reason = words.of_topic("fails_among_two", value=show(value))
                given = (
                    Term(show(term), "?" if at else "", note(term)) for at, term in enumerate(self.given)
                )
                last = replace(last, terms=(*given, Term(show(value), "?", note(value))))
            details: list[Block] = [Remark(words("rule")), drawn(words, *pictures(value))]
            return Feedback.of(
                "", drawn(words, without_the_rule(last, note is not no_note)), reason=reason, details=details
            )

        def retrace(value: int, slip: Slip) -> Feedback:
            why = refute(value)
            told = [Remark(words.of_topic(f"perhaps.{slip.name}"))] if slip.name in _TELL_THE_RULE else []
            return replace(why, details=(*told, *why.details))

        line = Line("", ", ".join([*map(show, self.given), "…"]))
        return Problem(
            facts=tuple(map(show, self.given)),
            story=(Passage(lead, (line,)),),
            stem=stem,
            key=key,
            slips=[*self.slips, *self._common_slips()],
            solution=explained(words, words("rule"), said("last_step", key), *pictures(key)[::-1]),
            refute=refute,
            retrace=retrace,
            hints=(words("look"), words("next")),
            steps=words.spec.level + 1,
            sensible=range(1, 4 * max(key, *self.given)),
            show=show,
            is_number=show is str,
        )

    def _common_slips(self) -> list[Slip]:
        *_, earlier, before, key = self.strand.terms
        move = self.strand.moves[-1]
        slips = [Slip("step-repeated", 2 * before - earlier)]
        if move == Move(key - before):
            slips.append(Slip("wrong-direction", before - move.plus))
        return slips
