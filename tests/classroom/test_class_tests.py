"""A test in class, with the teacher and each student on computers of their own."""

import shutil
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.classroom.school import ANNA, LUCA, PASSWORD, services_at, signed_in
from tests.classroom.sitting import COUNT, Given, wrong
from tutor.app.teacher import class_tests
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.model.question import LETTERS
from tutor.store.records import CLASS
from tutor.store.sealed.saved_answers import save_answers
from tutor.store.sealed.typed_facts import OFFERS, PAPERS, QUESTIONS, SEATS, TESTS


def counts(marks):
    return marks["state"], marks["right"], marks["wrong"], marks["blank"]


def test_a_test_goes_from_its_setting_to_its_corrections(school):
    test = Given(school, "--minutes", 30)
    keys = test.keys(ANNA)

    sat = test.sit(ANNA, [*keys[:2], wrong(keys)[2], "-"]).stdout
    assert sat.count("\n· ") == COUNT and "✓" not in sat and "✗" not in sat and "handed it in" in sat
    assert counts(test.marks(ANNA)) == ("handed_in", 2, 1, 1) and test.marks(LUCA)["state"] == "not_begun"
    assert "Close the test first" in test.do("release", status=2).stderr

    test.do("close")
    assert "Mark" not in test.sit(ANNA, "").stdout
    assert "closed" in test.sit(LUCA, "A", status=2).stderr
    test.do("release")
    assert "Points: 1.75. Mark: " in test.sit(ANNA, "", at="home").stdout


def test_no_key_or_seed_reaches_a_student_before_the_release(lab):
    test = Given(lab, "--seed", 7)
    test.sit(ANNA, "A")
    with services_at(lab.teacher) as services:
        area = services.teacher.unlock(PASSWORD)
        kept = class_tests.class_test(area, test.id)
        asked = class_tests.questions_of_test(area, kept)
    assert kept.assignment.seed.bit_length() > 64

    def known():
        with services_at(lab.pc()) as services:
            mine, student = signed_in(services, lab.codes[ANNA])
            database = mine.store.database
            kinds = [
                kind
                for kind in (TESTS, QUESTIONS, PAPERS, SEATS)
                for one in (CLASS, student.id)
                if kind.all(database, one)
            ]
            [task] = mine.class_tests.tasks()
            assert not mine.homework.tasks(student)
            return kinds, mine.class_tests.take_up(test.id).first.questions if task.can_be_taken else ()

    kinds, shown = known()
    assert kinds == [] and {one.text for one in shown} == {one.text for one in asked}
    assert not any(one.id or one.template or one.solution for one in shown)
    assert not any(option.correct or option.mistake for one in shown for option in one.options)
    test.do("close")
    assert known() == ([], ())
    test.do("release")
    assert known()[0] == [QUESTIONS]


def test_each_has_their_own_order_or_their_own_variant(lab):
    same, varied = Given(lab), Given(lab, "--variants")

    assert sorted(same.stems(ANNA)) == sorted(same.stems(LUCA))
    assert same.paper(ANNA).slots != same.paper(LUCA).slots
    assert sorted(varied.stems(ANNA)) != sorted(varied.stems(LUCA))
    forms = [
        sorted((one.position, one.template) for one in varied.paper(name).slots) for name in (ANNA, LUCA)
    ]
    assert forms[0] == forms[1]
    varied.sit(LUCA, varied.keys(LUCA))
    assert counts(varied.marks(LUCA)) == ("handed_in", COUNT, 0, 0)


def test_a_sitting_goes_on_at_another_computer_and_is_not_taken_twice(lab):
    test = Given(lab)
    keys = test.keys(ANNA)
    assert "not handed in" in test.sit(ANNA, keys[:2]).stdout
    assert counts(test.marks(ANNA)) == ("begun", 2, 0, 2)

    assert "Question 3 of 4" in test.sit(ANNA, keys[2:], at="other").stdout
    test.sit(ANNA, wrong(keys))

    assert counts(test.marks(ANNA)) == ("handed_in", COUNT, 0, 0) and test.marks(ANNA)["sittings"] == 1


def test_two_sittings_with_no_folder_both_reach_the_teacher_who_chooses(lab, tmp_path):
    test = Given(lab)
    keys = test.keys(ANNA)
    for at in ("pc", "other"):
        lab.practise(ANNA, at=at)
    shutil.move(lab.place.path, tmp_path / "away")
    test.sit(ANNA, wrong(keys), status=(0, 2))
    test.sit(ANNA, keys, at="other", status=(0, 2))
    shutil.move(tmp_path / "away", lab.place.path)

    test.sit(ANNA, "")
    assert counts(test.marks(ANNA)) == ("handed_in", 0, COUNT, 0)
    test.sit(ANNA, "", at="other")
    assert (test.marks(ANNA)["right"], test.marks(ANNA)["sittings"]) == (0, 2)

    test.do("close")
    assert test.do("sittings", "--student", ANNA, "--choose", 2).stdout.splitlines()[1].startswith("* 2.")
    assert test.marks(ANNA)["right"] == COUNT


@pytest.mark.parametrize("handed_in", [True, False])
def test_answers_written_after_the_hand_in_or_the_closing_change_no_mark(lab, handed_in):
    test = Given(lab)
    keys = test.keys(ANNA)
    test.sit(ANNA, wrong(keys)[: COUNT if handed_in else 2])
    if not handed_in:
        test.do("close")
    before = counts(test.marks(ANNA))

    with services_at(lab.pc()) as services:
        mine, student = signed_in(services, lab.codes[ANNA])
        saved = mine.class_tests.with_id(test.id).saved
        better = replace(
            saved, number=saved.number + 1, choices=tuple(map(LETTERS.index, keys)), handed_in=True
        )
        for forged in (
            better,
            replace(better, run="0", number=1, started_at=saved.started_at - timedelta(days=1)),
        ):
            save_answers(mine.store.database, student.id, forged)

    after = test.marks(ANNA)
    assert counts(after) == before and after["sittings"] == 2 and after["late"] is not handed_in


def test_a_period_needs_the_start_code_and_ends_the_test(lab):
    test = Given(lab, "--day", "tomorrow", "--minutes", 20)
    test.do("extra-time", "--student", LUCA, "--minutes", 6)
    assert "not the start code" in test.sit(ANNA, "A", status=2, TUTOR_START_CODE="2222-2222").stderr
    assert "20 minutes" in test.sit(ANNA, "A", TUTOR_START_CODE=test.code.lower()).stdout
    assert "26 minutes" in test.sit(LUCA, "A", TUTOR_START_CODE=test.code).stdout

    def stages(later):
        for name in (ANNA, LUCA):
            with services_at(lab.pc(), lambda: system_clock() + later) as services:
                yield signed_in(services, lab.codes[name])[0].class_tests.with_id(test.id).stage

    assert list(stages(timedelta(minutes=23))) == ["time_up", "begun"]
    assert list(stages(timedelta(minutes=27))) == ["time_up", "time_up"]


def test_one_who_is_late_for_the_period_cannot_begin(lab):
    test = Given(lab, "--day", "tomorrow")
    with services_at(lab.pc(), lambda: system_clock() + timedelta(days=2)) as services:
        mine, _ = signed_in(services, lab.codes[ANNA])
        with pytest.raises(TutorError, match="time is up"):
            mine.class_tests.take_up(test.id, test.code)


def test_reopening_gives_one_student_new_questions(lab):
    test = Given(lab)
    first = test.stems(ANNA)
    test.sit(ANNA, wrong(test.keys(ANNA)))
    test.do("close")
    test.do("release")

    test.do("reopen", "--student", ANNA)
    assert test.marks(ANNA)["wrong"] == COUNT
    assert not set(first) & set(test.stems(ANNA))
    test.sit(ANNA, test.keys(ANNA))
    test.sit(LUCA, "A", status=2)
    test.do("close")
    test.do("release")

    assert counts(test.marks(ANNA)) == ("handed_in", COUNT, 0, 0)
    assert "Mark: 10." in test.sit(ANNA, "").stdout


def test_a_newcomer_gets_a_paper_and_a_new_card_keeps_the_sitting(lab):
    test = Given(lab)
    keys = test.keys(ANNA)
    test.sit(ANNA, keys[:2])
    lab.teacher.roster("Ada Verdi;5A", "Ugo Blu;5B")
    assert test.marks("Ada Verdi")["state"] == "not_begun"
    lab.teacher("roster", "edit", "--student", ANNA, "--new-code")
    lab.read_cards()

    test.sit(ANNA, keys[2:], at="other")
    test.sit("Ada Verdi", test.keys("Ada Verdi"))
    test.sit("Ugo Blu", "A", status=2)

    assert [counts(test.marks(one)) for one in (ANNA, "Ada Verdi")] == [("handed_in", COUNT, 0, 0)] * 2


def test_a_withdrawn_test_leaves_every_computer(lab):
    test = Given(lab)
    test.sit(ANNA, "A")
    test.do("withdraw")

    assert lab.teacher.lines("assignment", "list") == []
    with services_at(lab.pc()) as services:
        mine, student = signed_in(services, lab.codes[ANNA])
        assert OFFERS.all(mine.store.database, student.id) == {}


def test_a_second_computer_of_the_teacher_has_the_test_and_its_marks(lab):
    test = Given(lab)
    test.sit(ANNA, test.keys(ANNA))
    test.do("close")

    test.teacher = lab.teachers("at home")
    assert counts(test.marks(ANNA)) == ("handed_in", COUNT, 0, 0)


def test_without_cards_there_is_no_test(computer):
    refused = computer("alone")("assignment", "add", "--test", "--title", "T", status=2)
    assert "needs a class" in refused.stderr
