"""What differs on Windows. Most of it is tried on every system."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.classroom.places import Folder
from tests.classroom.school import ANNA, School
from tests.cli.running import tutor
from tutor.base.atomic import remove, write_whole
from tutor.base.preset import read_preset
from tutor.base.windows import is_unusable, of_any_length, usable_stem

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does so")


@pytest.mark.parametrize("text", ["Con", "aux.old", "COM1", "nul ", "5A: logica?", "fine...", "W" * 300])
def test_any_title_makes_a_name_that_windows_takes(text):
    assert not is_unusable(name := f"{usable_stem(text)}.csv") and len(name) < 120
    assert is_unusable(text) or len(text) > 255


@on_windows
@pytest.mark.parametrize("name", ["con.csv", "tutor.db:marks", "marks.csv."])
def test_a_name_that_windows_would_misread_is_refused(name, tmp_path):
    done = tutor("report", "--csv", f"{tmp_path}\\{name}")
    assert done.returncode == 2 and "Choose another name" in done.stderr


@on_windows
@pytest.mark.parametrize("change", [remove, lambda path: write_whole(path, b"new")])
def test_a_file_that_a_scanner_has_open_is_changed_once_it_lets_go(change, tmp_path):
    (path := tmp_path / "work").write_bytes(b"old")
    with path.open("rb") as held:
        with pytest.raises(PermissionError):
            path.unlink()
        threading.Timer(0.3, held.close).start()
        change(path)

    assert [one.read_bytes() for one in tmp_path.glob("work*")] in ([], [b"new"]) and not [
        *tmp_path.glob(".*")
    ]


@on_windows
def test_long_and_network_paths_get_their_own_spelling():
    assert str(of_any_length(Path(r"\\server\logica\5A\..\5B"))) == r"\\?\UNC\server\logica\5B"
    assert str(of_any_length(of_any_length(Path("C:/a/b")))) == r"\\?\C:\a\b"


def test_a_class_works_in_a_deep_accented_folder(computer, tmp_path):
    deep = tmp_path / ("Università è " + "x" * (215 - len(str(tmp_path))))
    school = School(computer, Folder(deep))
    school.practise(ANNA, at="Niccolò D’Angelo")

    assert school.questions()[ANNA] == 1


@on_windows
def test_waiting_work_is_sent_however_the_folder_is_spelt(lab):
    lab.practise(ANNA)
    lab.practise(ANNA, seed=4, TUTOR_CLASS_FOLDER=str(lab.place.path).upper())
    assert lab.questions()[ANNA] == 2


def test_a_title_is_not_read_as_a_shell_would():
    title = "* 100%% $PATH %PATH%"
    assert title in tutor("assignment", "add", "--title", title).stdout


def test_with_no_input_a_quiz_ends_by_itself():
    done = subprocess.run(
        [sys.executable, "-m", "tutor", "quiz", "--student", "Ada"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize("before", [None, "", "[lab]\r\nLanguage = it\r\nClass Folder: old\r\n"])
def test_the_class_folder_is_set_in_a_preset_whose_other_lines_stay(before, tmp_path):
    path, share = tmp_path / "logic-tutor.ini", f"{tmp_path / 'Logica è qui'}{os.sep} "
    if before is not None:
        path.write_bytes(before.encode("utf-16" if before else "ascii"))

    assert tutor("preset", str(path), "--class-folder", share).returncode == 0

    found = read_preset(path)
    assert (Path(found.class_folder), found.language) == (tmp_path / "Logica è qui", "it" if before else "")


def test_another_file_is_not_taken_for_a_preset(tmp_path):
    (path := tmp_path / "marks.csv").write_text("Rossi;Anna;7\n")
    assert (
        tutor("preset", str(path), "--class-folder", "x").returncode == 2
        and path.read_text() == "Rossi;Anna;7\n"
    )
