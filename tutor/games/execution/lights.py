"""Lights Out: pressing a light changes it and its neighbours."""

from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.execution.squares import STRAIGHT, neighbour, place, places
from tutor.games.execution.writing import rules_of, written_grids
from tutor.games.game import Execution, Step

TWO_STATES, THREE_STATES = (EMPTY, "1"), (EMPTY, "1", "2")


@dataclass(frozen=True)
class Lights:
    size: int
    directions: tuple[str, ...] = tuple(STRAIGHT)
    wraps: bool = False
    cycle: tuple[str, ...] = TWO_STATES

    def around(self, cell: int, *, wraps: bool) -> list[int]:
        found = (neighbour(cell, direction, self.size, wraps=wraps) for direction in self.directions)
        return [one for one in found if one is not None]

    def press(self, state: State, cell: int) -> State:
        changed = {cell, *self.around(cell, wraps=self.wraps)}
        following = dict(zip(self.cycle, self.cycle[1:] + self.cycle[:1], strict=True))
        return tuple(following[value] if one in changed else value for one, value in enumerate(state))


_LEVELS = (
    (Lights(3, ("left", "right")), 1, ("two", "row", "edge")),
    (Lights(4), 3, ("two", "cross", "edge")),
    (Lights(4, wraps=True), 4, ("two", "cross", "wrap")),
    (Lights(5, wraps=True, cycle=THREE_STATES), 6, ("three", "cross", "wrap")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    game, presses, rules = _LEVELS[level]
    start = state = tuple(rng.choice(game.cycle) for _ in range(game.size**2))
    steps = []
    for cell in rng.sample(range(game.size**2), presses):
        state = game.press(state, cell)
        steps.append(_step(game, cell, state, say))
    symbols = {EMPTY: Symbol(say("execution.lights-out.off"))}
    if game.cycle == TWO_STATES:
        symbols["1"] = Symbol(say("execution.lights-out.on"), "lamp")
    legend = [say(f"execution.lights-out.legend.{rules[0]}")]
    return Execution(
        rules_of("lights-out", rules, say),
        (),
        Board("grid", (Cell(game.cycle[1:]),) * game.size**2, game.size, symbols),
        start,
        written_grids(legend, start, game.size, steps, say),
        tuple(steps),
    )


def _step(game: Lights, cell: int, state: State, say: Messages) -> Step:
    around, where = game.around(cell, wraps=game.wraps), place(cell, game.size, say)
    reasons = dict.fromkeys(around, say("execution.lights-out.across"))
    reasons |= dict.fromkeys(game.around(cell, wraps=False), say("execution.lights-out.beside"))
    reasons[cell] = say("execution.lights-out.pressed")
    others = places(sorted(around), game.size, say)
    return Step(
        say("execution.lights-out.move", place=where),
        state,
        say("execution.lights-out.changes", count=len(around), others=others),
        reasons,
        (cell,),
    )
