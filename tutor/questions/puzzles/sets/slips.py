"""The wrong sums that students make, each with the mistake's name."""

from collections.abc import Iterator, Sequence

from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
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
)


def slips_for(asked: Quantity, known: Sequence[Quantity], counts: Counts) -> dict[int, str]:
    """By the value that each leads to. Where two lead to one value, the likelier is named."""
    two_sets = len(counts) == 4
    found = [*(_with_two if two_sets else _with_three)(asked, known, counts)]
    others = (AB, *ONLY[:2]) if two_sets else (ALL, *ONLY, TWO, SEVERAL, *ONLY_PAIRS)
    if two_sets or PAIRS[0] in known:  # otherwise most regions cannot be worked out
        unasked = [other for other in (ANY, NONE, ONE, *others) if other not in known]
        unasked += [Quantity("out", one.sets) for one in SETS[: 2 * two_sets] if asked == NONE]
    else:
        unasked = [other for other in (ANY, ONE, TWO, SEVERAL) if other not in known]
    found += [("other-region", other.of(counts)) for other in unasked]
    slips: dict[int, str] = {}
    for name, value in found:
        if value > 0 and value != asked.of(counts):
            slips.setdefault(value, name)
    return slips


def _from_union(asked: Quantity, counts: Counts, unions: dict[str, int]) -> Iterator[tuple[str, int]]:
    """Where the answer comes from how many are in at least one set, and that was miscounted."""
    for name, union in unions.items():
        if asked == ANY:
            yield name, union
        elif asked == NONE:
            yield name, TOTAL.of(counts) - union
        elif asked == TOTAL:
            yield name, union + NONE.of(counts)
    if asked == TOTAL:
        yield "outside-forgotten", ANY.of(counts)


def _with_two(asked: Quantity, known: Sequence[Quantity], counts: Counts) -> Iterator[tuple[str, int]]:
    a, b, both, none = (quantity.of(counts) for quantity in (A, B, AB, NONE))
    if AB in known and ONLY[0] not in known:
        unions = {
            "overlap-forgotten": a + b,
            "overlap-removed": a + b - 2 * both,
            "overlap-added": a + b + both,
        }
        yield from _from_union(asked, counts, unions)
    if ONLY[0] in known:
        yield from _from_union(asked, counts, {"only-overlooked": ANY.of(counts) - both})
    if asked == ONE:
        yield "exactly-as-at-least", ANY.of(counts)
        yield "overlap-forgotten", a + b
    elif asked.kind == "only":
        mine, other = (a, b) if asked == ONLY[0] else (b, a)
        yield "only-overlooked", mine
        yield "groups-subtracted", mine - other
        if AB in known:
            yield "overlap-added", mine + both
    elif asked == AB and A in known:
        yield "groups-subtracted", abs(a - b)
        yield "smaller-inside", min(a, b)
    if NONE in known and AB not in known and A in known:  # the overlap then comes out too small by `none`
        shift = {"both": -1, "only": 1, "one": 2}.get(asked.kind, 0)
        yield "outside-forgotten", asked.of(counts) + shift * none


def _with_three(asked: Quantity, known: Sequence[Quantity], counts: Counts) -> Iterator[tuple[str, int]]:
    sizes, pairs = (sum(quantity.of(counts) for quantity in each) for each in (SETS, PAIRS))
    key, triple, none = asked.of(counts), ALL.of(counts), NONE.of(counts)
    if asked in (ONE, TWO):
        yield "exactly-as-at-least", (ANY if asked == ONE else SEVERAL).of(counts)
    if PAIRS[0] not in known:
        sign = {"two": 1, "several": 1, "one": -1}[asked.kind]
        yield "triple-miscounted", key + sign * triple
        yield "triple-miscounted", key + sign * 2 * triple
        yield "outside-forgotten", key + (2 if asked == ONE else -1) * none
        return
    unions = {
        "triple-forgotten": sizes - pairs,
        "pairs-as-exact": sizes - pairs - 2 * triple,
        "overlap-forgotten": sizes,
    }
    yield from _from_union(asked, counts, unions)
    if asked == ALL:
        yield "outside-forgotten", triple + none
    elif asked.kind == "only":
        yield "only-overlooked", SETS[asked.sets[0]].of(counts)
        yield "triple-forgotten", key - triple
        yield "pairs-as-exact", key - 2 * triple
    elif asked == ONE:
        yield "triple-forgotten", key - 3 * triple
        yield "pairs-as-exact", key - 6 * triple
    elif asked == TWO:
        yield "pairs-as-exact", pairs
