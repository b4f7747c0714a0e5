"""The method with two sets: percentages into people, then the fewest sums."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tutor.model.brevity import fitting_reason
from tutor.questions.puzzles.sets.method import Method, Step
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ANY,
    NONE,
    ONE,
    ONLY,
    TOTAL,
    A,
    B,
    Counts,
    Quantity,
    Statement,
    Survey,
    Terms,
    minus,
    plus,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.working import Sum, sums_for


@dataclass(frozen=True)
class _Found:
    quantity: Quantity
    clause: str  # "the number who grow only wheat is 21 − 9 = 12"
    folded: str  # with the union's own sum in place of its number
    result: str  # the same without the sum
    sum: str = ""
    why: str = ""  # a sentence of its own
    linked: str = ""  # the clause as a sentence that also says why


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
        *earlier, last = found
        if asked == ONE and [one.quantity for one in earlier[:1]] == [ANY]:
            one, other = earlier[1:]
            do_one, do_other = scene.does(one.quantity), scene.does(other.quantity)
            each = say(
                "reason.each_only",
                one=one.sum,
                do_one=do_one,
                other=other.sum,
                do_other=do_other,
                sum=last.sum,
            )
            yield f"{say.sentence(earlier[0].clause)} {each}"
        if not earlier[1:]:
            closing = last.linked or say("so", clause=last.clause)
            if last.quantity == AB and last.why:
                closing = f"{last.why.removesuffix('.')}: {say('difference', sum=last.sum)}."
            for opening in filter(None, (earlier[0].linked, say.sentence(earlier[0].clause))):
                yield f"{opening} {closing}"
        # To save room, the union goes inside the next sum, and then the first sums give only their results.
        folded = [replace(one, clause=one.folded) for one in found if one.quantity != ANY or one is found[-1]]
        for (*earlier, last), cut in ((found, 0), *((folded, cut) for cut in range(len(folded)))):
            clauses = [one.result if at < cut else one.clause for at, one in enumerate(earlier)]
            yield f"{say.sentence(say.in_turn(clauses))} {say('so', clause=last.clause)}" if clauses else ""

    steps = [
        Step(
            one.quantity,
            f"{one.why} {say.sentence(one.clause)}" if one.why else one.linked or say.sentence(one.clause),
        )
        for one in found
    ]
    if is_scaled:
        share = _share_counted(scene, counts)
        return Method(steps, f"{share} {say.sentence(found[-1].clause)}", say("advice.two"), share)
    if any(given.base for given in scene.survey.givens):
        people, closing = _part_of_a_part(scene, counts, asked)
        return Method(steps, f"{people} {closing}", say("advice.two"), people)
    return Method(steps, fitting_reason(reasons(), say.plain), say("advice.two"))


def _part_of_a_part(scene: Scene, counts: Counts, asked: Quantity) -> tuple[str, str]:
    """A sentence that turns the two percentages into people, and one that goes on to the answer."""
    _, outer, inner, _ = scene.survey.givens
    a, b, both = (one.of(counts) for one in (A, B, AB))
    people = scene.say(
        "recounted.parts",
        size=f"{sum(counts)} × {outer.amount}% = {a}",
        part=f"{a} × {inner.amount}% = {both}",
        does=scene.does(A),
        b=scene.book("too", a=scene.phrases[1]),
    )
    sums = {
        NONE: f"{sum(counts)} − ({a} + {b} − {both})",
        ANY: f"{a} + {b} − {both}",
        ONE: f"({a} − {both}) + ({b} − {both})",
        ONLY[0]: f"{a} − {both}",
        ONLY[1]: f"{b} − {both}",
    }
    worked = f"{sums[asked]} = {asked.of(counts)}"
    return people, scene.say(f"parts.{asked.kind}", those=scene.how_many(asked), sum=worked)


def _share_counted(scene: Scene, counts: Counts) -> str:
    """In one sentence, what percentage the group that is given in people makes."""
    counted, in_percent = scene.survey.givens[-1].quantity, scene.about(Survey(2, (), True))

    def percent(one: Quantity) -> int:
        return 100 * one.of(counts) // sum(counts)

    def worked(terms: Terms) -> str:
        return in_percent.sum(terms, percent)

    return scene.say(
        f"scaled.{counted.kind}",
        union=worked(plus(A, B) + minus(AB) if counted == NONE else plus(TOTAL) + minus(NONE)),
        sum=worked(plus(A, B)),
        one=worked(plus(A) + minus(AB)),
        other=worked(plus(B) + minus(AB)),
        size=f"{percent(B)}%",
        share=f"{percent(counted)}%",
        difference=f"{percent(A) + percent(B)}% − {percent(ANY)}% = {percent(AB)}%",
        does=scene.does(counted, singular=True, briefly=True),
        does_any=scene.does(ANY, singular=True, briefly=True),
        does_other=scene.does(B, singular=True),
    )


def _sums(scene: Scene, counts: Counts, asked: Quantity) -> Iterator[_Found]:
    say, givens = scene.say, scene.survey.givens

    def found(quantity: Quantity, worked: str, folded: str) -> _Found:
        step, result = say.knowing(those=scene.how_many(quantity)), scene.said(quantity.of(counts))
        return _Found(
            quantity, step("step", sum=worked), step("step", sum=folded), step("step", sum=result), worked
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
        worked, folded = (scene.sum(one.terms, lambda each: each.of(counts), spelt) for spelt in ({}, inner))
        yield _explained(scene, counts, one, found(one.quantity, worked, folded))
        if one.quantity == ANY:
            inner[ANY] = f"({worked.partition(' = ')[0]})"


def _explained(scene: Scene, counts: Counts, one: Sum, found: _Found) -> _Found:
    """With why its terms are added or taken away."""
    say = scene.say.knowing(
        sizes=" + ".join(scene.amount(each.of(counts)) for each in (A, B)), clause=found.clause
    )
    first, last = one.terms[0][1], one.terms[-1][1]
    if one.reason and one.quantity == AB:
        return replace(found, why=say("reason.excess"))
    if one.reason and one.quantity == ANY:
        return replace(found, why=say("reason.twice"), linked=say("reason.once"))
    if one.quantity == ANY and first in ONLY and any(first == each.quantity for each in scene.survey.givens):
        return replace(found, linked=say("reason.no_overlap"))
    if one.quantity == TOTAL and last == NONE:
        return replace(found, linked=say("reason.adding"))
    if one.quantity in ONLY and last == AB:
        return replace(found, why=say("reason.take_middle", who=scene.who(first)))
    if one.quantity in ONLY and first == ANY:
        return replace(found, linked=say("reason.left", who=scene.who(last)))
    return found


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
