"""The spellings of a class are one class, and a register is in the order of its surnames."""

from random import Random

import pytest

from tutor.app.services import Services
from tutor.app.student.homework import Homework
from tutor.app.teacher import assignments
from tutor.base.clock import system_clock

SPELLINGS = ["5A", "5 a", "5^A", "5ª A", "V A", "5°A", "5a A", "VA", "Quinta A", "5 sez. A", "Classe 5-A"]


@pytest.fixture
def teacher(computer):
    return computer("teacher")


def area_of(teacher):
    return Services(teacher.folder, system_clock, Random(1)).teacher.unlock(None)


def stored_as(teacher, classes):
    """As the first release stored them: each as it was written."""
    with area_of(teacher).store.students.changing(system_clock()) as roll:
        for letter, class_name in zip("BCDFGHLMNPRST", classes, strict=False):
            roll.add(name=f"Ada {letter}ini", class_name=class_name, listed=True)


def classes(teacher, *command):
    return [one["class"] for one in teacher.lines(*command or ("roster", "list"))]


def test_imported_and_typed_spellings_are_one_class(teacher):
    teacher.roster(
        *(f"Ada {letter}ini;{name}" for letter, name in zip("BCDFGHLMNPR", SPELLINGS, strict=True))
    )
    teacher.practise("Ugo")
    teacher("roster", "edit", "--student", "Ugo", "--class", "v a")

    assert classes(teacher) == ["5A"] * 12


def test_stored_spellings_are_one_class_in_lists_reports_and_imports(teacher):
    stored_as(teacher, [*SPELLINGS, "5B"])

    assert area_of(teacher).classes() == ["5A", "5B"]
    assert classes(teacher, "report", "--class", "V^ a") == ["5A"] * 11
    assert "already listed" in teacher.roster("Ada Gini;5A").stdout


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (["Gruppo Blu", "gruppo  blu", "Gruppo Blu", "GRUPPO-BLU"], ["Gruppo Blu"]),
        (["5A Scientifico", "V A Scientifico", "5a scientifico"], ["5A Scientifico"]),
        (["3BLS", "3 bls", "III BLS", "3B LS", "3 BLS"], ["3BLS"]),
        (["5A", "5A Classico", "5AB", "4A", "IV B"], ["4A", "4B", "5A", "5A Classico", "5AB"]),
        (["1.2", "12", "B1", "B1+"], ["1.2", "12", "B1", "B1+"]),
        (["2nd year", "INF", "Prima ora", "VIP", "III"], ["2nd year", "III", "INF", "Prima ora", "VIP"]),
    ],
)
def test_other_names_are_one_class_only_if_spelling_is_all_that_differs(teacher, written, shown):
    stored_as(teacher, written)

    assert area_of(teacher).classes() == shown


def test_work_set_for_one_spelling_is_for_the_whole_class(teacher):
    stored_as(teacher, ["5A", "V A", "5 a", "5B"])
    area = area_of(teacher)

    work = assignments.assign(
        area, assignments.planned(area, "Week 1", "5^A", ["negation"], 1, 2, None, True)
    )

    homework = Homework(area.store)
    assert [len(homework.tasks(one)) for one in area.store.students.all()] == [1, 1, 1, 0]
    assert len(assignments.who_has_done(area, work)) == 3
    assert [one.class_name for one in assignments.assignments(area)] == ["5A"]


REGISTER = [
    *("Bianchi, Zeno", "D'Amico, Ada", "De Luca, Ada", "Di Bari, Ada", "Èboli, Ada", "Ferri, Zeno"),
    *("Ferri Abate, Ada", "Ferri-Bassi, Ada", "Ferrini, Ada", "Lo Bue, Ada"),
]


def test_a_double_surname_sorts_under_its_first_word(teacher, tmp_path):
    teacher.roster(*(f"{name};5A" for name in reversed(REGISTER)))
    teacher("report", "--csv", tmp_path / "report.csv")

    expected = [" ".join(name.split(", ")[::-1]) for name in REGISTER]
    assert [one["name"] for one in teacher.lines("roster", "list")] == expected
    table = (tmp_path / "report.csv").read_text("utf-8-sig")
    assert sorted(expected, key=table.index) == expected


def test_an_undivided_name_is_imported_and_then_corrected(teacher, tmp_path):
    (path := tmp_path / "list.csv").write_text("Cognome e nome\nSINGH HARPREET KAUR\nBO UGO")

    def doubtful():
        return [one["doubtful"] for one in teacher.lines("roster", "import", path)]

    assert doubtful() == [True, False]
    teacher("roster", "edit", "--student", "singh harpreet kaur", "--surname", "Harpreet", status=2)
    teacher("roster", "edit", "--student", "singh harpreet kaur", "--surname", "Singh")

    assert doubtful() == [False, False]
    assert [(one["name"], one["surname"]) for one in teacher.lines("roster", "list")] == [
        ("UGO BO", "BO"),
        ("HARPREET KAUR SINGH", "SINGH"),
    ]


def test_importing_again_gives_a_listed_student_the_surname_that_was_unknown(teacher):
    stored_as(teacher, ["5A"])

    teacher.roster("Bini, Ada;5A")

    assert [one["surname"] for one in teacher.lines("roster", "list")] == ["Bini"]
