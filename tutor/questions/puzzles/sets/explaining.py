"""The feedback on each option of a puzzle about sets."""

from collections.abc import Collection, Sequence
from itertools import combinations

from tutor.model.feedback import Check, Checks, Feedback, Pictures, Remark
from tutor.model.question import Passage
from tutor.questions.kit.words import numbered
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.prose import prose_of
from tutor.questions.puzzles.sets.quantities import (
    TOTAL,
    Counts,
    Quantity,
    Statement,
    Survey,
    region_quantity,
)
from tutor.questions.puzzles.sets.scene import Scene


def nearest_miss(survey: Survey, option: Statement, most_broken: int = 1) -> Counts | None:
    """A diagram with the option's value in it, which breaks as few givens as it can."""
    # It is easiest to follow when the total comes out wrong, unless percentages are taken of the total.
    has_shares = any(given.base for given in survey.givens)
    suspects = list(reversed(survey.givens))
    suspects.sort(key=lambda given: (given.quantity == TOTAL) == has_shares)
    for count in range(1, most_broken + 1):
        for dropped in combinations(suspects, count):
            kept = [option, *(given for given in survey.givens if given not in dropped)]
            if counts := next(diagrams(survey, kept), None):
                return counts
    return None


def filled_in(counts: Counts, known: Collection[Quantity]) -> list[int | None]:
    sets = len(counts).bit_length() - 1
    return [count if region_quantity(at, sets) in known else None for at, count in enumerate(counts)]


class Explainer:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._say, self._survey = scene, scene.say, scene.survey
        self._unsaid = int(scene.survey.percent)

    def passage(self) -> Passage:
        said = self._survey.givens[self._unsaid :]
        return Passage(
            self._scene.lead, numbered(map(self._scene.sentence, said)), prose=prose_of(self._scene, said)
        )

    def positions(self, quantities: Sequence[Quantity]) -> list[int]:
        """Of the numbered givens that are about these."""
        said = self._survey.givens[self._unsaid :]
        return [at for at, given in enumerate(said) if given.quantity in quantities]

    def diagram(self, name: str, option: Statement, letter: str, counts: Counts, reason: str) -> Feedback:
        """With a diagram that meets the givens. `name` picks the headline."""
        say, true = self._say, option.holds(counts)
        text = self._scene.sentence(option, as_option=name in ("bound", "counterexample"))
        verdict = say("verdict.true" if true else "verdict.false")
        asked = Check(letter, text, true, verdict, self._tally(option, counts), focus=True)
        return Feedback.of(
            say(name, letter=letter),
            self._drawn(counts, option.quantity),
            reason=reason,
            details=[Checks(say("in_diagram"), (*self._checks(counts), asked))],
        )

    def misfit(
        self, option: Statement, letter: str, reason: str, shown: Pictures | None, miss: Counts
    ) -> Feedback:
        """On request, the value is put into a diagram, `miss`, which then breaks a given."""
        say, scene = self._say, self._scene
        return Feedback.of(
            say("misfit", letter=letter),
            shown,
            reason=reason,
            details=[
                Remark(
                    say("put_in", those=scene.how_many(option.quantity), amount=scene.said(option.amount))
                ),
                self._drawn(miss, option.quantity),
                Checks(say("in_diagram"), self._checks(miss)),
            ],
        )

    def sought(self, counts: Counts, known: Collection[Quantity], asked: Quantity) -> Pictures:
        """The diagram as far as it is known, with what the question asks for marked."""
        shown = filled_in(counts, known)
        return Pictures(
            (self._scene.picture(shown, asked),),
            (
                self._say(
                    "picture.whole" if asked == TOTAL else "picture.asked", those=self._scene.those(asked)
                ),
            ),
        )

    def _drawn(self, counts: Counts, marked: Quantity) -> Pictures:
        return Pictures((self._scene.picture(counts, marked),), (self._scene.described(counts),))

    def _checks(self, counts: Counts) -> tuple[Check, ...]:
        return tuple(
            self._check(
                str(at + 1 - self._unsaid) if at >= self._unsaid and self._say.spec.plain else "",
                given,
                counts,
            )
            for at, given in enumerate(self._survey.givens)
            if at >= self._unsaid or not given.holds(counts)
        )

    def _check(self, label: str, given: Statement, counts: Counts) -> Check:
        met = given.holds(counts)
        verdict = self._say("verdict.met" if met else "verdict.broken")
        return Check(
            label, self._scene.sentence(given), met, verdict, self._tally(given, counts), focus=not met
        )

    def _tally(self, statement: Statement, counts: Counts) -> str:
        parts, amount = statement.quantity.parts(counts), self._scene.amount
        tally = " = ".join(
            [" + ".join(map(amount, parts)), *([amount(sum(parts))] if len(parts) > 1 else [])]
        )
        if statement.base:
            return self._say("tally_of", tally=tally, base=statement.base.of(counts))
        return self._say("tally", tally=tally)
