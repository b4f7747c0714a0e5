"""Reversi: a new disc turns every line of the other colour that it closes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.execution.squares import DIRECTIONS, STRAIGHT, WALL, place, ray, towards
from tutor.games.execution.writing import rules_of, written_grids
from tutor.games.game import Execution, Step

BLACK, WHITE = "X", "O"
OTHER = {BLACK: WHITE, WHITE: BLACK}


@dataclass(frozen=True)
class Reversi:
    size: int
    diagonals: bool = True

    def lines(self, state: State, cell: int, colour: str) -> Iterator[tuple[str, list[int], int | None]]:
        """Each run of the other colour that starts beside the cell, with the disc that closes it, if any."""
        for direction in DIRECTIONS if self.diagonals else STRAIGHT:
            cells = list(ray(cell, direction, self.size))
            if run := list(takewhile(lambda one: state[one] == OTHER[colour], cells)):
                end = next((one for one in cells[len(run) :][:1] if state[one] == colour), None)
                yield direction, run, end

    def turned(self, state: State, cell: int, colour: str) -> list[int]:
        return [one for _, run, end in self.lines(state, cell, colour) if end is not None for one in run]

    def moves(self, state: State, colour: str) -> list[int]:
        return [cell for cell, value in enumerate(state) if not value and self.turned(state, cell, colour)]

    def play(self, state: State, cell: int, colour: str) -> State:
        changed = {cell, *self.turned(state, cell, colour)}
        return tuple(colour if one in changed else value for one, value in enumerate(state))

    def to_move(self, state: State, last: str) -> str | None:
        """A player with no move passes. None once neither has one."""
        return next((colour for colour in (OTHER[last], last) if self.moves(state, colour)), None)


@dataclass(frozen=True)
class _Level:
    game: Reversi
    moves: int
    rules: tuple[str, ...]
    walls: int = 0


@dataclass(frozen=True)
class _Turn:
    before: State
    colour: str
    cell: int


_LEVELS = (
    _Level(Reversi(4, diagonals=False), 1, ("discs", "straight", "once")),
    _Level(Reversi(4), 2, ("discs", "diagonal", "once")),
    _Level(Reversi(6), 4, ("discs", "diagonal", "once", "pass")),
    _Level(Reversi(6), 6, ("discs", "diagonal", "once", "pass", "walls"), walls=3),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    plan = _LEVELS[level]
    may_pass, size = "pass" in plan.rules, plan.game.size
    turns = _stretch(plan, may_pass and rng.random() < 0.5, rng)
    steps = tuple(
        _step(plan.game, turn, at > 0 and turns[at - 1].colour == turn.colour, not may_pass, say)
        for at, turn in enumerate(turns)
    )
    start = turns[0].before
    clues = (say(f"execution.reversi.starts.{turns[0].colour}"),) if may_pass else ()
    symbols = {
        BLACK: Symbol(say("execution.reversi.disc.X"), "dark-disc"),
        WHITE: Symbol(say("execution.reversi.disc.O"), "light-disc"),
        WALL: Symbol(say("execution.wall"), "wall"),
    }
    cells = tuple(Cell() if value == WALL else Cell((BLACK, WHITE)) for value in start)
    legend = [
        say("execution.reversi.legend"),
        *([say("execution.wall_legend")] if plan.walls else []),
        *clues,
    ]
    return Execution(
        rules_of("reversi", plan.rules, say),
        clues,
        Board("grid", cells, size, symbols),
        start,
        written_grids(legend, start, size, steps, say),
        steps,
    )


def _stretch(plan: _Level, with_pass: bool, rng: Random) -> list[_Turn]:
    """Some moves out of a real game, after its opening."""
    while True:
        turns = list(_random_game(plan, rng))
        stretches = [
            stretch
            for start in range(plan.game.size - 2, len(turns) - plan.moves + 1)
            for stretch in [turns[start : start + plan.moves]]
            if any(one.colour == two.colour for one, two in pairwise(stretch)) == with_pass
        ]
        if stretches:
            return rng.choice(stretches)


def _random_game(plan: _Level, rng: Random) -> Iterator[_Turn]:
    game, size = plan.game, plan.game.size
    corner = (size // 2 - 1) * (size + 1)
    laid = {corner: WHITE, corner + 1: BLACK, corner + size: BLACK, corner + size + 1: WHITE}
    laid |= dict.fromkeys(rng.sample([one for one in range(size**2) if one not in laid], plan.walls), WALL)
    state, last = tuple(laid.get(cell, EMPTY) for cell in range(size**2)), WHITE
    while colour := game.to_move(state, last):
        cell = rng.choice(game.moves(state, colour))
        yield _Turn(state, colour, cell)
        state, last = game.play(state, cell, colour), colour


def _step(game: Reversi, turn: _Turn, after_pass: bool, named: bool, say: Messages) -> Step:
    colour, where = turn.colour, place(turn.cell, game.size, say)
    disc = say(f"execution.reversi.disc.{colour}")
    passed = [say(f"execution.reversi.passes.{OTHER[colour]}")] if after_pass else []
    reasons = {turn.cell: " ".join([*passed, say("execution.reversi.new", disc=disc)])}
    captures = []
    for direction, run, end in game.lines(turn.before, turn.cell, colour):
        if end is None:
            reasons |= dict.fromkeys(run, say("execution.reversi.open", disc=disc))
        else:
            reasons |= dict.fromkeys(run, say("execution.reversi.closed", place=place(end, game.size, say)))
            captures.append(say("execution.reversi.run", count=len(run), towards=towards(direction, say)))
    plays = say(f"execution.reversi.plays.{colour}", place=where)
    return Step(
        plays if named else say("execution.reversi.move", place=where),
        game.play(turn.before, turn.cell, colour),
        " ".join([*passed, plays, say("execution.reversi.turns", runs="; ".join(captures))]),
        reasons,
        (turn.cell,),
    )
