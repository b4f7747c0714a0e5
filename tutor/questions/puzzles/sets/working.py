"""With two sets, the sums that lead from the givens to the answer, one new quantity at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tutor.questions.puzzles.sets.quantities import (
    AB,
    ANY,
    NONE,
    ONE,
    ONLY,
    TOTAL,
    A,
    B,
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


_IDENTITIES = (
    Sum(TOTAL, plus(ANY, NONE)),
    Sum(ONE, plus(*ONLY[:2])),
    Sum(A, plus(ONLY[0], AB)),
    Sum(B, plus(ONLY[1], AB)),
    Sum(ANY, plus(A, B) + minus(AB), "twice"),
    Sum(ANY, plus(ONLY[0], B)),
    Sum(ANY, plus(ONLY[1], A)),
)


def sums_for(known: Iterable[Quantity], asked: Quantity) -> list[Sum]:
    """Those that give `asked` with the least arithmetic."""
    return _ways(_rules(), known)[asked]


def in_one_sum(known: Iterable[Quantity], wanted: Quantity) -> Terms:
    """Of known quantities alone, each used once. Empty if there is no such sum."""
    spelt: dict[Quantity, Terms] = {}
    for step in _ways(_rules(), known).get(wanted, []):
        spelt[step.quantity] = tuple(
            (factor * inner, part) for factor, one in step.terms for inner, part in spelt.get(one, plus(one))
        )
    terms = spelt.get(wanted, ())
    return terms if len({one for _, one in terms}) == len(terms) else ()


def _rules() -> list[Sum]:
    return [rule for identity in _IDENTITIES for rule in _rearranged(identity)]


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
