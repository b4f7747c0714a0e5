"""Signs to put between numbers so that the expression has a given value. Any way that works is right."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.game import Planning, Reference, Verdict, Written
from tutor.games.planning.expressions import SIGNS, TIMES, Operation, operations, signed
from tutor.games.planning.judging import PuzzleSolver
from tutor.games.planning.puzzle import Clue, Puzzle
from tutor.games.planning.sign_hints import SignFinder
from tutor.games.planning.tables import Table, every_row
from tutor.games.planning.words import Words, one_of
from tutor.logic.finite import Row

MOST_ANSWERS = 4
LARGEST_TARGET, LARGEST_STEP = 60, 150
SIGN_NAMES = dict(zip(SIGNS, ("plus", "minus", "times", "divided"), strict=True))
AS_TYPED = str.maketrans("".join(SIGNS), "+-*/")


@dataclass(frozen=True)
class Level:
    gaps: int
    signs: Row
    brackets: bool = False
    every_sign: bool = False


LEVELS = (
    Level(2, SIGNS[:2]),
    Level(3, SIGNS[:3]),
    Level(4, SIGNS, brackets=True),
    Level(5, SIGNS, brackets=True, every_sign=True),
)


@dataclass(frozen=True)
class ExpressionSolver(PuzzleSolver):
    def judge(self, state: State) -> Verdict:
        """Of a whole expression that is wrong, it also says what that comes to."""
        verdict = super().judge(state)
        if not (verdict.complete and verdict.clash):
            return verdict
        say, done = self.words.say, operations(state)
        remark = (
            say("planning.make.value", value=signed(done[-1].result))
            if done
            else say("planning.make.inexact")
        )
        return replace(verdict, clash=replace(verdict.clash, reasons=(remark, *verdict.clash.reasons)))


def generate(level_number: int, rng: Random, say: Messages) -> Planning:
    level = LEVELS[level_number]
    space = every_row(level.signs, level.gaps)
    targets: list[int] = []
    while not targets:
        start = _expression(level, rng)
        workings = {signs: operations(_filled(start, signs)) for signs in space.rows}
        lawful = {signs: done for signs, done in workings.items() if done and _obeys(level, signs)}
        targets = _fair_targets(level, lawful.values())
    target = rng.choice(targets)

    gaps = tuple(at for at, token in enumerate(start) if not token)
    goal = say("planning.make.target", target=target)
    reaching = {signs for signs, done in workings.items() if done and done[-1].result == target}
    clues = [Clue(goal, Table(gaps, space, space.where(reaching.__contains__)))]
    if level.every_sign:
        obeying = space.where(lambda signs: _obeys(level, signs))
        clues.insert(0, Clue(say("planning.make.every_sign"), Table(gaps, space, obeying)))
    puzzle = Puzzle(tuple((token,) if token else level.signs for token in start), tuple(clues), start)
    solutions = puzzle.solutions(MOST_ANSWERS) or []
    labels = [str(gaps.index(at) + 1) if at in gaps else "" for at in range(len(start))]
    words = Words(say, "sign", labels)
    values = {signs: done[-1].result for signs, done in lawful.items()}
    unlawful = "planning.make.inexact_or_unused" if level.every_sign else "planning.make.always_inexact"
    finder = SignFinder(gaps, level.signs, values, target, words, unlawful)
    solver = ExpressionSolver(puzzle, solutions, words, finder.hint)

    rules = [say("planning.make.goal", signs=one_of(level.signs, say))]
    if level.brackets:
        rules += [say("planning.make.brackets"), say("planning.make.exact")]
    else:
        rules.append(say("planning.make.precedence" if TIMES in level.signs else "planning.make.in_order"))
    if level.every_sign:
        rules.append(say("planning.make.every_sign"))
    rules.append(say("planning.make.any_way"))
    cells = [Cell(level.signs if label else (), label) for label in labels]
    symbols = {sign: Symbol(say(f"planning.make.{SIGN_NAMES[sign]}")) for sign in level.signs}
    problem = say("planning.make.problem", expression=" ".join(token or "_" for token in start))
    written = Written(f"{problem}\n{goal}", say("planning.make.output"), tuple(map(_reference, solutions)))
    return Planning(
        tuple(rules), (goal,), Board("tokens", tuple(cells), symbols=symbols), start, written, solver
    )


def _expression(level: Level, rng: Random) -> State:
    tokens = [token for number in rng.sample(range(2, 10), level.gaps + 1) for token in (EMPTY, str(number))][
        1:
    ]
    if level.brackets:
        opens = 2 * rng.randrange(level.gaps)
        tokens[opens : opens + 3] = ["(", *tokens[opens : opens + 3], ")"]
    return tuple(tokens)


def _filled(start: State, signs: Row) -> State:
    unused = iter(signs)
    return tuple([token or next(unused) for token in start])


def _obeys(level: Level, signs: Row) -> bool:
    return not level.every_sign or len(set(signs)) == len(level.signs)


def _fair_targets(level: Level, workings: Iterable[list[Operation]]) -> list[int]:
    """Those with few answers, all in small numbers that are never negative, and one with the newest sign."""
    ways = defaultdict(list)
    for done in workings:
        ways[done[-1].result].append(done)
    return [
        target
        for target, its in sorted(ways.items())
        if 0 < target <= LARGEST_TARGET
        and len(its) <= MOST_ANSWERS
        and all(0 <= step.result <= LARGEST_STEP for done in its for step in done)
        and any(step.sign == level.signs[-1] for done in its for step in done)
    ]


def _reference(solution: State) -> Reference:
    process = (f"{step.left}{step.sign}{step.right}={step.result}" for step in operations(solution) or ())
    return Reference(
        ("".join(solution).translate(AS_TYPED),), tuple(line.translate(AS_TYPED) for line in process)
    )
