import json
import sys
from xml.etree.ElementTree import parse

import pytest
from click.testing import CliRunner

from tests.exports.samples import Html
from tutor.base.errors import TutorError
from tutor.cli import export, generate
from tutor.exports import job, saving
from tutor.exports.request import Request
from tutor.model.selection import Selection
from tutor.questions.library import load_library

SELECT = ["--topic", "syllogisms", "--count", "3", "--seed", "8", "--lang", "it"]


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "out").mkdir()
    (folder / "old.pdf").write_bytes(b"last year's")
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def run(kind, output, *more):
    return CliRunner().invoke(export.command, ["--format", kind, "--output", str(output), *SELECT, *more])


def test_the_questions_are_those_of_generate(folder):
    lines = CliRunner().invoke(generate.command, [*SELECT, "--json"]).stdout.splitlines()
    assert run("moodle", folder / "q.xml").exit_code == 0

    answers = [Html(text.text).text for text in parse(folder / "q.xml").iterfind("question/answer/text")]
    assert answers == [option["text"] for line in lines for option in json.loads(line)["options"]]


def test_a_worksheet_names_its_key_and_nothing_else_is_said(folder):
    done = run("pdf", folder / "old.pdf", "--versions", "2", "--large-print")

    assert {name: data[:4] for name, data in contents(folder).items()} == dict.fromkeys(
        ("old.pdf", "old-soluzioni.pdf"), b"%PDF"
    )
    assert done.stdout == "" and done.stderr.startswith("3 domande salvate")
    assert str(folder / "old-soluzioni.pdf") in done.stderr


@pytest.mark.parametrize(
    ("kind", "name", "more", "refusal"),
    [
        ("html", "old.pdf", ["--large-print"], "export.only_for_pdf"),
        ("pdf", "old.pdf", ["--count", "1001"], "export.too_many"),
        ("pdf", "old.pdf", ["--title", "x" * 101], "export.long_title"),
        ("pdf", "old.pdf", ["--template", "nothing"], "templates.no_such_template"),
        ("moodle", "missing/q.xml", [], "common.file_unwritable"),
    ],
)
def test_a_wrong_call_writes_nothing(folder, kind, name, more, refusal):
    assert run(kind, folder / name, *more).exception.key == refusal
    assert contents(folder) == {"old.pdf": b"last year's"}


@pytest.mark.parametrize(
    ("kind", "phase"),
    [("pdf", "making"), ("pdf", "writing"), ("pdf", "solving"), ("html", "writing"), ("moodle", "writing")],
)
def test_stopping_at_any_phase_changes_no_file(folder, kind, phase):
    def watch(step):
        if (step.phase, step.done) == (phase, 2):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        job.export(load_library(), Request(kind, folder / "old.pdf", Selection(count=2, seed=1), "en"), watch)
    assert contents(folder) == {"old.pdf": b"last year's"}


def test_a_key_that_cannot_be_saved_takes_the_new_worksheet_with_it(folder):
    files = [(folder / name, b"new") for name in ("old.pdf", "fresh.pdf", "missing/key.pdf")]
    with pytest.raises(TutorError, match="key"):
        saving.save_together(files)
    assert contents(folder) == {"old.pdf": b"last year's"}


def test_a_terminal_shows_progress_and_ctrl_c_cancels(folder):
    pexpect = pytest.importorskip("pexpect", reason="needs a pseudo-terminal; Wine's obeys no escape codes")
    program = "from tutor.cli.export import command; command()"
    arguments = ["--format", "pdf", "--output", str(folder / "old.pdf"), "--count", "1000", "--lang", "en"]
    with pexpect.spawn(sys.executable, ["-c", program, *arguments], timeout=60) as terminal:
        terminal.expect("Making the questions: 2 of 1000")
        terminal.sendintr()
        terminal.expect("Export cancelled")
        terminal.expect(pexpect.EOF)
    assert b"Traceback" not in terminal.before
    assert contents(folder) == {"old.pdf": b"last year's"}
