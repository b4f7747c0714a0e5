"""No output takes the place of the tutor's data, of an input, or of a file that the user did not name."""

import shutil
import sys

import pytest

from tests.classroom.school import PASSWORD
from tests.cli.running import right, seeded, tutor
from tests.llm.server import ScriptedServer
from tests.programs import make_link

WRITERS = {
    "csv": ["report", "--csv"],
    "pdf": ["report", "--pdf"],
    "hand-in": ["handin", "export", "--student", "Giulia", "--output"],
    "moodle": ["export", "--format", "moodle", "--count", "1", "--output"],
    "templates": ["templates", "export", "--output"],
}
WORKSHEET = ["export", "--format", "pdf", "--count", "1", "--lang", "en", "--output"]


@pytest.fixture
def database(data_dir):
    arguments, [question] = seeded(1)
    tutor(*arguments, typed=f"{right(question)}\n".encode())
    return data_dir / "tutor.db"


def refused(path, *arguments, **variables):
    before = path.read_bytes() if path.exists() else None
    done = tutor(*map(str, arguments), str(path), "--lang", "en", **variables)
    assert (done.returncode, path.read_bytes() if path.exists() else None) == (2, before)
    return done.stderr


@pytest.mark.parametrize("writer", WRITERS)
def test_no_command_writes_over_the_results(database, writer):
    assert "own data" in refused(database, *WRITERS[writer])


@pytest.mark.parametrize(
    "name", ["TUTOR.DB", "tutor.db-journal", "templates.json", "backups/../class.json", "backups/x.csv"]
)
def test_nor_over_the_rest_of_the_data(database, name):
    assert "own data" in refused(database.parent / name, *WRITERS["csv"])


def test_nor_by_another_way_to_it(database, tmp_path):
    make_link(tmp_path / "short cut", database.parent)
    make_link(tmp_path / "class.csv", database)
    copy = shutil.copy(database, tmp_path / "from the lab.db")

    for path in (tmp_path / "short cut" / "tutor.db", tmp_path / "class.csv", copy):
        assert "own data" in refused(path, *WRITERS["csv"])


def test_nor_over_the_class_folder_or_the_preset(database, tmp_path):
    (share := tmp_path / "share").mkdir()
    (preset := tmp_path / "lab.ini").write_text("class_folder = share")
    teacher = {"TUTOR_PRESET": str(preset), "TUTOR_TEACHER_PASSWORD": PASSWORD}
    tutor("class", "create", "--empty", **teacher)

    for path in (preset, next(share.rglob("*.sealed")), share / "logic-tutor"):
        assert "own data" in refused(path, *WRITERS["csv"], **teacher)
    assert tutor(*WRITERS["csv"], str(share / "class.csv"), **teacher).returncode == 0


def test_nor_over_its_input(tmp_path):
    (path := tmp_path / "questions.jsonl").write_text(
        '{"premises": ["It rains."], "conclusion": "It rains."}'
    )
    with ScriptedServer() as server:
        model = ["--endpoint", server.url, "--model", "m"]

        assert "being read" in refused(path, "ask", path, *model, "--scores")
        path.write_text(tutor("games", "generate", "--count", "1", "--json").stdout, encoding="utf-8")
        assert "being read" in refused(path, "games", "bench", path, *model, "--output")
    assert server.requests == []


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_named_file_is_replaced_and_stays_as_private_as_it_was(database):
    (path := database.with_name("class.csv")).touch(0o600)

    assert tutor(*WRITERS["csv"], str(path)).returncode == 0
    assert (b"Giulia" in path.read_bytes(), path.stat().st_mode & 0o777) == (True, 0o600)


def test_the_key_replaces_only_an_untouched_key(tmp_path):
    sheet = tmp_path / "test.pdf"
    tutor(*WORKSHEET, str(sheet))
    [key] = set(tmp_path.glob("*.pdf")) - {sheet}
    first = key.read_bytes()
    assert (tutor(*WORKSHEET, str(sheet)).returncode, key.read_bytes() != first) == (0, True)

    for own in (b"%PDF-1.4 my own solutions\n%%EOF\n", first + b"1 0 obj (a note) endobj\n%%EOF\n"):
        key.write_bytes(own)
        assert key.name in refused(sheet, *WORKSHEET)
        assert key.read_bytes() == own
