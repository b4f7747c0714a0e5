"""The sums of a puzzle with one answer, in words: the method, and what is wrong with another value."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.model.brevity import fitting_reason, fitting_solution
from tutor.model.feedback import Stage
from tutor.questions.puzzles.sets.explaining import filled_in
from tutor.questions.puzzles.sets.quantities import AB, ALL, PAIRS, TOTAL, Counts, Quantity, Statement, Survey
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.slips import Slip
from tutor.questions.puzzles.sets.working import Sum, check_for, sums_for

_SHORT_SUM = 3  # terms


@dataclass(frozen=True)
class Step:
    found: Quantity
    used: Sequence[Quantity]
    clause: str  # "those who grow only wheat are 21 − 9 = 12"
    jotted: str  # "“only wheat”: 21 − 9 = 12"
    why: str
    drawn: Stage  # with no text yet


class Reckoning:
    def __init__(self, scene: Scene, counts: Counts, asked: Quantity) -> None:
        self._scene, self._say, self._counts, self._asked = scene, scene.say, counts, asked
        self._givens = scene.survey.givens
        self._is_scaled = asked == TOTAL and bool(self._givens[0].base)
        self.steps = list(self._scaled() if self._is_scaled else self._steps())

    @property
    def opening(self) -> str:
        """The diagram is filled from the middle only where the middle is given."""
        given = {one.quantity for one in self._givens}
        if given >= {*PAIRS, ALL} or (AB in given and self._scene.survey.sets == 2):
            return self._say("draw.from_the_middle")
        return self._say("draw.from_outside")

    @property
    def solution(self) -> tuple[Stage, ...]:
        say, last = self._say, self.steps[-1]

        def stages(spelt_out: bool) -> Iterator[Stage]:
            yield Stage(self.opening)
            for step in self.steps:
                text = say.sentence(step.clause if spelt_out or step is last else step.jotted)
                yield replace(step.drawn, text=f"{step.why} {text}".strip())

        return fitting_solution([*stages(spelt_out)] for spelt_out in (True, False))

    @property
    def reason(self) -> str:
        return fitting_reason(self._reasons())

    def _reasons(self) -> Iterator[str]:
        say, (*earlier, last) = self._say, self.steps
        so = say("so", clause=last.clause)
        if not earlier:
            yield f"{last.why} {so}" if last.why else say("from_givens", clause=last.clause)
            return
        if surplus := next((step for step in self.steps if step.why == say("reason.thrice")), None):
            yield f"{surplus.why} {say('so', clause='; '.join(dict.fromkeys([surplus.jotted, last.jotted])))}"
        needed = [step for step in earlier if step.found in last.used]
        for steps in (earlier, needed):
            yield f"{say.sentence('; '.join(step.clause for step in steps))} {so}"
            yield f"{say('from_givens', clause='; '.join(step.jotted for step in steps))} {so}"
        results = [self._result(step.found) for step in needed]
        yield f"{say('from_givens', clause=say.listed(results))} {so}"

    def retraced(self, value: int, slip: Slip) -> str:
        """How the slip gives that value; empty where that cannot be told in one line."""
        scene, say = self._scene, self._say.knowing(amount=self._scene.amount(value))
        if slip.sum and self._is_scaled and len(slip.sum.text.split()) > 2 * _SHORT_SUM:
            return ""
        if slip.sum and self._is_scaled:
            opening = say(
                "slip.total", counted=self._givens[-1].amount, percent=slip.sum.value, sum=slip.sum.text
            )
            return f"{opening} {say(f'perhaps.{slip.name}')}"
        if slip.sum and slip.sum.text.count("(") < 2:
            return f"{say('slip.sum', sum=slip.sum.text)} {say(f'perhaps.{slip.name}')}"
        if not (slip.sum or slip.counted):
            return f"{say('slip.overlap')} {say(f'perhaps.{slip.name}')}"
        if slip.counted:
            counted = say(
                "slip.share" if scene.survey.percent else "slip.counted", those=scene.those(slip.counted)
            )
            return f"{counted} {say('slip.asked', those=scene.those(self._asked))}"
        return ""

    def refuted(self, value: int) -> tuple[str, list[Quantity]]:
        """The quickest check that the value fails, and what that works out on the way."""
        if self._is_scaled:
            return self._refuted_total(value), []
        scene, say, counts = self._scene, self._say, self._counts
        *sums, check = check_for(scene.survey.sets, [given.quantity for given in self._givens], self._asked)
        outcome = sum(
            factor * (value if one == self._asked else one.of(counts)) for factor, one in check.terms
        )
        if len(check.terms) > _SHORT_SUM or len(sums) > 1 or outcome < 0:  # nobody would check it that way
            side = say(
                "too_many" if value > self._asked.of(counts) else "too_few", amount=scene.amount(value)
            )
            return f"{side} {self.opening}", []
        failures = [
            say(
                "would_be",
                asked=name(self._asked),
                amount=scene.said(value),
                those=name(check.quantity),
                sum=scene.sum(check.terms, lambda one: value if one == self._asked else one.of(counts)),
                actual=scene.said(check.quantity.of(counts)),
            )
            for name in (scene.those, scene.those_in)
        ]
        used = [check.quantity, *(quantity for _, quantity in check.terms)]
        steps = [*self._shares(used), *(self._step(one, []) for one in sums if one.quantity in used)]
        leads = [""]
        if steps:
            leads = [
                say.sentence("; ".join(step.clause for step in steps)),
                say("from_givens", clause="; ".join(step.jotted for step in steps)),
                say("from_givens", clause=say.listed([self._result(step.found) for step in steps])),
            ]
        found = [*(one.quantity for one in sums), *(step.found for step in steps)]
        wordings = [f"{lead} {fails}".strip() for fails in failures for lead in leads]
        return fitting_reason([*wordings, *failures]), found  # the diagram has the numbers that a lead gives

    def _refuted_total(self, value: int) -> str:
        counted, share = self._givens[-1], self.steps[-2]
        percent = 100 * counted.amount // sum(self._counts)
        fails = self._say(
            "total_fails",
            total=value,
            percent=percent,
            found=Fraction(value * percent, 100),
            actual=counted.amount,
        )
        jotted = [*(step.jotted for step in self.steps[:-2]), share.clause]
        leads = ("; ".join(jotted), "; ".join(step.jotted for step in self.steps[:-1]), share.clause)
        return fitting_reason(f"{self._say('from_givens', clause=lead)} {fails}" for lead in leads)

    def _result(self, quantity: Quantity) -> str:
        amount = self._scene.amount(quantity.of(self._counts))
        return self._say("result", name=self._scene.quoted(quantity), amount=amount)

    def _steps(self) -> Iterator[Step]:
        givens = self._givens
        sums = sums_for(self._scene.survey.sets, [given.quantity for given in givens], self._asked)
        shares = self._shares([self._asked, *(quantity for one in sums for _, quantity in one.terms)])
        yield from shares
        known = [*(given.quantity for given in givens if not given.base), *(step.found for step in shares)]
        for one in sums:
            known.append(one.quantity)
            yield self._step(one, known)

    def _shares(self, used: Sequence[Quantity]) -> list[Step]:
        """The givens that are percentages, as numbers of people."""
        counts, givens = self._counts, self._givens
        needed = {*used, *(given.base for given in givens if given.quantity in used)}
        known, steps = [given.quantity for given in givens if not given.base], []
        for given in givens:
            if given.base and given.quantity in needed:
                known.append(given.quantity)
                worked = f"{given.base.of(counts)} × {given.amount}% = {given.quantity.of(counts)}"
                steps.append(self._told(given.quantity, [given.quantity, given.base], worked, known))
        return steps

    def _step(self, one: Sum, known: Sequence[Quantity]) -> Step:
        worked = self._scene.sum(one.terms, lambda quantity: quantity.of(self._counts))
        step = self._told(one.quantity, [quantity for _, quantity in one.terms], worked, known)
        return replace(step, why=self._say(f"reason.{one.reason}") if one.reason else "")

    def _told(
        self, found: Quantity, used: Sequence[Quantity], worked: str, known: Sequence[Quantity]
    ) -> Step:
        scene, shown = self._scene, filled_in(self._counts, known)
        return Step(
            found,
            used,
            self._say("step", those=scene.those(found), sum=worked),
            f"{scene.quoted(found)} = {worked}",
            "",
            Stage("", scene.picture(shown, found), scene.described(shown)),
        )

    def _scaled(self) -> Iterator[Step]:
        """The total is unknown: work in percentages up to the one group that is counted, then scale."""
        scene, counts, total = self._scene, self._counts, sum(self._counts)
        *shares, counted = self._givens
        givens = (Statement(TOTAL, 100), *(replace(one, base=None) for one in shares))
        percentages = tuple(100 * each // total for each in counts)
        in_percent = scene.about(Survey(scene.survey.sets, givens, True))
        yield from Reckoning(in_percent, percentages, counted.quantity).steps
        text = self._say(
            "step.scale", percent=counted.quantity.of(percentages), amount=counted.amount, total=total
        )
        drawn = Stage("", scene.picture(counts, TOTAL), scene.described(counts))
        yield Step(TOTAL, [counted.quantity], text, text, "", drawn)
