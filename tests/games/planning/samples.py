"""Instances that the tests share, and ways to play them."""

import os
from functools import cache

import pytest

from tutor.base.messages import Messages
from tutor.games.board import with_value
from tutor.games.game import LEVELS
from tutor.games.planning import GAMES

BY_ID = {game.id: game for game in GAMES}
SEEDS = range(int(os.environ.get("TUTOR_TEST_SEEDS", "2")))
every_level = pytest.mark.parametrize(
    ("game", "level"), [(game, level) for game in BY_ID for level in LEVELS]
)


@cache
def instance_of(game, level, seed, lang="en"):
    return BY_ID[game].instance(level, seed, Messages(lang))


def instances(game, level):
    return [instance_of(game, level, seed) for seed in SEEDS]


def follow_hints(instance, state):
    """Each state on the way, with the deduction that was made in it."""
    while not instance.solver.judge(state).solved:
        deduction = instance.solver.hint(state)
        yield state, deduction
        state = deduction.state


def partly_solved(instance, rng):
    solution, share = rng.choice(instance.solver.solutions), rng.uniform(0, 0.8)
    return tuple(
        given or (value if rng.random() < share else "")
        for given, value in zip(instance.start, solution, strict=True)
    )


def spoilt(instance, rng):
    """A partly solved board with one or two entries made at random."""
    state = partly_solved(instance, rng)
    for cell in rng.choices([at for at, cell in enumerate(instance.board.cells) if cell.choices], k=2):
        state = with_value(state, cell, rng.choice(instance.board.cells[cell].choices))
    return state
