"""The administrator's one file."""

import json
import re
from pathlib import Path

import pytest

from tests.cli.running import right, seeded, tutor
from tutor.base.errors import TutorError
from tutor.base.preset import Preset, read_preset

EXAMPLE = Path(__file__).resolve().parents[2] / "bundle" / "logic-tutor.example.ini"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_PRESET", str(tmp_path / "logic-tutor.ini"))
    return tmp_path / "logic-tutor.ini"


def test_it_sets_the_language_both_folders_and_the_password(path, tmp_path, monkeypatch):
    line = tutor("password", "--hash", typed=b"maestra\nmaestra\n", TUTOR_PRESET="").stdout
    path.write_text(f"language = it\ndata_folder = $LAB_USER/dati\nclass_folder = share\n{line}")
    (tmp_path / "share").mkdir()
    monkeypatch.delenv("TUTOR_DATA_DIR")
    arguments, [question] = seeded(1, lang="it")

    done = tutor(*arguments[:-2], "--no-card", typed=right(question).encode(), LAB_USER="giulia")
    assert question.stem[:25] in done.stdout and (tmp_path / "giulia" / "dati" / "tutor.db").is_file()

    monkeypatch.setenv("LAB_USER", "giulia")
    assert tutor("report", TUTOR_TEACHER_PASSWORD="studente").returncode == 2
    assert json.loads(tutor("report", "--json", TUTOR_TEACHER_PASSWORD="maestra").stdout)["questions"] == 1
    assert (
        str(tmp_path / "share")
        in tutor("class", "create", "--dry-run", TUTOR_TEACHER_PASSWORD="maestra").stderr
    )
    for options in ((), ("--recover",)):
        refused = tutor("password", *options, typed=b"maestra\nanother\nanother\n")
        assert refused.returncode == 2 and "logic-tutor.ini" in refused.stderr


def test_a_folder_may_begin_with_a_tilde(path, tmp_path):
    path.write_text("data_folder = ~/dati\nclass_folder = ~5B")
    assert read_preset(path).data_folder == str(Path.home() / "dati")
    assert read_preset(path).class_folder.endswith("5B")


@pytest.mark.parametrize(
    "data",
    [
        "language = it\nclass_folder = Però 100%".encode(),
        '[Logic Tutor]\r\n\r\nLanguage: Italiano  # per tutti\r\n  Class folder = "Però 100%"\r\n'.encode(
            "cp1252"
        ),
        "; il laboratorio\nformat=1\nLANGUAGE=it_IT\nclass-folder=Però 100%\ndatabase_url=\n".encode(
            "utf-16"
        ),
    ],
)
def test_it_is_read_as_people_write_it(path, data):
    path.write_bytes(data)

    assert read_preset(path) == Preset("it", class_folder=str(path.parent / "Però 100%"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("langauge = it", "langauge"),
        ("language = fr", "“fr”"),
        ("language = it\nLanguage = en", "twice"),
        ("language = it\nclass folder", "line 2"),
        ("teacher_password_hash = maestra", "not the password"),
        ("format = 2", "later release"),
    ],
)
def test_a_fault_is_named(path, text, cause):
    path.write_text(text)

    with pytest.raises(TutorError, match=cause):
        read_preset(path)


def test_a_faulty_preset_stops_a_command_before_anything_is_stored(path, data_dir):
    path.write_text("clas_folder = share")
    done = tutor("quiz", "--student", "Giulia")

    assert (done.returncode, "clas_folder" in done.stderr, data_dir.exists()) == (2, True, False)


def test_the_example_decides_nothing_until_its_lines_are_uncommented(path):
    path.write_text(re.sub(r"(?m)^# (?=\w+ =)", "", EXAMPLE.read_text("utf-8")), encoding="utf-8")

    assert read_preset(EXAMPLE) == Preset()
    assert read_preset(path).language == "it" and read_preset(path).database_url
