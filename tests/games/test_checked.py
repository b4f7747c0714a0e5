"""Every game against a checker that knows only the English prompt, over many seeds."""

import json
import os
import re
from dataclasses import asdict
from functools import cache
from random import Random

import pytest

from tests.depth import THOROUGH
from tests.games.benchmark.files import fenced, games, printed, write_lines
from tests.games.planning import oracles
from tests.games.simulators import SIMULATORS
from tutor.base.bundled import bundled
from tutor.base.messages import Messages
from tutor.games.benchmark.answers import solution_in
from tutor.games.benchmark.kinds import OURS
from tutor.games.benchmark.scoring import Accuracy, mark
from tutor.games.board import with_value
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS
from tutor.games.play import DeadEnd, Slip, begin

# Those that are slow to make, or that Z3 checks, have fewer.
SLOW = {"reversi", "sudoku", "cages", "minesweeper", "code-breaking", "queens", "self-reference"}


@cache
def instances(game):
    usual = 3 if game in SLOW else 25 if game in SIMULATORS else 6
    seeds = int(os.environ.get("TUTOR_TEST_SEEDS", 100 if THOROUGH else usual))
    return [GAMES[game].instance(level, seed, Messages("en")) for level in LEVELS for seed in range(seeds)]


def prompt_of(instance):
    return "\n".join([*instance.rules, instance.written.problem])


def solutions(game, prompt):
    return [SIMULATORS[game](prompt)[:2]] if game in SIMULATORS else oracles.solutions(game, prompt)


def corrupted(lines, rng):
    at = rng.randrange(len(lines))
    return [*lines[:at], lines[at][:-1] + ("8" if lines[at].endswith("7") else "7"), *lines[at + 1 :]]


def entered(play, state):
    for cell, value in enumerate(state):
        play = play.entering(cell, value)
    return play


def spoilt(board, state, rng):
    cell = rng.choice([at for at in range(len(state)) if board.is_open(at)])
    others = [one for one in board.cells[cell].choices or ["777"] if one != state[cell]]
    return with_value(state, cell, rng.choice(others or [""]))


def test_each_of_logicgames_kinds_has_a_game_and_each_game_a_checker():
    assert len(OURS) == len(set(OURS.values()) & set(GAMES)) == 31
    assert [GAMES[game].kind for game in OURS.values()] == ["execution"] * 19 + ["planning"] * 12
    assert {*SIMULATORS, *oracles.ORACLES} == set(GAMES)


def test_the_kinds_are_those_of_the_published_set(shared_data):
    lines = (shared_data / "logicgame-all-en.jsonl").read_bytes().splitlines()

    assert {json.loads(line)["category"] for line in lines} == set(OURS)


@pytest.mark.parametrize("game", GAMES)
def test_the_references_are_the_checkers_solutions_and_a_corrupted_one_loses_marks(game):
    rng = Random(0)
    for instance in instances(game):
        references, found = instance.written.references, solutions(game, prompt_of(instance))
        assert sorted((list(one.answer), list(one.process)) for one in references) == found, prompt_of(
            instance
        )
        assert len(references) == 1 or game == "make-the-number"

        keys = [solution_in(json.loads(json.dumps(asdict(one)))) for one in references]
        for answer, process in found:
            assert mark(keys, fenced(answer, process)).accuracy == Accuracy(True, True, 1.0)
            slipped = mark(keys, fenced(answer, corrupted(process, rng))).accuracy
            assert slipped.answer and not slipped.both and slipped.process < 1
            assert not mark(keys, fenced(corrupted(answer, rng), process)).accuracy.answer


@pytest.mark.parametrize("game", SIMULATORS)
def test_the_checkers_boards_win_and_a_corrupted_step_is_the_one_that_is_named(game):
    rng = Random(0)
    for instance in instances(game):
        states, boards = [step.state for step in instance.steps], SIMULATORS[game](prompt_of(instance)).boards
        written = ["".join(value or "." for value in state).rstrip(".") for state in states]
        assert written == [board.rstrip(".") for board in boards]

        sound, slipped, at = begin(instance), begin(instance), rng.randrange(len(states))
        for number, state in enumerate(states):
            assert state != sound.state  # or the window would take it for an Enter too many
            sound = entered(sound, state).checked()
            slipped = entered(
                slipped, spoilt(instance.board, state, rng) if number == at else state
            ).advanced()
        assert (sound.solved, sound.answer, sound.process) == (True, True, 100)
        assert isinstance(slip := slipped.checked().feedback, Slip) and slip.number == at + 1


@pytest.mark.parametrize("game", oracles.ORACLES)
def test_a_solution_wins_and_a_corrupted_cell_is_a_dead_end(game):
    rng = Random(0)
    for instance in instances(game):
        solution = rng.choice(instance.solver.solutions)
        won, wrong = entered(begin(instance), solution).checked(), spoilt(instance.board, solution, rng)
        assert (won.solved, won.answer, won.process) == (True, True, 100)
        if wrong not in instance.solver.solutions:
            lost = entered(begin(instance), wrong).checked()
            assert isinstance(lost.feedback, DeadEnd) and lost.answer is False and len(lost.missed) == 1


def test_the_checkers_score_100_through_the_commands(tmp_path):
    records = printed(games("generate", "--level", 1, "--count", 1, "--seed", 9, "--lang", "en", "--json"))
    responses = []
    for one in records:
        rules, problem, _ = one["contexts"][0].split("\n\n")
        [first, *_] = solutions(one["category"], rules.replace("\n- ", "\n") + "\n" + problem)
        responses.append({"qid": one["qid"], "response": fenced(*first)})
    files = (
        write_lines(tmp_path / "records.jsonl", records),
        write_lines(tmp_path / "replies.jsonl", responses),
    )

    lines = printed(games("score", *files, "--json"))

    assert {line["game"] for line in lines if "game" in line} == set(GAMES)
    assert all((line["a_acc"], line["p_acc"], line["ap_acc"]) == (100, 100, 100) for line in lines)


def test_the_manual_maps_each_kind_to_its_game():
    manual = (bundled("i18n").parent / "docs" / "games.md").read_text("utf-8")
    rows = re.findall(r"(?m)^\| ([^|`]+) \| [^|]+ \| `([\w-]+)` \| ([^|]+) \|$", manual)

    assert rows == [(kind, game, Messages("en")(f"games.name.{game}")) for kind, game in OURS.items()]
