from random import Random

import pytest

from tutor.app.services import Services
from tutor.app.teacher.students import class_list
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError


@pytest.fixture
def teacher(computer):
    return computer("teacher")


def listed(teacher, *options):
    return [(one["name"], one["class"]) for one in teacher.lines("roster", "list", *options)]


def test_two_forms_of_a_list_give_the_same_four_students_once(teacher, tmp_path):
    rows = [("El Idrissi", "Samira", "5B"), ("D'Angelo", "Niccolò", "5A")]
    rows += [("Cantù", "Noemi", "5A"), ("De Luca", "Maria Chiara", "5B")]
    register = tmp_path / "register.csv"
    register.write_text("\n".join(["Elenco alunni", "COGNOME;NOME;Classe", *map(";".join, rows)]), "cp1252")
    teacher("roster", "import", register)
    teacher.roster(*(f"{given} {surname};{class_name}" for surname, given, class_name in rows))
    teacher("roster", "import", register)
    assert listed(teacher) == [
        ("Noemi Cantù", "5A"),
        ("Niccolò D'Angelo", "5A"),
        ("Maria Chiara De Luca", "5B"),
        ("Samira El Idrissi", "5B"),
    ]


def test_a_dry_run_shows_the_changes_and_makes_none(teacher):
    assert "Luca Neri · 5A · to add" in teacher.roster("Luca Neri;5A", options=["--dry-run"]).stdout
    assert listed(teacher) == []


def test_two_students_may_share_a_name_and_importing_twice_adds_nobody(teacher):
    for rows in (
        ["Luca Neri;5A", "Luca Neri;5A"],
        ["LUCA NERI;5 a", "Luca Neri;5A"],
        ["Luca Neri;5B"],
        ["Luca Neri;5B"],
    ):
        teacher.roster(*rows)
    assert listed(teacher) == [("Luca Neri", "5A"), ("Luca Neri", "5A"), ("Luca Neri", "5B")]
    assert "id" in teacher("quiz", "--student", "Luca Neri", status=2).stderr


def test_a_student_keeps_their_work_when_listed_and_when_moved_up(teacher):
    teacher.practise("luca neri")
    teacher.roster("Luca Neri;4A")
    teacher.roster("Luca Neri;5A", options=["--move"])
    assert teacher.report() == [("Luca Neri", "5A", 1)]


def test_an_archived_student_is_hidden_and_comes_back_whole(teacher):
    teacher.practise("Luca")
    teacher("roster", "edit", "--student", "Luca", "--archive")
    assert (listed(teacher), listed(teacher, "--archived")) == ([], [("Luca", None)])
    teacher("roster", "edit", "--student", "Luca", "--unarchive")
    assert teacher.report() == [("Luca", None, 1)]


def test_a_password_guards_every_teacher_command_and_a_code_recovers_it_once(teacher):
    teacher.practise("Luca")
    code = teacher("password", typed="caffè 123\ncaffè 123\n").stdout.strip()

    for command in (
        ["report"],
        ["roster", "list"],
        ["roster", "import", "x"],
        ["handin", "import", "x"],
        ["password"],
    ):
        for variables in ({}, {"TUTOR_TEACHER_PASSWORD": "wrong"}):
            assert "Luca" not in teacher(*command, typed="\nanother\nanother\n", status=2, **variables).output
    teacher.practise("Luca", seed=4)
    assert teacher.report(typed="caffe\u0300 123\n") == [("Luca", None, 2)]
    teacher("password", "--recover", typed=f"{code.lower().replace('-', ' ')}\nanother\nanother\n")
    teacher("password", "--recover", typed=f"{code}\na third\na third\n", status=2)
    assert (
        teacher.report(TUTOR_TEACHER_PASSWORD="another")
        and b"another" not in (teacher.folder / "tutor.db").read_bytes()
    )


def test_a_locked_area_does_nothing(data_dir):
    area = Services(data_dir, system_clock, Random(1)).teacher.unlock(None)
    area.lock()
    with pytest.raises(TutorError, match="locked"):
        class_list(area)


def test_a_pin_is_asked_for_until_the_teacher_removes_it(teacher):
    teacher.roster("Luca;")
    profiles = Services(teacher.folder, system_clock, Random(1)).profiles
    profiles.set_pin(profiles.sign_in("Luca"), "0042")

    assert teacher("quiz", "--student", "Luca", "--progress", typed="42\n", status=2).stdout == ""
    teacher.practise("Luca", first="0042\n")
    teacher("roster", "edit", "--student", "Luca", "--reset-pin")
    teacher.practise("Luca", seed=4)
    assert teacher.report() == [("Luca", None, 2)]
