"""What can be said of an order, and the arrangements in which it is true."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from itertools import combinations, pairwise, permutations
from operator import and_, or_
from typing import Literal

Kind = Literal[
    "before", "just_before", "at", "end", "next", "gap", "flanked", "opposite", "left", "order", "if",
    "inside", "between", "closer",
]  # fmt: skip
Turn = Literal["straight", "reversed", "denied"]  # A before B; B after A; B not before A
Pattern = tuple[int | None, ...]  # who is in each place; None where it is left open
Cases = int  # a set of arrangements, one bit for each


@dataclass(frozen=True)
class Fact:
    kind: Kind
    who: tuple[int, ...]
    number: int = 0  # the place for "at", the people in between for "gap", the seats for "left"
    negated: bool = False
    parts: tuple["Fact", ...] = ()  # of an "if"
    turn: Turn = field(default="straight", compare=False, repr=False)

    @property
    def denial(self) -> "Fact":
        return replace(self, negated=not self.negated)


def conditional(condition: Fact, consequence: Fact) -> Fact:
    return Fact("if", people_in([condition, consequence]), parts=(condition, consequence))


def people_in(facts: Iterable[Fact]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(person for fact in facts for person in fact.who))


class Space:
    """Every arrangement of `size` people. Seats at a table run clockwise, which is to each sitter's left."""

    def __init__(self, size: int, ring: bool) -> None:
        self.size, self.ring = size, ring
        self.orders = list(permutations(range(size)))
        self.everything: Cases = (1 << len(self.orders)) - 1
        self.at = [[0] * size for _ in range(size)]  # by person and place
        for bit, order in enumerate(self.orders):
            for place, person in enumerate(order):
                self.at[person][place] |= 1 << bit
        self._known: dict[Fact, Cases] = {}

    def where(self, fact: Fact) -> Cases:
        if fact not in self._known:
            self._known[fact] = self._work_out(fact)
        return self._known[fact]

    def meeting(self, facts: Iterable[Fact]) -> Cases:
        return reduce(and_, map(self.where, facts), self.everything)

    def matching(self, pattern: Pattern) -> Cases:
        placed = (self.at[person][place] for place, person in enumerate(pattern) if person is not None)
        return reduce(and_, placed, self.everything)

    def in_order(self, line: Pattern) -> Cases:
        """Whoever may come in between."""
        return self.meeting(Fact("before", pair) for pair in pairwise(one for one in line if one is not None))

    def distinct(self, cases: Cases) -> Cases:
        """Turning a table changes nothing, so the first person keeps the first seat."""
        return cases & self.at[0][0] if self.ring else cases

    def listed(self, cases: Cases) -> Iterator[tuple[int, ...]]:
        cases = self.distinct(cases)
        while cases:
            lowest = cases & -cases
            yield self.orders[lowest.bit_length() - 1]
            cases ^= lowest

    def facts(self, kind: Kind) -> list[Fact]:
        """Every affirmative fact of a simple kind, once."""
        people = range(self.size)
        pairs, ordered = list(combinations(people, 2)), list(permutations(people, 2))
        match kind:
            case "at":
                return [Fact(kind, (person,), place) for person in people for place in people]
            case "end":
                return [Fact(kind, (person,)) for person in people]
            case "next" | "opposite":
                return [Fact(kind, pair) for pair in pairs if kind == "next" or self.size % 2 == 0]
            case "gap":
                return [Fact(kind, pair, between) for pair in pairs for between in (1, 2)]
            case "left":
                return [
                    Fact(kind, pair, seats) for pair in ordered for seats in (1, 2) if 2 * seats < self.size
                ]
            case "flanked" | "between":
                return [Fact(kind, (one, *pair)) for one in people for pair in pairs if one not in pair]
            case "inside" | "closer":
                return [Fact(kind, three) for three in permutations(people, 3)]
        return [Fact(kind, pair) for pair in ordered]

    def _work_out(self, fact: Fact) -> Cases:
        if fact.negated:
            return self.everything ^ self.where(fact.denial)
        if fact.kind == "if":
            return self.where(fact.parts[0].denial) | self.where(fact.parts[1])
        if fact.kind == "order":
            return self.matching(fact.who)
        ways = (
            reduce(and_, (self.at[person][place] for person, place in zip(fact.who, places, strict=True)))
            for places in permutations(range(self.size), len(fact.who))
            if self._true_at(fact, places)
        )
        return reduce(or_, ways, 0)

    def _true_at(self, fact: Fact, places: Sequence[int]) -> bool:
        first, last = places[0], places[-1]
        match fact.kind:
            case "at":
                return first == fact.number
            case "end":
                return first in (0, self.size - 1)
            case "before":
                return first < last
            case "just_before":
                return first + 1 == last
            case "inside":
                return places[1] < first < last
            case "between":
                return min(places[1:]) < first < max(places[1:])
            case "closer":
                return abs(first - places[1]) < abs(first - last)
            case "gap":
                return abs(first - last) == fact.number + 1
            case "opposite":
                return 2 * abs(first - last) == self.size
            case "left":
                return (first - last) % self.size == fact.number
        touching = (1, self.size - 1) if self.ring else (1,)
        return all(abs(first - other) in touching for other in places[1:])  # "next" and "flanked"


@cache
def space_of(size: int, ring: bool) -> Space:
    return Space(size, ring)
