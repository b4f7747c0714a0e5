"""Each command picks the rows or columns of a grid that pass a test, and changes their numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State
from tutor.games.execution.squares import lanes
from tutor.games.execution.writing import all_of, rules_of, written_grids
from tutor.games.game import Execution, Step

VALUES = tuple("1234567")

TESTS: dict[str, Callable[[list[int], int], bool]] = {
    "symmetric": lambda numbers, limit: numbers == numbers[::-1],
    "repeat": lambda numbers, limit: len(set(numbers)) < len(numbers),
    "over": lambda numbers, limit: sum(numbers) > limit,
    "odd": lambda numbers, limit: sum(numbers) % 2 == 1,
}
EFFECTS: dict[str, Callable[[list[str]], list[str]]] = {
    "empty": lambda values: [EMPTY] * len(values),
    "raise": lambda values: [value and str(int(value) + 1) for value in values],
    "largest": lambda values: [EMPTY if value == max(values) else value for value in values],
    "reverse": lambda values: values[::-1],
}


@dataclass(frozen=True)
class Command:
    line: str  # "row" or "column"
    test: str
    effect: str
    limit: int

    def lines(self, size: int) -> list[list[int]]:
        return lanes(size, "left" if self.line == "row" else "up")

    def picks(self, state: State, cells: list[int]) -> bool:
        return TESTS[self.test]([int(state[cell]) for cell in cells if state[cell]], self.limit)

    def applied(self, state: State, size: int) -> State:
        changed: dict[int, str] = {}
        for cells in self.lines(size):
            if self.picks(state, cells):
                changed.update(zip(cells, EFFECTS[self.effect]([state[at] for at in cells]), strict=True))
        return tuple(changed.get(cell, value) for cell, value in enumerate(state))


_FIRST, _LAST = ("symmetric", "raise"), ("repeat", "empty")
# The size, each command's test and effect, and the rules.
_LEVELS = (
    (3, (("symmetric", "empty"),), ("pick", "symmetric")),
    (3, (_FIRST, _LAST), ("pick", "symmetric", "order")),
    (4, (_FIRST, ("over", "largest"), _LAST), ("pick", "symmetric", "order", "largest")),
    (
        4,
        (_FIRST, ("over", "largest"), ("odd", "reverse"), _LAST),
        ("pick", "symmetric", "order", "largest", "reverse"),
    ),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    size, kinds, rules = _LEVELS[level]
    while True:
        states = [tuple(rng.choices(VALUES[:-1], k=size**2))]
        lines = cycle(rng.sample(("row", "column"), 2))
        commands = [Command(next(lines), *kind, rng.randint(12, 16)) for kind in kinds]
        for one in commands:
            after = one.applied(states[-1], size)
            if after == states[-1] or all(one.picks(states[-1], cells) for cells in one.lines(size)):
                break
            states.append(after)
        else:
            break
    steps = tuple(_step(size, *parts, say) for parts in zip(commands, states, states[1:], strict=False))
    return Execution(
        rules_of("elements", rules, say),
        (),
        Board("grid", (Cell(VALUES),) * size**2, size),
        states[0],
        written_grids([say("execution.dot_legend")], states[0], size, steps, say),
        steps,
    )


def _step(size: int, command: Command, before: State, after: State, say: Messages) -> Step:
    picked: list[int] = []
    reasons: dict[int, str] = {}
    test = "sum" if command.test in ("over", "odd") else command.test
    for number, cells in enumerate(command.lines(size), 1):
        numbers, fits = [int(before[at]) for at in cells if before[at]], command.picks(before, cells)
        picked += [number] * fits
        reason = say(
            f"execution.elements.why.{test}.{'yes' if fits else 'no'}",
            line=say(f"execution.elements.{command.line}", number=number),
            total=sum(numbers),
        )
        reasons |= dict.fromkeys(cells, reason)
    move = say(
        "execution.elements.move",
        lines=say(f"execution.elements.{command.line}s"),
        test=say(f"execution.elements.test.{command.test}", limit=command.limit),
        effect=say(f"execution.elements.effect.{command.effect}"),
    )
    rule = say(f"execution.elements.picked.{command.line}", count=len(picked), numbers=all_of(picked, say))
    return Step(move, after, rule, reasons)
