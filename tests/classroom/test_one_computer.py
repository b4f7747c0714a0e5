"""Profiles on a computer that has no class."""

from datetime import timedelta

import pytest

from tests.classroom.school import School, services_at
from tests.store.direct import sql
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError

LOCKED = {"TUTOR_TEACHER_PASSWORD": "my brother's"}


def with_pin(computer, name):
    computer.practise(name)
    with services_at(computer) as services:
        services.profiles.set_pin(services.profiles.sign_in(name), "4821")


def test_whoever_becomes_the_teacher_later_sees_no_profile_with_a_pin_until_its_owner_agrees(computer):
    home = computer("home")
    with_pin(home, "Giulia Bianchi")
    home.roster("Giulia Bianchi;5A")
    home("password", typed="my brother's\n" * 2)

    assert home.report(**LOCKED) == [("Giulia Bianchi", "5A", 0)]
    home("roster", "erase", "--student", "Giulia Bianchi", "--yes", **LOCKED)
    home("roster", "edit", "--student", "Giulia Bianchi", "--reset-pin", status=2, **LOCKED)
    home.practise("Giulia Bianchi", seed=4, first="4821\n", options=["--show-teacher"])
    assert home.report(**LOCKED) == [("Giulia Bianchi", None, 2)]


def test_nor_does_a_class_of_their_own_open_it(computer, folder):
    (home := computer("home")).practise("Sara")
    old = home.hand_in("Sara")
    home.practise("Sara", seed=4)
    with services_at(home) as services:
        services.profiles.set_pin(services.profiles.sign_in("Sara"), "4821")

    brother = School(computer, folder, ["Ugo Rossi"], at="home")
    brother.teacher("handin", "import", old)

    assert brother.questions() == {"Sara": 1, "Ugo Rossi": 0}
    home("quiz", "--student", "Sara", "--progress", typed="4821\n")
    assert sql(home.folder, "SELECT count(*) FROM attempts") == [(4,)]


def test_wrong_pins_wait_longer_and_longer_across_restarts(computer):
    with_pin(home := computer("home"), "Giulia")
    start = system_clock()

    def outcome(seconds, pin):
        with services_at(home, lambda: start + timedelta(seconds=seconds)) as services:
            try:
                return services.profiles.sign_in("Giulia", pin).name
            except TutorError as refusal:
                return refusal.values.get("count", "wrong")

    tries = [
        (0, "1111"),
        (0, "2222"),
        (0, "3333"),
        (5, "4821"),
        (15, "4444"),
        (16, "4821"),
        (45, "4821"),
        (45, "1111"),
    ]
    assert [outcome(*one) for one in tries] == ["wrong", "wrong", "wrong", 10, "wrong", 29, "Giulia", "wrong"]


def test_no_hand_in_is_filed_under_a_profile_that_has_a_pin(computer):
    school, forger = computer("school"), computer("forger")
    school.roster("Giulia Bianchi;5A")
    with_pin(school, "Giulia Bianchi")
    forger.practise("Giulia Bianchi", 3)

    school("handin", "import", forger.hand_in("Giulia Bianchi"))

    assert {one["class"]: (one["questions"], one["unverified"]) for one in school.lines("report")} == {
        "5A": (1, 0),
        None: (3, 3),
    }


@pytest.mark.parametrize("header", ["nome;classe", "nome;cognome;classe"])
def test_the_same_words_in_another_order_are_another_student(computer, tmp_path, header):
    school = computer("school")
    for given, surname in (("Luca", "De Maria"), ("Maria", "De Luca")):
        row = f"{given};{surname}" if "cognome" in header else f"{given} {surname}"
        (tmp_path / "list.csv").write_text(f"{header}\n{row};5A\n")
        school.practise(f"{given} {surname}")
        school("roster", "import", tmp_path / "list.csv", "--order", "given-first")

    assert school.report() == [("Luca De Maria", "5A", 1), ("Maria De Luca", "5A", 1)]


def test_a_merge_that_was_made_unasked_is_undone_and_not_made_again(computer):
    school, home = computer("school"), computer("home")
    school.roster("Giulia Bianchi;5A")
    home.practise("giulia bianchi")
    school("handin", "import", path := home.hand_in("giulia bianchi"))

    school("roster", "unmerge", "--student", "giulia bianchi")
    school("handin", "import", path)

    assert school.report() == [("Giulia Bianchi", "5A", 0), ("giulia bianchi", None, 1)]
