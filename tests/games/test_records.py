import json
from collections import Counter
from typing import get_args

import pytest

from tests.cli.running import tutor
from tutor.games.catalogue import GAMES
from tutor.games.game import Skill


def lines(*arguments, **variables):
    return [
        json.loads(line) for line in tutor("games", *arguments, "--json", **variables).stdout.splitlines()
    ]


def test_every_game_is_listed_with_its_kind_and_its_skill():
    listed = lines("list")

    assert Counter(one["kind"] for one in listed) == {"execution": 20, "planning": 12}
    assert {one["skill"] for one in listed} == set(get_args(Skill))


@pytest.mark.parametrize("lang", ["it", "en"])
def test_every_game_gives_records_that_repeat_with_their_seed(lang):
    arguments = ("generate", "--level", "1", "--count", "2", "--seed", "5", "--lang", lang)
    records = lines(*arguments, PYTHONHASHSEED="1")

    assert records == lines(*arguments, PYTHONHASHSEED="2")
    assert len({one["qid"] for one in records}) == 2 * len(GAMES)
    for record in records:
        [prompt], reference = record["contexts"], record["reference"]
        assert (record["level"], record["kind"]) == (1, GAMES[record["category"]].kind)
        assert all(word in prompt for word in ('"answer"', '"process"', "```json"))
        assert all(part and all(isinstance(one, str) for one in part) for part in reference.values())
        assert len(set(record["examples"])) == 2
        for example in record["examples"]:
            problem, solution = example.split("```json")
            assert problem.rsplit("\n", 2)[0] not in prompt
            assert json.loads(solution.strip("`")).keys() == reference.keys() == {"answer", "process"}


def test_an_unknown_game_or_level_is_a_wrong_call():
    assert tutor("games", "generate", "--game", "chess").returncode == 2
    assert tutor("games", "generate", "--game", "sudoku", "--level", "4").returncode == 2
