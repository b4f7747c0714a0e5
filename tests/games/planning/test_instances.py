import json
import os
import re
import subprocess
import sys
from statistics import mean

import pytest

from tests.games.planning.samples import BY_ID, SEEDS, every_level, follow_hints, instance_of, instances
from tutor.games.game import LEVELS
from tutor.games.planning.expressions import operations

FINGERPRINT = """
from tutor.games.planning import GAMES
from tutor.base.messages import Messages
for game in GAMES:
    for level in (1, 3):
        instance = game.instance(level, 0, Messages("en"))
        print(ascii((instance.written, instance.solver.hint(instance.start))))
"""


@pytest.mark.parametrize(
    ("expression", "steps"),
    [
        ("8 − 3 − 2", [5, 3]),
        ("2 + 3 × 4", [12, 14]),
        ("8 ÷ 4 × 2", [2, 4]),
        ("2 × 3 + ( 4 − 9 ) × 2", [-5, 6, -10, -4]),
        ("3 ÷ 2 × 4", None),
        ("6 ÷ ( 2 − 2 )", None),
        ("6 + ( 7 ÷ 2 )", None),
    ],
)
def test_operations_are_done_in_the_order_of_the_rules(expression, steps):
    done = operations(expression.split())
    assert (done and [step.result for step in done]) == steps


@every_level
def test_the_board_fits_the_window_and_the_keyboard(game, level):
    for instance in instances(game, level):
        board = instance.board
        assert len(board.cells) == len(instance.start) <= 49
        assert board.layout == "tokens" or board.columns**2 == len(board.cells)
        for cell, given in zip(board.cells, instance.start, strict=True):
            assert bool(cell.choices) != bool(given)
            assert all(len(choice) == 1 for choice in cell.choices)
        assert all(clue in instance.written.problem for clue in instance.clues)


@every_level
def test_the_language_changes_only_the_words(game, level):
    english, italian = (instance_of(game, level, 0, lang) for lang in ("en", "it"))

    assert (english.start, english.written.references) == (italian.start, italian.written.references)
    assert english.rules != italian.rules
    walks = (follow_hints(instance, instance.start) for instance in (english, italian))
    for (_, one), (_, other) in zip(*walks, strict=True):
        assert (one.state, one.argument.grounds) == (other.state, other.argument.grounds)
        assert not re.search(
            r"\b(the|row|column|and|so)\b", json.dumps(other.argument.reasons), re.IGNORECASE
        )


def test_another_process_makes_the_same_instances_and_hints(capsys):
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-c", FINGERPRINT],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    exec(FINGERPRINT, {})

    assert other.stdout.count("\n") == 2 * len(BY_ID)
    assert capsys.readouterr().out == other.stdout


@pytest.mark.parametrize("game", BY_ID)
def test_each_level_has_other_rules_and_more_to_work_out(game):
    def steps(instance):
        if game == "code-breaking":
            return len(instance.clues)
        solution = instance.solver.solutions[0]
        return sum(not given and value != "x" for given, value in zip(instance.start, solution, strict=True))

    rules = [{instance_of(game, level, seed).rules for seed in SEEDS} for level in LEVELS]
    work = [mean(map(steps, instances(game, level))) for level in LEVELS]

    assert all(len(its) == 1 for its in rules)
    assert len(set.union(*rules)) == len(LEVELS)
    assert work == sorted(set(work))
