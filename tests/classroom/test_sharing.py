"""Several computers and one class, through a folder and through a server."""

import os
import shutil
import stat
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.classroom.places import Folder, restore
from tests.classroom.school import ANNA, LUCA, OTHER_PASSWORD, PASSWORD, School, services_at, signed_in
from tests.cli.running import TUTOR, marks, right, seeded, tutor, wrong
from tests.depth import THOROUGH
from tutor.app.teacher.assignments import assign, planned, who_has_done, withdraw
from tutor.course.goal import Goal
from tutor.model.selection import EXAM_STYLE, Selection


def test_work_follows_the_student_to_a_wiped_computer_and_overwrites_nothing(school):
    school.practise(ANNA, 2)
    image = shutil.copytree(school.pc().folder, school.pc().folder.with_name("image"))
    for seed in (4, 5):  # a frozen computer starts from the same image each time
        school.practise(ANNA, seed=seed)
        shutil.rmtree(school.pc().folder)
        shutil.copytree(image, school.pc().folder)
    school.practise(LUCA)

    assert school.questions() == {ANNA: 4, LUCA: 1}
    with services_at(school.pc("new")) as services:
        theirs, anna = signed_in(services, school.codes[ANNA].lower().replace("-", " "))
        assert [one.name for one in theirs.store.students.all()] == [ANNA]
        assert len(theirs.store.history.recent_outcomes(anna.id, 9)) == 4


def test_the_goal_the_plan_and_a_paused_lesson_follow_the_card(lab):
    with services_at(lab.pc()) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        theirs.goals.keep(anna, Goal(theirs.goals.named("TOLC-E"), True, None, 10.0, 30))
        today = theirs.course.today(anna)
        theirs.course.note(anna, today, 0, replace(today.items[0], state="skipped"))
        theirs.course.open_lesson(anna, "only-if")
        theirs.course.lessons.reach(anna, "only-if", 2)
    with services_at(lab.pc("other")) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        assert [(one.heading.id, one.step) for one in theirs.course.today(anna).paused] == [("only-if", 2)]

    [plan] = lab.pc("third").lines("plan", "--student", ANNA, TUTOR_STUDENT_CODE=lab.codes[ANNA])

    assert (plan["exam"], plan["target"], plan["today"][0]["state"]) == ("TOLC-E", 10, "skipped")
    assert (
        lab.pc("third")("plan", "--student", ANNA, TUTOR_STUDENT_CODE=lab.codes[LUCA], status=2).stdout == ""
    )


def test_settings_and_paused_work_travel_and_the_teacher_holds_none(lab):
    with services_at(lab.pc()) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        theirs.profiles.remember(anna, {"font": "opendyslexic", "extra_time": "50"})
        quiz = theirs.practice.start(anna, Selection(count=3), "it")
        quiz.answer(quiz.begin().question.key)
        asked = quiz.advance().question
        sitting = theirs.exams.start(anna, theirs.exams.presets()[0], 600, "it")
    with services_at(lab.pc("other")) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        [paused] = theirs.practice.paused(anna)
        assert theirs.practice.resume(anna, paused, "it", EXAM_STYLE).begin().question == asked
        assert theirs.exams.unfinished(anna) == sitting
        theirs.practice.give_up(paused)
        theirs.profiles.remember(anna, {"font": "system"})
    with services_at(lab.pc()) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        assert theirs.profiles.preferences(anna) == {"font": "system", "extra_time": "50"}
        assert theirs.practice.paused(anna) == []
    with services_at(lab.teacher) as services:
        store = services.teacher.unlock(PASSWORD).store
        assert (store.students.preferences(anna.id), store.bookmarks.all(anna.id, "exam")) == ({}, [])


def test_thirty_computers_at_once_lose_nothing(computer, place, tmp_path):
    """Ten share one data folder, and each card is in use on two computers."""
    if not (THOROUGH or hasattr(place, "path")):
        pytest.skip("slow: set TUTOR_THOROUGH")
    school = School(computer, place, [f"Student {letter * 3}" for letter in "abcdefghijklmno"])
    arguments, [question] = seeded(1)

    def practise(number):
        name, code = list(school.codes.items())[number % 15]
        variables = {"TUTOR_DATA_DIR": str(tmp_path / f"pc{min(number, 20)}"), "TUTOR_STUDENT_CODE": code}
        typed = f"{wrong(question)}\n{right(question)}\n".encode()
        return tutor(*arguments[:2], name, *arguments[3:], typed=typed, **variables, **place.variables)

    with ThreadPoolExecutor(30) as pool:
        ends = [(done.returncode, marks(done.stdout), done.stderr) for done in pool.map(practise, range(30))]

    assert ends == [(0, "✗✓", "")] * 30
    assert [(one["questions"], one["failed_attempts"]) for one in school.teacher.lines("report")] == [
        (2, 2)
    ] * 15


def test_work_done_while_the_class_is_away_is_sent_by_whoever_comes_next(school):
    arguments, [question] = seeded(1)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    variables = {**os.environ, **school.pc().variables, "TUTOR_STUDENT_CODE": school.codes[ANNA]}
    with subprocess.Popen(
        [*TUTOR, *arguments[:2], ANNA, *arguments[3:]], env=variables, encoding="utf-8", **pipes
    ) as quiz:
        quiz.stdin.write(f"{wrong(question)}\n")
        quiz.stdin.flush()
        next(line for line in quiz.stdout if line.startswith("✗"))
        with school.place.away():
            output, warnings = quiz.communicate(f"{right(question)}\n")
            assert "Work stays" in school.practise(ANNA, seed=4).stderr
            assert "first time" in school.practise(LUCA, status=2).stderr

    assert (quiz.returncode, marks(output)) == (0, "✓")
    assert "Work stays on this computer" in warnings and "s3cret" not in warnings
    school.practise(LUCA)
    assert school.questions() == {ANNA: 2, LUCA: 1}


def test_work_is_sent_unasked_in_the_middle_of_a_quiz(lab, monkeypatch):
    monkeypatch.setattr("tutor.app.classes.sharing.EVERY_SECONDS", 0.05)
    with services_at(lab.pc()) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        quiz = theirs.practice.start(anna, Selection(seed=1), "it")
        quiz.answer(quiz.advance().question.key)
        deadline = time.monotonic() + 60
        while theirs.cardholder.held.has_unsent:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert lab.questions()[ANNA] == 1


def test_a_place_that_is_restored_from_a_backup_goes_on_delivering(school):
    school.practise(ANNA)
    backup = school.place.files()
    school.practise(ANNA, seed=4)
    assert school.questions()[ANNA] == 2
    school.practise(LUCA, at="pc2")

    restore(school.place, backup)
    school.practise(ANNA, seed=5, at="pc3")
    school.practise(LUCA, seed=4, at="pc2")

    assert "put them back" in school.teacher("report").stderr
    assert school.questions() == school.questions("second") == {ANNA: 3, LUCA: 2}


def test_a_teachers_two_computers_agree_on_renames_and_opposite_merges(school):
    one, other = school.teacher, school.teachers("other")
    school.practise(ANNA)
    school.practise(LUCA, 2)
    assert one.report() == other.report()

    with school.place.away():
        one("roster", "merge", "--student", ANNA, "--into", LUCA)
        other("roster", "merge", "--student", LUCA, "--into", ANNA)
    one.report()
    [(name, _, _)] = other.report()
    other("roster", "edit", "--student", name, "--name", "Carla", "--class", "5B")

    assert one.report() == other.report() == [("Carla", "5B", 3)]


def test_a_class_moves_from_a_folder_to_a_server_with_its_work_and_its_cards(computer, lab, server):
    lab.practise(ANNA)
    lab.questions()
    lab.place = server
    lab.teachers("teacher")("class", "move")
    lab.practise(ANNA, seed=4, at="new")
    assert lab.questions("second") == {ANNA: 2, LUCA: 0}


def test_a_password_that_opens_two_classes_moves_neither(computer, lab, tmp_path):
    School(computer, Folder(tmp_path / "second"), ["Sara Popa"]).questions()
    lab.questions()
    lab.place = Folder(tmp_path / "third")

    assert "opens 2 classes" in lab.teachers("teacher")("class", "move", status=2).stderr
    assert lab.place.files() == {}


def test_one_computer_keeps_two_class_folders_apart(computer, lab, tmp_path):
    second = School(computer, Folder(tmp_path / "second"), ["Sara Popa"])
    lab.practise(ANNA)
    second.practise("Sara Popa", 2)

    second.pc().practise(ANNA, status=2, TUTOR_STUDENT_CODE=lab.codes[ANNA])
    assert (lab.questions(), second.questions()) == ({ANNA: 1, LUCA: 0}, {"Sara Popa": 2})
    assert not set(lab.place.files().values()) & set(second.place.files().values())


def test_two_teachers_share_a_place_and_a_computer(computer, school):
    second = School(computer, school.place, ["Sara Popa"], OTHER_PASSWORD)
    school.practise(ANNA)
    second.practise("Sara Popa", 2)

    for each, counts in ((school, {ANNA: 1, LUCA: 0}), (second, {"Sara Popa": 2})):
        assert each.teacher("report").stderr == ""
        assert each.questions() == each.questions("new") == counts


def test_a_familys_profiles_stay_at_home_until_their_owner_brings_one(computer, lab):
    home = computer("home")
    home.practise("Nonna", seed=4)
    home.practise("anna rossi", seed=5)

    assert "--bring" in lab.practise(ANNA, at="home").stderr
    lab.pc("home").practise("Ospite", options=["--no-card"])
    assert lab.questions() == {ANNA: 1, LUCA: 0}

    lab.practise(ANNA, seed=6, at="home", options=["--bring", "anna rossi"])
    [anna] = [one for one in lab.teacher.lines("report") if one["student"] == ANNA]
    assert (anna["questions"], anna["unverified"]) == (3, 1)
    assert home.report() == [("Nonna", None, 1), ("Ospite", None, 1)]


def test_a_server_of_a_newer_release_is_left_alone(computer, server):
    school = School(computer, server)
    school.practise(ANNA)
    server.sql("UPDATE tutor_about SET format = 3")
    before = server.files()

    assert "newer" in school.practise(ANNA, seed=4).stderr
    assert server.files() == before


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_the_next_user_can_write_wherever_the_last_one_did(computer, folder):
    folder.path.chmod(0o1777)
    before = os.umask(0o077)
    try:
        School(computer, folder).practise(ANNA)
    finally:
        os.umask(before)
    made = (folder.path / "logic-tutor-sealed").rglob("*")
    assert {(one.is_dir(), stat.S_IMODE(one.stat().st_mode)) for one in made} == {
        (True, 0o777),
        (False, 0o666),
    }


def test_a_damaged_copy_is_set_aside_and_filled_again(lab):
    lab.practise(ANNA)
    lab.questions()
    [copy] = (lab.teacher.folder / "classes").glob("*.db")
    copy.write_bytes(b"damaged" * 999)

    assert lab.questions()[ANNA] == 1
    assert [one.read_bytes() for one in copy.parent.glob("*.damaged")] == [b"damaged" * 999]


def test_an_assignment_reaches_its_class_alone_and_the_teacher_sees_who_has_done_it(lab):
    lab.teacher.roster("Sara Popa;5B")
    lab.read_cards()
    with services_at(lab.teacher) as services:
        area = services.teacher.unlock(PASSWORD)
        same, different, dropped = (
            assign(area, planned(area, "Week 1", "5A", ["negation", "sets"], 1, 2, None, alike))
            for alike in (True, False, True)
        )
        withdraw(area, dropped)
    firsts = []
    with services_at(lab.pc()) as services:
        theirs, _ = signed_in(services, lab.codes["Sara Popa"])
        assert not any(theirs.store.students.facts("class").values())
        for name in (LUCA, ANNA):
            theirs, student = signed_in(services, lab.codes[name])
            assert {task.assignment for task in theirs.homework.tasks(student)} == {same, different}
            quizzes = (theirs.practice.work_on(student, one, "it", EXAM_STYLE) for one in (same, different))
            firsts.append([quiz.begin().question for quiz in quizzes])
        quiz = theirs.practice.work_on(student, same, "it", EXAM_STYLE)
        for turn in (quiz.begin, quiz.advance):
            quiz.answer(turn().question.key)

    assert [one == other for one, other in zip(*firsts, strict=True)] == [True, False]
    with services_at(lab.teacher) as services:
        done = who_has_done(services.teacher.unlock(PASSWORD), same)
    assert {student.name: work.done for student, work in done} == {ANNA: 2, LUCA: 0}


def test_the_teachers_cache_spares_reading_and_any_damage_to_it_costs_only_time(lab, monkeypatch):
    monkeypatch.setattr("tutor.store.sealed.teacher._WORTH_A_CACHE", 1)
    monkeypatch.setattr("tutor.store.sealed.cache._PIECE", 2**16)
    lab.practise(ANNA, 2)

    def records_read():
        with services_at(lab.teacher) as services:
            area = services.teacher.unlock(PASSWORD)
            assert len(area.store.history.recent_outcomes(area.store.students.all()[0].id, 9)) == 2
            return services.sharing.fetched

    records_read()
    [cache] = (lab.teacher.folder / "classes").glob("*.cache")
    good, few = cache.read_bytes(), records_read()
    for spoilt in (b"", good[: len(good) // 2], good[:-1] + bytes([good[-1] ^ 1]), b"\xff" * 99):
        cache.write_bytes(spoilt)
        assert records_read() > few + 6
