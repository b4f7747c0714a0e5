"""What is installed may be damaged, or may have passed a laxer check."""

import json
from pathlib import Path

import pytest

from tests.cli.test_check import TEMPLATE
from tutor.base.errors import TutorError
from tutor.model.selection import Selection
from tutor.questions.library import library_with
from tutor.questions.stream import question_stream
from tutor.questions.templates.collection import carried_collection

SLIP = {
    "id": "imported-old-slip",
    "text": "It rains.\nWhat is certain?",
    "options": {"A": "it is wet", "B": "it rains", "C": "it is dry"},
    "exact": "A",
    "asp": "rains. wet :- rains.\nopt(a) :- wet.\nopt(b) :- rain.\nopt(c) :- not wet.",
    "findings": {"dual": False, "counterexamples": {letter: {"atoms": [["wet", True]]} for letter in "BC"}},
}
SOUND = {**SLIP, "id": "imported-old-sound", "asp": SLIP["asp"].replace("- rain.", "- not rains.")}


def install_unchecked(folder: Path, *more: dict) -> bytes:
    folder.mkdir(exist_ok=True)
    (folder / "templates.json").write_text(json.dumps({"format": 1, "imported": [SLIP, *more]}))
    return (folder / "templates.json").read_bytes()


def test_a_slip_is_refused_by_check_and_by_add(computer, tmp_path):
    (tmp_path / "quiz.json").write_text(json.dumps([SLIP]))
    school = computer("school")
    for command in (["check"], ["templates", "add"]):
        said = school(*command, tmp_path / "quiz.json", status=1).output
        assert "line 3" in said and "rain/0" in said and "rains/0" in said and "sound" not in said


def test_an_installed_slip_is_neither_asked_nor_lost(computer, tmp_path, monkeypatch):
    school, home = computer("school"), computer("home")
    before = install_unchecked(school.folder, SOUND)

    asked = school("generate", "--topic", "imported", "--count", 8, "--json")

    assert {json.loads(line)["template"] for line in asked.stdout.splitlines()} == {SOUND["id"]}
    assert SLIP["id"] in asked.stderr
    assert "has a fault" in school("generate", "--template", SLIP["id"], status=2).stderr
    assert [one["template"] for one in school.lines("templates", "list") if one["faulty"]] == [SLIP["id"]]
    assert "rains/0" in school("check", "--seeds", 2, status=1).stdout
    assert (school.folder / "templates.json").read_bytes() == before

    school("templates", "export", "--output", tmp_path / "all.json")
    home("templates", "add", tmp_path / "all.json")
    assert "rain." in (home.folder / "templates.json").read_text("utf-8")
    monkeypatch.setattr("subprocess.run", lambda *_, **__: pytest.fail("a program was checked twice"))
    for one in (school, home):
        assert {q["template"] for q in one.lines("generate", "--topic", "imported")} == {SOUND["id"]}


def test_nor_is_one_that_came_in_an_assignment(tmp_path):
    library = library_with(carried_collection(json.dumps({"format": 1, "imported": [SLIP, SOUND]})), tmp_path)

    both = Selection(count=4, seed=1, templates=(SLIP["id"], SOUND["id"]))
    assert {one.template for one in question_stream(library, both, "en")} == {SOUND["id"]}
    with pytest.raises(TutorError, match="has a fault"):
        question_stream(library, Selection(count=1, seed=1, templates=(SLIP["id"],)), "en")


WHOLE = json.dumps({"format": 1, "templates": [TEMPLATE]})


@pytest.mark.parametrize(
    "damaged",
    [WHOLE[:200], "", "\0" * 500, "[]", WHOLE.replace('"level"', '"levl"'), '{"format": 2}'],
    ids=range(6),
)
def test_a_damaged_file_stops_no_quiz_and_is_never_written_over(computer, tmp_path, damaged):
    school = computer("school")
    expected = school.lines("generate", "--count", 1, "--seed", 3)
    school.folder.mkdir(exist_ok=True)
    (school.folder / "templates.json").write_text(damaged)
    (tmp_path / "story.json").write_text(json.dumps(TEMPLATE))

    quiz = school.practise("Giulia")

    assert "✓" in quiz.stdout and "templates.json" in quiz.stderr
    assert school.lines("generate", "--count", 1, "--seed", 3) == expected
    status = 2 if "\0" in damaged else 1  # which is no text file at all
    assert "templates.json" in school("generate", "--template", "my-story", status=status).stderr
    school("templates", "add", tmp_path / "story.json", status=status)
    school("templates", "switch", "chess-club", "off", status=status)
    assert (school.folder / "templates.json").read_text() == damaged


def test_one_template_spoilt_by_hand_leaves_the_others_in_use(computer):
    school, spoilt = computer("school"), {**TEMPLATE, "id": "spoilt", "premises": ["A(a) ->"]}
    school.folder.mkdir()
    (school.folder / "templates.json").write_text(json.dumps({"format": 1, "templates": [spoilt, TEMPLATE]}))

    asked = school("generate", "--template", "my-story", "--count", 1)

    assert "my-story" in asked.stdout and "spoilt" in asked.stderr
