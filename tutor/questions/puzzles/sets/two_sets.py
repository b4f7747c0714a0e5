"""The method with two sets: percentages into people, then the fewest sums."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.model.brevity import fitting_reason
from tutor.questions.puzzles.sets.method import Method, Step
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ANY,
    ONLY,
    TOTAL,
    A,
    B,
    Counts,
    Quantity,
    Statement,
    Survey,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.working import sums_for


@dataclass(frozen=True)
class _Found:
    quantity: Quantity
    clause: str  # "those who grow only wheat are 21 − 9 = 12"
    folded: str  # with the union's own sum in place of its number
    result: str  # the same without the sum
    why: str = ""


def with_two_sets(scene: Scene, counts: Counts, asked: Quantity) -> Method:
    is_scaled = asked == TOTAL and bool(scene.survey.givens[0].base)
    say, found = scene.say, list(_scaled(scene, counts) if is_scaled else _sums(scene, counts, asked))

    def reasons() -> Iterator[str]:
        if not found[1:]:
            yield (
                f"{found[0].why} {say('so', clause=found[0].clause)}"
                if found[0].why
                else say.sentence(found[0].clause)
            )
            return
        if found[-1].quantity in ONLY and found[-1].why and not found[2:]:
            yield f"{say.sentence(found[0].clause)} {say('reason.left', clause=found[1].clause)}"
        # To save room, the union goes inside the next sum, and then the first sums give only their results.
        folded = [replace(one, clause=one.folded) for one in found if one.quantity != ANY or one is found[-1]]
        for (*earlier, last), cut in ((found, 0), *((folded, cut) for cut in range(len(folded)))):
            clauses = [one.result if at < cut else one.clause for at, one in enumerate(earlier)]
            yield f"{say.sentence('; '.join(clauses))} {say('so', clause=last.clause)}" if clauses else ""

    steps = [Step(one.quantity, f"{one.why} {say.sentence(one.clause)}".strip()) for one in found]
    return Method(steps, fitting_reason(reasons()), say("advice.two"))


def _sums(scene: Scene, counts: Counts, asked: Quantity) -> Iterator[_Found]:
    say, givens = scene.say, scene.survey.givens

    def found(quantity: Quantity, worked: str, folded: str, why: str = "") -> _Found:
        step, result = say.knowing(those=scene.those(quantity)), scene.said(quantity.of(counts))
        return _Found(
            quantity, step("step", sum=worked), step("step", sum=folded), step("step", sum=result), why
        )

    sums = sums_for([given.quantity for given in givens], asked)
    used = {asked, *(quantity for one in sums for _, quantity in one.terms)}
    used |= {given.base for given in givens if given.base and given.quantity in used}
    for given in givens:
        if given.base and given.quantity in used:
            worked = f"{given.base.of(counts)} × {given.amount}% = {given.quantity.of(counts)}"
            yield found(given.quantity, worked, worked)
    inner: dict[Quantity, str] = {}
    for one in sums:
        why = say("reason.excess" if one.quantity == AB else "reason.twice") if one.reason else ""
        if one.quantity in ONLY and {quantity for _, quantity in one.terms} in ({ANY, A}, {ANY, B}):
            why = say("reason.take_other")
        if one.quantity in ONLY and len(sums) == 1 and AB in (quantity for _, quantity in one.terms):
            why = say("reason.take_middle")
        worked, folded = (scene.sum(one.terms, lambda each: each.of(counts), spelt) for spelt in ({}, inner))
        yield found(one.quantity, worked, folded, why)
        if one.quantity == ANY:
            inner[ANY] = f"({worked.partition(' = ')[0]})"


def _scaled(scene: Scene, counts: Counts) -> Iterator[_Found]:
    """The total is unknown: work in percentages up to the one group that is counted, then scale."""
    total, (*shares, counted) = sum(counts), scene.survey.givens
    givens = (Statement(TOTAL, 100), *(replace(one, base=None) for one in shares))
    percentages = tuple(100 * each // total for each in counts)
    yield from _sums(scene.about(Survey(2, givens, True)), percentages, counted.quantity)
    clause = scene.say(
        "step.scale", percent=counted.quantity.of(percentages), amount=counted.amount, total=total
    )
    yield _Found(TOTAL, clause, clause, clause)
