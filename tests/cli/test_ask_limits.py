"""The worst questions and replies within each limit, and just past it, under a cap on memory and time."""

import gzip
import json

import pytest

from tests.capped import capped
from tests.depth import THOROUGH
from tests.llm.server import Act, ScriptedServer, says, status
from tutor.assistant.question_file import MAX_FILE_BYTES, MAX_LINES
from tutor.llm.transport import MAX_REPLY_BYTES

QUESTION = {"premises_text": ["Tom is a cat."], "conclusion_text": "Tom purrs."}
LOCKED = "asks for a key"  # so the file was read, and its first question sent
SLOWEST = (
    "most lines",
    "largest table",
    "small lists",
    "most faults",
    "thoughts",
    "drafts",
    "false starts",
    "packed",
)


def cases(names):
    return pytest.mark.parametrize("case", [name for name in names if THOROUGH or name not in SLOWEST])


def line(**fields):
    return json.dumps(QUESTION | fields, ensure_ascii=False, separators=(",", ":")) + "\n"


def filling(text):
    return text * min(MAX_FILE_BYTES // len(text.encode()), MAX_LINES)


FILES = {
    "largest": lambda: (filling(line(note="🙂" + "a" * 900_000)), LOCKED),
    "a byte more": lambda: (" " * (MAX_FILE_BYTES + 1), "50 MB"),
    "most lines": lambda: (filling(line()), LOCKED),
    "a line more": lambda: (line() * (MAX_LINES + 1), "more than 100000 lines"),
    "blank lines": lambda: ("\r" * MAX_FILE_BYTES, "more than 100000 lines"),
    "one line": lambda: ("🙂" + "a" * (MAX_FILE_BYTES - 4), "1000000"),
    "most faults": lambda: (line() + filling("x\n")[2:], LOCKED),
    "most sentences": lambda: (filling(line(premises_text=["Ab."] * 60)), "100 MB of memory"),
    "small lists": lambda: (filling(line(id=[[]] * 300_000)), "100 MB of memory"),
    "largest table": lambda: ("story,query\n" + filling(f"🙂{'a' * 100_000},b\n")[:-100_004], "query"),
}


def ask(server, path, *options):
    return capped("ask", path, "--endpoint", server.url, "--model", "m", "--lang", "en", *options, seconds=60)


@cases(FILES)
def test_a_file_is_read_or_refused(tmp_path, case):
    text, message = FILES[case]()
    (path := tmp_path / "questions").write_text(text, "utf-8", newline="")

    with ScriptedServer(status(401)) as server:
        done = ask(server, path)

    path.unlink()
    assert message in done.stderr


def packed(code):
    """A gigabyte, in a few kilobytes."""
    return Act(gzip.compress(gzip.compress(bytes(2**30), 1)), code, {"Content-Encoding": "gzip, gzip"})


ROOM = MAX_REPLY_BYTES - 200
REPLIES = {
    "largest": lambda: (says("a" * ROOM), "did not reply in the format"),
    "false starts": lambda: (says('{"a":' * (ROOM // 7)), "did not reply in the format"),
    "thoughts": lambda: (says("<think>" * (ROOM // 7)), "holds no answer"),
    "drafts": lambda: (says("", reasoning_content='{"a":1}' * (ROOM // 9)), "formulas"),
    "nested": lambda: (Act(b"[" * MAX_REPLY_BYTES), "not the reply of"),
    "a byte more": lambda: (Act(b" " * (MAX_REPLY_BYTES + 1)), "limit of 4 MB"),
    "a long error": lambda: (Act(b" " * 300 * 2**20, 400), "limit of 4 MB"),
    "packed": lambda: (packed(200), "limit of 4 MB"),
    "a packed error": lambda: (packed(400), "limit of 4 MB"),
}


@cases(REPLIES)
def test_a_reply_is_read_or_refused(tmp_path, case):
    act, message = REPLIES[case]()
    (path := tmp_path / "questions").write_text(line())

    with ScriptedServer(act) as server:
        done = ask(server, path, "--samples", 2)

    assert done.returncode == 2 and message in done.stderr
