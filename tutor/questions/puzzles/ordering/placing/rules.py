"""What can be said of places on a plan or round a table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

Kind = Literal[
    "at", "row", "column", "level", "aligned", "above", "higher", "beside",
    "same", "left", "opposite", "next", "one_of",
]  # fmt: skip
State = Mapping[int, int]  # the place of each item that has one


@dataclass(frozen=True)
class Rule:
    """In "one_of", one of the other items is `number` seats to the left of the first."""

    kind: Kind
    items: tuple[int, ...]
    number: int = 0
    negated: bool = False
    turned: bool = field(default=False, compare=False, repr=False)  # said from the other item's side

    @property
    def denial(self) -> "Rule":
        return replace(self, negated=not self.negated)


@dataclass(frozen=True)
class Room:
    """Places run row by row from the top left, or clockwise, which is to each sitter's left.

    Items are numbered layer after layer: the people, and then at a table their roles.
    """

    size: int
    columns: int = 0  # none at a table

    @property
    def items(self) -> range:
        return range(self.size * (1 if self.columns else 2))

    def mates(self, item: int) -> range:
        first = item - item % self.size
        return range(first, first + self.size)

    def free(self, item: int, state: State) -> list[int]:
        taken = {state[mate] for mate in self.mates(item) if mate in state}
        return [place for place in range(self.size) if place not in taken]

    def ways(self, rules: Sequence[Rule], state: State) -> Sequence[State]:
        """Of placing the items that the rules name and that have no place yet."""
        return _ways(self, tuple(rules), tuple(state.items()))

    def holds(self, rule: Rule, state: State) -> bool:
        places = [state[item] for item in rule.items]
        return (self._on_a_plan if self.columns else self._at_a_table)(rule, places) != rule.negated

    def _on_a_plan(self, rule: Rule, places: Sequence[int]) -> bool:
        (row, column), (other_row, other_column) = (
            divmod(places[0], self.columns),
            divmod(places[-1], self.columns),
        )
        match rule.kind:
            case "row":
                return row == rule.number
            case "column":
                return column == rule.number
            case "level":
                return row == other_row
            case "aligned":
                return column == other_column
            case "above":
                return (row + 1, column) == (other_row, other_column)
            case "higher":
                return row < other_row
            case "beside":
                return (row, column + 1) == (other_row, other_column)
        return places[0] == rule.number

    def _at_a_table(self, rule: Rule, places: Sequence[int]) -> bool:
        if rule.kind == "one_of":
            return (places[0] + rule.number) % self.size in places[1:]
        seats = (places[0] - places[1]) % self.size
        if rule.kind == "next":
            return seats in (1, self.size - 1)
        return seats == (self.size // 2 if rule.kind == "opposite" else rule.number)


@lru_cache(maxsize=256)  # a clue that is waiting its turn is tried again and again
def _ways(room: Room, rules: tuple[Rule, ...], known: tuple[tuple[int, int], ...]) -> Sequence[State]:
    if not rules:
        return [{}]
    state, rule, ways = dict(known), rules[-1], _ways(room, rules[:-1], known)
    for item in rule.items:
        if ways and item not in state and item not in ways[0]:
            ways = [{**way, item: place} for way in ways for place in room.free(item, {**state, **way})]
    return [way for way in ways if room.holds(rule, {**state, **way})]
