"""Draws the numbers of the puzzles that have one answer, and which of them are given."""

from collections.abc import Sequence
from random import Random

from tutor.questions.kit.worked import total as sum_of
from tutor.questions.puzzles.sets.exact import Riddle
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    FEWER,
    NONE,
    ONE,
    ONLY,
    ONLY_PAIRS,
    PAIRS,
    SETS,
    SEVERAL,
    TOTAL,
    TWO,
    A,
    B,
    Counts,
    Quantity,
    Statement,
    Survey,
)
from tutor.questions.puzzles.sets.slips import Slip, slips_for
from tutor.questions.source import QuestionSpec

Plan = tuple[tuple[Quantity, ...], Quantity]  # what is given, and what is asked

_TWO_SETS: dict[int, tuple[Plan, ...]] = {
    1: (
        ((TOTAL, A, B, AB), NONE),
        ((TOTAL, A, B, AB), ANY),
        ((TOTAL, A, B, AB), ONLY[0]),
        ((TOTAL, A, B, NONE), AB),
        ((A, B, AB, NONE), TOTAL),
    ),
    2: (
        ((TOTAL, A, B, NONE), ONE),
        ((TOTAL, A, B, NONE), ONLY[0]),
        ((TOTAL, A, B, NONE), ONLY[1]),
        ((TOTAL, A, B, NONE), AB),
        ((TOTAL, A, B, AB), ONE),
        ((TOTAL, ONLY[0], B, AB), NONE),
    ),
}
_THREE_SETS: dict[int, tuple[Plan, ...]] = {
    2: tuple(((TOTAL, *SETS, *PAIRS, ALL), asked) for asked in (NONE, ANY, *ONLY)),
    3: (
        *(((TOTAL, *SETS, *PAIRS, ALL), asked) for asked in (ONE, TWO)),
        ((TOTAL, *SETS, *PAIRS, NONE), ALL),
        ((*SETS, *PAIRS, ALL, NONE), TOTAL),
    ),
}


def split(whole: int, parts: int, rng: Random, unit: int = 1) -> Counts:
    """Into multiples of `unit`, none of them zero."""
    cuts = [0, *sorted(rng.sample(range(1, whole // unit), parts - 1)), whole // unit]
    return tuple(unit * (cuts[at + 1] - cuts[at]) for at in range(parts))


def stated(quantities: Sequence[Quantity], counts: Counts) -> tuple[Statement, ...]:
    return tuple(Statement(quantity, quantity.of(counts)) for quantity in quantities)


def _riddle(plan: Plan, counts: Counts, *, percent: bool = False) -> Riddle:
    known, asked = plan
    survey = Survey(len(counts).bit_length() - 1, stated(known, counts), percent)
    return Riddle(survey, counts, asked, slips_for(asked, known, counts, "%" * percent), 5 if percent else 1)


def two_groups(spec: QuestionSpec) -> Riddle:
    rng, most = spec.rng, 14 if spec.level == 1 else 35
    return _riddle(rng.choice(_TWO_SETS[spec.level]), tuple(rng.randint(2, most) for _ in range(4)))


def percentages(spec: QuestionSpec) -> Riddle:
    rng = spec.rng
    plan = rng.choice([plan for plan in _TWO_SETS[spec.level] if plan[1] != TOTAL])
    return _riddle(plan, split(100, 4, rng, 5), percent=True)


def _three_counts(rng: Random, most: int = 18) -> Counts:
    return tuple(rng.randint(2, most if region.bit_count() < 2 else most // 2) for region in range(8))


def three_groups(spec: QuestionSpec) -> Riddle:
    return _riddle(spec.rng.choice(_THREE_SETS[spec.level]), _three_counts(spec.rng))


def memberships(spec: QuestionSpec) -> Riddle:
    """No pair is given, so the diagram is not settled, but how many are in two sets is."""
    plan = (TOTAL, *SETS, ALL, NONE), spec.rng.choice((TWO, SEVERAL))
    return _riddle(plan, _three_counts(spec.rng, 8))


def at_least_two(spec: QuestionSpec) -> Riddle:
    """Everyone is in two sets or in all three."""
    rng = spec.rng
    asked = rng.choice(((ALL,), (ALL, ALL, TWO), (TWO, *ONLY_PAIRS))[spec.level - 1])
    most = 5 + 2 * spec.level
    counts = tuple(rng.randint(2, most + 2 * (region == 7)) * (region.bit_count() > 1) for region in range(8))
    everyone = sum(counts)
    confused = ONLY_PAIRS if asked in ONLY_PAIRS else (TWO, ALL)
    slips = {one.of(counts): Slip("other-region", counted=one) for one in confused}
    if asked in ONLY_PAIRS:
        both = sum_of(SETS[one].of(counts) for one in asked.sets) - everyone
        slips[int(both.value)] = Slip("middle-left-in", both)
    for value in (asked.of(counts), *(one.of(counts) for one in SETS)):  # a given would only be copied
        slips.pop(value, None)
    return Riddle(Survey(3, stated((TOTAL, *SETS, FEWER), counts)), counts, asked, slips)


def part_of_a_part(spec: QuestionSpec) -> Riddle:
    """A percentage of the total, and a percentage of that."""
    rng = spec.rng
    while True:
        total, share = (
            rng.choice((40, 60, 80, 120, 150, 200, 300)),
            rng.choice((20, 25, 30, 40, 50, 60, 75, 80)),
        )
        inner = rng.choice((10, 20, 25, 30, 40, 60, 75, 80))
        size, both = total * share // 100, total * share * inner // 10_000
        if total * share % 100 == total * share * inner % 10_000 == 0 and min(both, size - both) > 1:
            break
    only_b = rng.randint(2, total - size - 2)
    counts = (total - size - only_b, size - both, only_b, both)
    asked = rng.choice((ONLY[0], ONLY[1], NONE) if spec.level == 2 else (NONE, ONE, ANY))
    givens = (
        Statement(TOTAL, total),
        Statement(A, share, base=TOTAL),
        Statement(AB, inner, base=A),
        Statement(B, B.of(counts)),
    )
    slips = {}
    overlaps = {"percent-as-count": inner} | (
        {} if total * inner % 100 else {"wrong-base": total * inner // 100}
    )
    for name, overlap in overlaps.items():
        extra = overlap - both
        if extra and overlap <= min(size, B.of(counts)):
            slips[asked.of((counts[0] + extra, counts[1] - extra, counts[2] - extra, overlap))] = Slip(
                name, overlap=overlap
            )
    slips.pop(B.of(counts), None)  # which is simply copied from the text
    slips = {**slips, **slips_for(asked, (TOTAL, A, B, AB), counts), **slips}
    return Riddle(Survey(2, givens), counts, asked, slips, 2)


def unknown_total(spec: QuestionSpec) -> Riddle:
    """Percentages, and the size of one region."""
    rng = spec.rng
    shares, total = split(100, 4, rng, 10), rng.choice((40, 60, 80, 90, 120, 150, 180, 200, 240))
    counts = tuple(total * share // 100 for share in shares)
    known, counted = rng.choice(
        (((A, B, AB), NONE), ((A, B, NONE), AB), ((A, B, NONE), ONLY[0]), ((A, B, AB), ONE))
    )
    givens = (*(Statement(one, one.of(shares), base=TOTAL) for one in known), *stated([counted], counts))
    slips = {
        100 * counted.of(counts) // share: slip
        for share, slip in slips_for(counted, (TOTAL, *known), shares, "%").items()
        if 10 * counted.of(counts) % share == 0 and share < 100 and slip.sum and slip.name != "one-group-only"
    }
    if counted.of(counts) < counted.of(shares) != total:
        slips[counted.of(shares)] = Slip("percent-as-count")
    return Riddle(Survey(2, givens), counts, TOTAL, slips, 10)
