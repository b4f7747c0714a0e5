"""A class of the first release becomes a sealed one, in its own place."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.places import FIRST_RELEASE
from tests.classroom.school import ANNA, LUCA, PASSWORD, services_at, signed_in

OLD = {"TUTOR_TEACHER_PASSWORD": "secret1"}
NEW = {"TUTOR_TEACHER_PASSWORD": PASSWORD}
AS_IT_WAS = [(ANNA, "5A", 2), (LUCA, "5A", 1), ("Sara Popa", None, 1)]


def upgrade(teacher):
    return teacher("class", "create", typed=f"{PASSWORD}\n" * 2, **OLD)


def code_of(teacher, name):
    return next(one["code"] for one in teacher.lines("roster", "cards", **NEW) if one["name"] == name)


def as_annas_computer(pc):
    pc.folder.mkdir()
    with closing(sqlite3.connect(pc.folder / "tutor.db")) as connection:
        connection.executescript((FIRST_RELEASE / "student_computer.sql").read_text("utf-8"))


def test_it_needs_the_old_password_and_a_strong_one_and_previews_first(computer, place, tmp_path):
    place.hold_the_first_release()
    teacher, preset = computer("teacher", place), tmp_path / "mine.ini"
    preset.write_text(teacher("password", "--hash", typed=f"{PASSWORD}\n" * 2).stdout)

    teacher("class", "create", status=2, TUTOR_PRESET=str(preset), **NEW)
    assert "too easy" in teacher("class", "create", status=2, **OLD).stderr
    assert "Students: 3. Answers: 10" in teacher("class", "create", "--dry-run", **OLD).stderr
    assert place.readable() and place.admits_the_first_release()

    upgrade(teacher)

    assert not place.readable() and not place.admits_the_first_release()
    lines = computer("new", place).lines("report", **NEW)
    assert [(one["student"], one["class"], one["unverified"]) for one in lines] == AS_IT_WAS
    assert len(teacher.lines("roster", "cards", **NEW)) == 3
    assert "erased" in teacher("handin", "import", FIRST_RELEASE / "erased.ltwork", status=1, **NEW).stderr


def test_a_students_computer_that_is_upgraded_first_sends_its_work_with_the_card(computer, folder):
    folder.hold_the_first_release()
    pc, teacher = computer("pc", folder), computer("teacher", folder)
    as_annas_computer(pc)
    assert "not upgraded the class yet" in pc.practise(ANNA, seed=11).stderr

    upgrade(teacher)
    assert teacher.report(**NEW) == AS_IT_WAS
    pc.practise(ANNA, status=2)
    pc.practise(ANNA, seed=12, TUTOR_STUDENT_CODE=code_of(teacher, ANNA))

    [anna, *_] = teacher.lines("report", **NEW)
    assert (anna["questions"], anna["unverified"]) == (5, 4)
    assert not [name for name in (b"Rossi", b"rossi", b"Neri") if name in pc.everything()]


@pytest.mark.parametrize("all_sent", [True, False])
def test_a_classmates_card_removes_a_readable_copy_only_if_the_class_has_it_all(computer, folder, all_sent):
    folder.hold_the_first_release()
    pc, teacher = computer("pc", folder), computer("teacher", folder)
    as_annas_computer(pc)
    with services_at(pc) as services:
        services.profiles.remember(services.profiles.sign_in(ANNA), {"font": "opendyslexic"})
    if all_sent:
        shutil.copytree(pc.folder, teacher.folder)
    upgrade(teacher)

    pc.practise(LUCA, TUTOR_STUDENT_CODE=code_of(teacher, LUCA))

    assert (b"Rossi" in pc.everything()) != all_sent
    with services_at(pc) as services:
        theirs, anna = signed_in(services, code_of(teacher, ANNA))
        assert theirs.profiles.preferences(anna) == {"font": "opendyslexic"}
    assert teacher.report(**NEW)[0] == (ANNA, "5A", 3)


def test_this_computers_list_and_work_move_in_but_not_a_profile_with_a_pin(computer, folder):
    alone = computer("teacher")
    alone.roster(f"{ANNA};5A")
    alone.practise(ANNA)
    alone.practise("Nonna")
    with services_at(alone) as services:
        services.profiles.set_pin(services.profiles.sign_in("Nonna"), "4821")
        services.profiles.remember(services.profiles.sign_in(ANNA), {"font": "opendyslexic"})
    teacher = computer("teacher", folder)

    assert "One profile has a PIN" in teacher("class", "create", **NEW).stderr

    assert teacher.report(**NEW) == [(ANNA, "5A", 1)] and b"Rossi" not in teacher.everything()
    alone.practise("Nonna", first="4821\n")
    with services_at(computer("pc", folder)) as services:
        theirs, anna = signed_in(services, code_of(teacher, ANNA))
        assert theirs.profiles.preferences(anna) == {"font": "opendyslexic"}


def test_a_damaged_file_is_named_and_left(computer, folder):
    folder.hold_the_first_release()
    (folder.path / "logic-tutor" / "work" / "cut.parcel").write_bytes(b"\x1f\x8b")

    assert "cut.parcel" in upgrade(computer("teacher", folder)).stderr
    assert [one.name for one in folder.readable()] == ["cut.parcel"] and not folder.admits_the_first_release()


def test_readable_files_that_appear_later_add_work_and_change_nobody(lab):
    (lab.place.path / "logic-tutor").unlink()
    shutil.copytree(FIRST_RELEASE / "logic-tutor", lab.place.path / "logic-tutor")
    assert "older Logic Tutor" in lab.teacher("report").stderr

    assert lab.teacher("class", "create").stdout == ""

    assert not lab.place.readable() and not lab.place.admits_the_first_release()
    assert sorted(count for *_, count in lab.teacher.report()) == [0, 0, 1, 1, 2]
    lab.practise(ANNA)
