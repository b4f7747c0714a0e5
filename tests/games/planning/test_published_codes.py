"""LogicGame's code-breaking items, restated in the game's own kinds of clue."""

import json

import pytest

from tutor.base.messages import Messages
from tutor.games.planning.code_breaking import process_of
from tutor.games.planning.code_clues import Format, Guess, Question, code_puzzle

DIGITS = "0123456789"
ITEMS = {
    "logic_string0801_240": (
        Format(DIGITS[1:], 1),
        [Question("even", 2, yes=False), Question("greater", 4, yes=False), Question("equal", 1, yes=False)],
    ),
    "logic_string0801_180": (
        Format(DIGITS, 2),
        [Guess("67", 1, 0), Guess("71", 0, 0), Guess("64", 1, 0, "larger"), Guess("32", 0, 1)],
    ),
    "logic_string0801_185": (
        Format(DIGITS, 3),
        [Guess("738", 0, 0), Guess("870", 0, 1), Guess("206", 0, 2), Guess("682", 1, 0), Guess("614", 0, 1)],
    ),
    "logic_string0801_182": (
        Format(DIGITS, 2, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        [
            Guess("12A", 0, 1, "smaller", "wrong"),
            Guess("61H", 0, 1, "larger", "later"),
            Guess("34E", 1, 0, letter="earlier"),
            Guess("54F", 0, 0, letter="wrong"),
        ],
    ),
}


@pytest.mark.parametrize("qid", ITEMS)
def test_the_solver_gives_the_published_answer_and_process(qid, shared_data):
    records = map(json.loads, (shared_data / "logicgame-dev-en.jsonl").read_bytes().splitlines())
    published = next(record["reference"] for record in records if record["qid"] == qid)
    puzzle = code_puzzle(*ITEMS[qid], Messages("en"))

    assert ["".join(puzzle.only_solution())] == published["answer"]
    assert list(process_of(puzzle)) == [
        step if isinstance(step, str) else " ".join(step) for step in published["process"]
    ]
