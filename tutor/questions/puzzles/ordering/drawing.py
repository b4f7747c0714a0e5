"""Draws clues that are true of a hidden arrangement, and statements to offer about them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from tutor.logic.asp.programs import Ask
from tutor.questions.puzzles.ordering.arguments import is_easily_followed, is_quickly_refuted
from tutor.questions.puzzles.ordering.board import Board
from tutor.questions.puzzles.ordering.facts import Cases, Fact, Kind, Space, Turn, conditional
from tutor.questions.puzzles.ordering.scene import Scene
from tutor.questions.puzzles.ordering.slips import Slips
from tutor.questions.source import Redraw

Shape = tuple[Kind, bool]  # with whether it is negated
_MOST_DRAWS = 40
_TURNS: tuple[Turn, ...] = ("straight", "reversed", "straight", "reversed", "denied")


@cache
def _facts(space: Space, shape: Shape, ends_only: bool) -> tuple[Fact, ...]:
    kind, negated = shape
    facts = (fact.denial if negated else fact for fact in space.facts(kind))
    return tuple(one for one in facts if not (ends_only and kind == "at" and 0 < one.number < space.size - 1))


def facts_of(scene: Scene, shape: Shape) -> tuple[Fact, ...]:
    """Of a height or a score, only the greatest and the least have a name."""
    return _facts(scene.space, shape, scene.frame == "scale")


def turned(fact: Fact, rng: Random, *, roundabout: bool = False) -> Fact:
    if fact.kind not in ("before", "just_before", "left"):
        return fact
    return replace(fact, turn=rng.choice(_TURNS if roundabout and fact.kind == "before" else _TURNS[:2]))


def draw_clues(
    scene: Scene, shapes: Sequence[Shape], hidden: Cases, enough: Callable[[Board], bool]
) -> Board:
    """Adds clues until there are enough. None of them follows from the others."""
    spec, space = scene.say.spec, scene.space
    rng, board = spec.rng, Board(space, ())
    for _ in range(_MOST_DRAWS):
        shape = rng.choice(shapes)
        if shape[0] == "if":
            condition, consequence = rng.sample(facts_of(scene, ("at", False)), 2)
            apart = condition.who != consequence.who and condition.number != consequence.number
            candidates: Sequence[Fact] = [conditional(condition, consequence)] if apart else []
        else:
            candidates = facts_of(scene, shape)
        useful = [fact for fact in candidates if space.where(fact) & hidden and board.is_open(fact)]
        if not useful:
            continue
        clue = turned(rng.choice(useful), rng, roundabout=spec.level > 1)
        board = _without_repeats(Board(space, (*board.clues, clue)))
        if enough(board):
            return board
    raise Redraw


def _without_repeats(board: Board) -> Board:
    return pruned(board, lambda fewer: fewer.cases == board.cases)


def pruned(board: Board, still_good: Callable[[Board], bool]) -> Board:
    for at in reversed(range(len(board.clues))):
        if still_good(fewer := board.replacing(at)):
            board = fewer
    return board


def draw_statements(
    scene: Scene, board: Board, ask: Ask, shapes: Sequence[Shape], depth: int, wanted: Callable[[Fact], bool]
) -> list[Fact]:
    """The key is `wanted`. Whatever has to be proved takes `depth` clues if it is the key, and two if not.

    Every option draws its shape from those that could be right or wrong, so the shape is no sign of the key.
    """
    spec, space = scene.say.spec, scene.space
    rng, slips = spec.rng, Slips(board, ask)
    proves_key = ask in ("follows", "impossible")
    taken = {space.where(clue) for clue in board.clues}

    def usable(fact: Fact, is_key: bool) -> bool:
        if {space.where(fact), space.where(fact.denial)} & taken or board.fits(ask, fact) != is_key:
            return False
        if is_key and not wanted(fact):
            return False
        if is_key != proves_key:  # one arrangement explains it
            return board.is_open(fact) or (not is_key and slips.behind(fact) is not None)
        least = depth if is_key else min(2, spec.level)
        if len(board.core(fact)) < least:
            return False
        return is_easily_followed(board, fact) if is_key else is_quickly_refuted(board, fact)

    pools = {
        shape: rng.sample(facts := facts_of(scene, shape), len(facts)) for shape in dict.fromkeys(shapes)
    }

    def first(shape: Shape, is_key: bool) -> Fact | None:
        return next((fact for fact in pools[shape] if usable(fact, is_key)), None)

    fair = [shape for shape in pools if first(shape, True) and first(shape, False)]
    options: list[Fact] = []
    for is_key in (True, *[False] * (len(spec.letters) - 1)):
        option = next(filter(None, (first(shape, is_key) for shape in rng.sample(fair, len(fair)))), None)
        if option is None:
            raise Redraw
        taken.add(space.where(option))
        options.append(turned(option, rng))
    key, *others = options
    rng.shuffle(others)
    return [*others[: spec.key_at], key, *others[spec.key_at :]]
