"""The sums that lead from the givens to the answer, one new quantity at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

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
    Quantity,
    Terms,
    minus,
    plus,
)


@dataclass(frozen=True)
class Sum:
    quantity: Quantity
    terms: Terms
    reason: str = ""  # where it is more than a whole and its parts


def _identities(sets: int) -> Iterator[Sum]:
    yield Sum(TOTAL, plus(ANY, NONE))
    yield Sum(ONE, plus(*ONLY[:sets]))
    if sets == 2:
        yield from (Sum(SETS[one], plus(ONLY[one], AB)) for one in range(2))
        yield Sum(ANY, plus(*SETS[:2]) + minus(AB), "twice")
        yield Sum(ANY, plus(ONE, AB))
        return
    yield from (Sum(pair, plus(only, ALL)) for pair, only in zip(PAIRS, ONLY_PAIRS, strict=True))
    for one in range(3):
        yield Sum(SETS[one], plus(ONLY[one], *(pair for pair in ONLY_PAIRS if one in pair.sets), ALL))
    yield Sum(TWO, plus(*ONLY_PAIRS))
    yield Sum(SEVERAL, plus(TWO, ALL))
    yield Sum(ANY, plus(ONE, TWO, ALL))
    yield Sum(ANY, plus(*SETS) + minus(*PAIRS) + plus(ALL), "pairs")
    yield Sum(ANY, (*plus(*SETS), (-1, TWO), (-2, ALL)), "thrice")


def sums_for(sets: int, known: Iterable[Quantity], asked: Quantity) -> list[Sum]:
    """Those that give `asked` with the least arithmetic."""
    return _ways(_rules(sets), known)[asked]


def check_for(sets: int, known: Iterable[Quantity], asked: Quantity) -> list[Sum]:
    """The quickest test of a value for `asked`: the last sum uses it, to find what is known without it."""
    rules = _rules(sets)
    ways = _ways([rule for rule in rules if rule.quantity != asked], known)
    checks = []
    for rule in rules:
        others = [rule.quantity, *(quantity for _, quantity in rule.terms if quantity != asked)]
        if len(others) == len(rule.terms) and all(one in ways for one in others):
            checks.append([*dict.fromkeys(step for one in others for step in ways[one]), rule])

    def awkwardness(sums: Sequence[Sum]) -> tuple[bool, int, int]:
        """Nobody works a group's size out by subtracting."""
        taken_away = sum(factor < 0 for factor, _ in sums[-1].terms)
        return sums[-1].quantity in SETS and taken_away > 0, _effort(sums), taken_away

    return min(checks, key=awkwardness)


def _rules(sets: int) -> list[Sum]:
    return [rule for identity in _identities(sets) for rule in _rearranged(identity)]


def _ways(rules: Sequence[Sum], known: Iterable[Quantity]) -> dict[Quantity, list[Sum]]:
    ways: dict[Quantity, list[Sum]] = {quantity: [] for quantity in known}
    improved = True
    while improved:
        improved = False
        for rule in rules:
            if all(quantity in ways for _, quantity in rule.terms):
                way = [*dict.fromkeys(step for _, quantity in rule.terms for step in ways[quantity]), rule]
                if rule.quantity not in ways or _effort(way) < _effort(ways[rule.quantity]):
                    ways[rule.quantity], improved = way, True
    return ways


def _effort(sums: Iterable[Sum]) -> int:
    return sum(len(one.terms) for one in sums)


def _rearranged(identity: Sum) -> Iterator[Sum]:
    """Solved for each of its quantities, with what is added before what is taken away."""
    yield identity
    for sign, unknown in identity.terms:
        if abs(sign) == 1:
            others = [
                (-sign * factor, quantity) for factor, quantity in identity.terms if quantity != unknown
            ]
            terms = sorted([(sign, identity.quantity), *others], key=lambda term: term[0] < 0)
            yield Sum(unknown, tuple(terms), identity.reason)
