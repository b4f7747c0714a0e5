"""The feedback on each option of a puzzle about sets."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from tutor.model.feedback import Check, Checks, Conclusion, Feedback, Pictures, Remark, Stage, Stages
from tutor.model.question import Passage
from tutor.questions.kit.words import numbered
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.quantities import (
    TOTAL,
    Counts,
    Quantity,
    Statement,
    Survey,
    region_quantity,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.working import sums_for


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


class Explainer:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._say, self._survey = scene, scene.say, scene.survey
        self._unsaid = int(scene.survey.percent)

    def passage(self) -> Passage:
        said = self._survey.givens[self._unsaid :]
        return Passage(self._scene.lead, numbered(map(self._scene.sentence, said)))

    def positions(self, quantities: Sequence[Quantity]) -> list[int]:
        """Of the numbered givens that are about these."""
        said = self._survey.givens[self._unsaid :]
        return [at for at, given in enumerate(said) if given.quantity in quantities]

    def diagram(
        self,
        name: str,
        option: Statement,
        letter: str,
        counts: Counts,
        lead: str = "",
        stages: Sequence[Stage] = (),
    ) -> Feedback:
        """The givens and the option, held against one diagram. `name` picks the headline and conclusion."""
        say, scene = self._say, self._scene
        checks = [
            self._check("" if at < self._unsaid else str(at + 1 - self._unsaid), given, counts)
            for at, given in enumerate(self._survey.givens)
            if at >= self._unsaid or not given.holds(counts)
        ]
        if name != "misfit":
            true = option.holds(counts)
            text, verdict = (
                scene.sentence(option, as_option=name in ("bound", "counterexample")),
                say("verdict.true" if true else "verdict.false"),
            )
            checks.append(Check(letter, text, true, verdict, self._tally(option, counts), focus=True))
        return Feedback.of(
            say(name, letter=letter),
            Remark(lead),
            Pictures((scene.picture(counts, option.quantity),), (scene.described(counts),)),
            Checks(say("in_diagram"), tuple(checks)),
            Stages(tuple(stages)),
            Conclusion(say(f"{name}_so", letter=letter, amount=scene.amount(option.amount))),
        )

    def misfit(self, option: Statement, letter: str, counts: Counts) -> tuple[Feedback, str]:
        """With the reason for the third hint."""
        say, scene = self._say, self._scene
        lead = say("put_in", name=scene.quoted(option.quantity), amount=scene.amount(option.amount))
        broken = self.positions([given.quantity for given in self._survey.givens if not given.holds(counts)])
        why = say.citing("misfit_why", broken) if broken else say("misfit_total")
        return self.diagram("misfit", option, letter, counts, lead), why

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

    def working(self, asked: Quantity, counts: Counts) -> Iterator[tuple[Stage, list[Quantity]]]:
        """Each step, with the quantities that it uses."""
        say, scene, givens = self._say, self._scene, self._survey.givens
        sums = sums_for(self._survey.sets, [given.quantity for given in givens], asked)
        needed = {asked, *(quantity for one in sums for _, quantity in one.terms)}
        needed |= {given.base for given in givens if given.base and given.quantity in needed}
        known = {given.quantity for given in givens if not given.base}
        for given in givens:
            if given.base and given.quantity in needed:
                known.add(given.quantity)
                text = say(
                    "step.share",
                    name=scene.quoted(given.quantity, opening=True),
                    base=scene.quoted(given.base),
                    percent=given.amount,
                    whole=given.base.of(counts),
                    amount=given.quantity.of(counts),
                )
                yield self._stage(text, given.quantity, known, counts), [given.quantity, given.base]
        for one in sums:
            known.add(one.quantity)
            reason = say(f"reason.{one.reason}") if one.reason else ""
            result = scene.amount(one.quantity.of(counts))
            name = scene.quoted(one.quantity, opening=True)
            text = f"{reason} {name} = {scene.formula(one.terms, counts)} = {result}."
            yield self._stage(text.strip(), one.quantity, known, counts), [each for _, each in one.terms]

    def _stage(self, text: str, found: Quantity, known: set[Quantity], counts: Counts) -> Stage:
        sets = self._survey.sets
        shown = [count if region_quantity(at, sets) in known else None for at, count in enumerate(counts)]
        return Stage(text, self._scene.picture(shown, found), self._scene.described(shown))
