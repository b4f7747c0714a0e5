"""A grid with a few letters in it is mirrored, turned and slid."""

from collections.abc import Callable
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State
from tutor.games.execution.squares import place
from tutor.games.execution.writing import rules_of, written_grids
from tutor.games.game import Execution, Step

# Where a row and a column go, given the number of the last. All count from 0.
MOVES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "clockwise": lambda row, column, last: (column, last - row),
    "anticlockwise": lambda row, column, last: (last - column, row),
    "transpose": lambda row, column, last: (column, row),
    "right": lambda row, column, last: (row, (column + 1) % (last + 1)),
    "down": lambda row, column, last: ((row + 1) % (last + 1), column),
}
_BY_RULE = {
    "mirrors": ("mirror", "flip"),
    "turns": ("clockwise", "anticlockwise"),
    "transpose": ("transpose",),
    "slides": ("right", "down"),
}
# The size, the letters, and the rule of each step.
_LEVELS = (
    (3, "ABC", ("mirrors",)),
    (3, "ABCD", ("mirrors", "turns")),
    (4, "ABCD", ("mirrors", "turns", "transpose")),
    (4, "ABCDE", ("mirrors", "turns", "transpose", "slides", "turns")),
)


def moved(state: State, size: int, move: str) -> State:
    laid = {MOVES[move](*divmod(cell, size), size - 1): value for cell, value in enumerate(state)}
    return tuple(laid[divmod(cell, size)] for cell in range(len(state)))


def generate(level: int, rng: Random, say: Messages) -> Execution:
    size, letters, rules = _LEVELS[level]
    while True:
        states = [tuple(rng.sample([*letters, *[EMPTY] * (size**2 - len(letters))], size**2))]
        moves = [rng.choice(_BY_RULE[rule]) for rule in rng.sample(rules, len(rules))]
        for move in moves:
            states.append(moved(states[-1], size, move))
        if len(set(states)) == len(states):
            break
    steps = tuple(_step(size, *parts, say) for parts in zip(moves, states, states[1:], strict=False))
    return Execution(
        rules_of("matrix", ("letters", *dict.fromkeys(rules)), say),
        (),
        Board("grid", (Cell(tuple(letters)),) * size**2, size),
        states[0],
        written_grids([say("execution.dot_legend")], states[0], size, steps, say),
        steps,
        rewritten=True,
    )


def _step(size: int, move: str, before: State, after: State, say: Messages) -> Step:
    reasons = dict.fromkeys(range(len(after)), say("execution.matrix.none"))
    for letter in filter(None, before):
        old, new = before.index(letter), after.index(letter)
        key = "execution.matrix.stays" if old == new else "execution.matrix.goes"
        reasons[new] = say(key, letter=letter, old=place(old, size, say), new=place(new, size, say))
    rule = f"{say(f'execution.matrix.does.{move}', size=size)} {reasons[after.index('A')]}"
    return Step(say(f"execution.matrix.move.{move}"), after, rule, reasons)
