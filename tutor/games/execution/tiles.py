"""2048: the tiles slide as far as they can, and two equal ones that meet become their sum."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol, with_value
from tutor.games.execution.squares import STRAIGHT, WALL, lanes, place, towards
from tutor.games.execution.writing import rules_of, written_grids
from tutor.games.game import Execution, Step

VALUES = ("2", "4", "8", "16", "32", "64")


@dataclass(frozen=True)
class _Level:
    size: int
    tiles: int
    moves: int
    rules: tuple[str, ...]


_LEVELS = (
    _Level(3, 4, 1, ("slide", "join")),
    _Level(4, 7, 2, ("slide", "join", "once")),
    _Level(4, 7, 3, ("slide", "join", "once", "new")),
    _Level(4, 8, 5, ("slide", "join", "once", "new", "wall")),
)


def slide_lane(values: Sequence[str]) -> list[str]:
    """Towards its start."""
    slid: list[str] = []
    for is_wall, group in groupby(values, lambda value: value == WALL):
        stretch = list(group)
        tiles = stretch if is_wall else list(_joined([value for value in stretch if value]))
        slid += tiles + [EMPTY] * (len(stretch) - len(tiles))
    return slid


def _joined(tiles: list[str]) -> Iterator[str]:
    for value, run in groupby(tiles):
        pairs, odd = divmod(len(list(run)), 2)
        yield from [str(2 * int(value))] * pairs + [value] * odd


def slide(state: State, size: int, direction: str) -> State:
    slid: dict[int, str] = {}
    for lane in lanes(size, direction):
        slid.update(zip(lane, slide_lane([state[cell] for cell in lane]), strict=True))
    return tuple(slid[cell] for cell in range(len(state)))


def generate(level: int, rng: Random, say: Messages) -> Execution:
    plan = _LEVELS[level]
    while True:
        start = _start(plan, rng)
        steps = tuple(_steps(plan, start, rng, say))
        if len(steps) == plan.moves:
            break
    cells = tuple(Cell() if value == WALL else Cell(VALUES) for value in start)
    legend = [say("execution.dot_legend"), *([say("execution.wall_legend")] if WALL in start else [])]
    return Execution(
        rules_of("2048", plan.rules, say),
        (),
        Board("grid", cells, plan.size, {WALL: Symbol(say("execution.wall"), "wall")}),
        start,
        written_grids(legend, start, plan.size, steps, say),
        steps,
        rewritten=True,
    )


def _start(plan: _Level, rng: Random) -> State:
    values = [rng.choice(("2", "2", "2", "4", "4", "8")) for _ in range(plan.tiles)]
    values += [WALL] * ("wall" in plan.rules)
    values += [EMPTY] * (plan.size**2 - len(values))
    rng.shuffle(values)
    return tuple(values)


def _steps(plan: _Level, state: State, rng: Random, say: Messages) -> Iterator[Step]:
    """Ends early where no move would join two tiles, or where a rule not yet given would be needed."""
    for _ in range(plan.moves):
        joining = [one for one in STRAIGHT if slide(state, plan.size, one).count(EMPTY) > state.count(EMPTY)]
        if not joining:
            return
        direction = rng.choice(joining)
        crowded = any(sum(bool(state[cell]) for cell in lane) > 2 for lane in lanes(plan.size, direction))
        if crowded and "once" not in plan.rules:
            return
        step = _step(plan, state, direction, say)
        yield step
        state = step.state


def _step(plan: _Level, before: State, direction: str, say: Messages) -> Step:
    state, way = slide(before, plan.size, direction), towards(direction, say)
    kind = "row" if direction in ("left", "right") else "column"
    reasons: dict[int, str] = {}
    for number, lane in enumerate(lanes(plan.size, direction), 1):
        was, becomes = (_listed([grid[cell] for cell in sorted(lane)], say) for grid in (before, state))
        reason = say(f"execution.2048.{kind}", number=number, was=was, becomes=becomes, towards=way)
        reasons |= dict.fromkeys(lane, reason)
    rule = [say("execution.2048.joins", count=state.count(EMPTY) - before.count(EMPTY), towards=way)]
    if "new" in plan.rules:
        cell = state.index(EMPTY)
        state = with_value(state, cell, VALUES[0])
        rule.append(say("execution.2048.appears", place=place(cell, plan.size, say)))
        reasons[cell] = say("execution.2048.first_empty")
    return Step(say("execution.2048.move", towards=way), state, " ".join(rule), reasons)


def _listed(values: Sequence[str], say: Messages) -> str:
    names = {EMPTY: say("games.empty"), WALL: say("execution.wall")}
    return ", ".join(names.get(value, value) for value in values)
