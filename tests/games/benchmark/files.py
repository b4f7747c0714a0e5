"""Records and responses for the tests, and the commands run on them."""

import json

from click.testing import CliRunner

from tutor.cli.main import main


def fenced(answer, process=None):
    solution = {"answer": answer} | ({} if process is None else {"process": process})
    return f"Let me think.\n```json\n{json.dumps(solution, indent=2)}\n```"


def record(qid, **fields):
    return {
        "qid": qid,
        "contexts": [f"Problem {qid}"],
        "reference": {"answer": ["7"], "process": ["ab", "cd"]},
        "level": 0,
        "examples": ["First example", "Second example"],
        "category": "sudoku",
    } | fields


def write_lines(path, items):
    path.write_text("".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items), "utf-8")
    return path


def read_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def games(*arguments):
    return CliRunner().invoke(main, ["games", *map(str, arguments)], catch_exceptions=False)


def printed(result):
    return [json.loads(line) for line in result.stdout_bytes.splitlines()]
