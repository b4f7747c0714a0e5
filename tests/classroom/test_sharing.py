"""Several computers and one class, through a folder and through a server."""

import gzip
import os
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.cli.running import TUTOR, marks, right, seeded, tutor, wrong
from tests.store.direct import sql
from tutor.app.services import Services
from tutor.app.teacher.assignments import assign, who_has_done
from tutor.base.clock import system_clock
from tutor.model.selection import EXAM_STYLE, Selection


def text_in(place):
    return b"".join(map(gzip.decompress, place.contents())).decode()


def test_the_class_list_goes_out_and_work_follows_the_student_to_a_wiped_computer(computer, place):
    teacher, first = computer("teacher", place), computer("pc", place)
    teacher.roster("Noemi Cantù;5A", "Luca Neri;5A")
    first.practise("cantu noemi", 2)
    first.practise("Luca Neri")
    shutil.rmtree(first.folder)

    first.practise("Noemi Cantù", seed=4)

    assert sql(first.folder, "SELECT count(*) FROM attempts") == [(6,)]  # hers, and not Luca's
    assert teacher.report() == [("Luca Neri", "5A", 1), ("Noemi Cantù", "5A", 3)]


def test_thirty_processes_at_once_lose_nothing(computer, place, tmp_path):
    """Ten share one data folder, and each name is typed on two computers."""
    arguments, [question] = seeded(1)

    def practise(number):
        folder = tmp_path / f"pc{min(number, 20)}"
        named = [*arguments[:2], f"Student {number % 15}", *arguments[3:]]
        typed = f"{wrong(question)}\n{right(question)}\n".encode()
        return tutor(*named, typed=typed, TUTOR_DATA_DIR=str(folder), **place.variables)

    with ThreadPoolExecutor(30) as pool:
        assert [(done.returncode, marks(done.stdout)) for done in pool.map(practise, range(30))] == [
            (0, "✗✓")
        ] * 30

    lines = computer("teacher", place).lines("report")
    assert [(one["questions"], one["failed_attempts"]) for one in lines] == [(2, 2)] * 15


def test_a_student_carries_on_while_the_class_is_away_and_the_work_arrives_later(computer, place):
    pc, teacher = computer("pc", place), computer("teacher", place)
    arguments, [question] = seeded(1)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [*TUTOR, *arguments], env={**os.environ, **pc.variables}, encoding="utf-8", **pipes
    ) as quiz:
        quiz.stdin.write(f"{wrong(question)}\n")
        quiz.stdin.flush()
        next(line for line in quiz.stdout if line.startswith("✗"))
        with place.away():
            output, warnings = quiz.communicate(f"{right(question)}\n")

    assert (quiz.returncode, marks(output)) == (0, "✓")
    assert "Work stays on this computer" in warnings and "s3cret" not in warnings
    pc("roster", "list")
    assert [(one["questions"], one["failed_attempts"]) for one in teacher.lines("report")] == [(1, 1)]


def test_work_is_sent_unasked_in_the_middle_of_a_quiz(computer, folder, monkeypatch, tmp_path):
    monkeypatch.setenv("TUTOR_CLASS_FOLDER", str(folder.path))
    monkeypatch.setattr("tutor.app.sharing.EVERY_SECONDS", 0.05)
    services = Services(tmp_path / "pc", system_clock, Random(1))
    quiz = services.practice.start(services.profiles.sign_in("Giulia"), Selection(seed=1), "it")
    quiz.answer(quiz.advance().question.key)

    deadline = time.monotonic() + 60
    while '"answered_at"' not in text_in(folder):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    services.close()


def test_the_password_comes_from_the_class_and_one_set_before_joining_gives_way(computer, place):
    teacher, pc = computer("teacher", place), computer("pc")
    teacher("password", typed="the teacher's\nthe teacher's\n")
    pc("password", typed="a student's\na student's\n")

    pc = computer("pc", place)

    for each in (pc, teacher):
        each("report", TUTOR_TEACHER_PASSWORD="a student's", status=2)
        each("report", TUTOR_TEACHER_PASSWORD="the teacher's")


def test_no_password_can_be_set_while_the_class_cannot_be_asked(computer, folder):
    with folder.away():
        computer("pc", folder)("password", typed="a student's\na student's\n", status=2)


def test_erasing_reaches_the_class_and_a_computer_that_was_away(computer, place):
    teacher, pc = computer("teacher", place), computer("pc", place)
    pc.practise("Giulia Bianchi")
    pc.practise("Luca Neri")
    computer("pc").practise("Giulia Bianchi", seed=4)

    teacher("roster", "erase", "--student", "Giulia Bianchi", "--yes")

    assert pc.report() == teacher.report() == [("Luca Neri", None, 1)]
    assert "Bianchi" not in text_in(place) and text_in(place).count('"answered_at"') == 2
    for each in (pc, teacher):
        files = [path for path in each.folder.rglob("*") if path.is_file()]
        assert not [path for path in files if b"bianchi" in path.read_bytes().lower()]
    assert list((pc.folder / "backups").glob("auto-*"))


def test_renames_and_opposite_merges_agree_everywhere(computer, place):
    one, other = computer("one", place), computer("other", place)
    one.practise("Ada")
    other.practise("Bea", 2)
    assert one.report() == other.report()

    computer("one")("roster", "merge", "--student", "Ada", "--into", "Bea")
    computer("other")("roster", "merge", "--student", "Bea", "--into", "Ada")
    one.report()
    [(name, _, _)] = other.report()
    other("roster", "edit", "--student", name, "--name", "Carla", "--class", "5B")

    assert one.report() == other.report() == [("Carla", "5B", 3)]


def test_a_place_that_has_been_emptied_is_filled_again(computer, place):
    pc = computer("pc", place)
    pc.practise("Giulia")
    place.wipe()
    pc("roster", "list")
    assert computer("teacher", place).report() == [("Giulia", None, 1)]


def test_a_class_moves_from_a_folder_to_a_server_with_all_its_work(computer, folder, server):
    computer("pc", folder).practise("Giulia")
    computer("teacher", folder).report()
    computer("teacher", server).report()
    assert computer("new", server).report() == [("Giulia", None, 1)]


def test_a_damaged_file_in_the_folder_is_named_and_its_computer_writes_it_again(computer, folder):
    pc, teacher = computer("pc", folder), computer("teacher", folder)
    pc.practise("Giulia")
    [work] = (folder.path / "logic-tutor" / "work").iterdir()
    work.write_bytes(work.read_bytes()[:200])

    assert work.name in teacher("report").stderr
    pc.practise("Giulia", seed=4)
    assert teacher.report() == [("Giulia", None, 2)]


def test_a_restored_backup_does_not_take_later_work_out_of_the_class(computer, place):
    pc = computer("pc", place)
    pc.practise("Giulia")
    pc.practise("Giulia", seed=4)
    (pc.folder / "tutor.db").write_bytes(b"damaged" * 999)
    assert "tutor restore" in pc("report", status=2).stderr

    pc("restore")
    pc.practise("Luca")
    pc.practise("Giulia", seed=5)

    assert computer("teacher", place).report() == [("Giulia", None, 3), ("Luca", None, 1)]
    assert [path.read_bytes() for path in pc.folder.glob("tutor-damaged-*.db")] == [b"damaged" * 999]
    pc("restore", status=2)


def test_a_server_of_a_newer_release_is_left_alone(computer, server):
    computer("teacher", server).roster("Luca Neri;5A")
    server.sql("UPDATE tutor_about SET format = 2")
    before = server.contents()

    assert "newer" in computer("pc", server).practise("Giulia").stderr
    assert server.contents() == before


def test_an_assignment_goes_out_and_the_teacher_sees_who_has_done_it(computer, folder, monkeypatch, tmp_path):
    computer("teacher", folder).roster("Ada Gallo;5A", "Luca Neri;5A", "Sara Popa;5B")
    monkeypatch.setenv("TUTOR_CLASS_FOLDER", str(folder.path))
    teacher, pc = (Services(tmp_path / name, system_clock, Random(1)) for name in ("teacher", "pc"))
    area = teacher.teacher.unlock(None)
    same, different = (
        assign(area, "Week 1", "5A", ["negation", "sets"], 1, 2, None, alike) for alike in (True, False)
    )
    area.sharing.bring_in()
    pc.sharing.bring_in()
    ada, luca, sara = map(pc.profiles.sign_in, ("Ada Gallo", "Luca Neri", "Sara Popa"))

    def first(student, assignment):
        return pc.practice.work_on(student, assignment, "it", EXAM_STYLE).begin().question

    assert (len(pc.homework.tasks(ada)), pc.homework.tasks(sara)) == (2, [])
    assert first(ada, different) != first(luca, different) and first(ada, same) == first(luca, same)
    quiz = pc.practice.work_on(ada, same, "it", EXAM_STYLE)
    done = [quiz.answer(turn().question.key).question for turn in (quiz.begin, quiz.advance)]
    pc.close()
    area.sharing.bring_in_everything()

    assert {(one.topic, one.level) for one in done} == {("negation", 1), ("sets", 1)}
    assert [(student.name, work.done) for student, work in who_has_done(area, same)] == [
        ("Ada Gallo", 2),
        ("Luca Neri", 0),
    ]
    teacher.close()
