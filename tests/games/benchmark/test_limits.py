"""The worst files within each limit, and just past it, under a cap on memory and time."""

import json

import pytest

from tests.capped import capped
from tests.depth import THOROUGH
from tests.games.benchmark.files import record, write_lines
from tests.llm.server import ScriptedServer
from tutor.games.benchmark.lines import MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_LINES
from tutor.games.benchmark.record_file import MAX_REFERENCE_LENGTH

MEGABYTES = 900
LONG = MAX_LINE_LENGTH - 100
FITTING = MAX_FILE_BYTES // MAX_LINE_LENGTH


def numbered(count, fields):
    return (f'{{"qid": {qid}, {fields}}}\n' for qid in range(count))


def lists(length):
    return f"[{'[],' * (length // 3)}0]"


# The lines of a file of responses, with the exit status and a part of the message.
RESPONSES = {
    "largest": lambda: (numbered(FITTING, f'"response": "{"a" * LONG}"'), 0, "25 responses"),
    "a byte more": lambda: ([" " * (MAX_FILE_BYTES + 1)], 2, "200 MB"),
    "wide letters": lambda: (numbered(FITTING, f'"response": "🙂{"a" * LONG}"'), 2, "300 MB of memory"),
    "one line": lambda: (["🙂", "a" * (MAX_FILE_BYTES - 4)], 1, "8000000"),
    "most lines": lambda: (numbered(MAX_LINES, '"response": "a"'), 0, "99999 responses"),
    "blank lines": lambda: (["\n" * MAX_FILE_BYTES], 2, "more than 100000 lines"),
    "most faults": lambda: (["{" + "x" * 2000 + "\n"] * MAX_LINES, 1, "100000 faulty lines"),
    "small lists": lambda: (numbered(FITTING, f'"response": "a", "model": {lists(LONG)}'), 2, "300 MB of"),
    "faulty small lists": lambda: (numbered(6, f'"other": {lists(LONG)}'), 1, "6 faulty lines"),
}
SLOWEST = ("small lists", "faulty small lists", "most faults", "largest")
slow = pytest.mark.skipif(not THOROUGH, reason="slow: set TUTOR_THOROUGH")


@pytest.fixture
def big(tmp_path):
    path = tmp_path / "big.jsonl"

    def write(lines):
        with path.open("w", encoding="utf-8", newline="") as file:
            file.writelines(lines)
        return path

    yield write
    path.unlink(missing_ok=True)


@pytest.fixture
def records(tmp_path):
    reference = {"answer": ["7"], "process": ["ab" * (MAX_REFERENCE_LENGTH // 2)]}
    return write_lines(tmp_path / "records.jsonl", [record(0, reference=reference)])


def games(*arguments):
    return capped("games", *arguments, "--lang", "en", megabytes=MEGABYTES, seconds=60)


@pytest.mark.parametrize("case", [case for case in RESPONSES if THOROUGH or case not in SLOWEST])
def test_responses_are_scored_or_refused(big, records, case):
    lines, status, message = RESPONSES[case]()

    done = games("score", records, big(lines))

    assert done.returncode == status and message in done.stderr


@slow
def test_the_longest_process_is_compared_with_the_longest_reference(big, records):
    response = json.dumps({"answer": ["7"], "process": ["ba" * (LONG // 2)]})

    done = games("score", records, big(numbered(1, f'"response": {json.dumps(response)}')), "--json")

    assert json.loads(done.stdout.splitlines()[0])["p_acc"] == round(100 * MAX_REFERENCE_LENGTH / LONG, 2)


@slow
def test_records_of_many_small_parts_are_refused(big, records):
    parts = json.dumps(["ab"] * (LONG // 6))

    done = games("score", big(numbered(FITTING, f'"contexts": {parts}')), records)

    assert done.returncode == 2 and "300 MB of memory" in done.stderr


def test_a_run_goes_on_from_the_largest_file(big, tmp_path):
    records = write_lines(tmp_path / "records.jsonl", [record("new")])
    output = big([*numbered(FITTING, f'"response": "{"a" * LONG}"'), '{"qid": "ne'])

    with ScriptedServer("A") as server:
        done = games("bench", records, "--endpoint", server.url, "--model", "m", "--output", output)

    assert done.returncode == 0 and "1 of 1" in done.stderr
