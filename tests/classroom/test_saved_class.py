"""A sealed class as its format was released: the place, a student's computer, a card's file and a hand-in."""

import shutil
import sqlite3
from contextlib import closing

from tests.classroom.places import FIRST_RELEASE
from tests.classroom.school import ANNA, PASSWORD, services_at

SAVED = FIRST_RELEASE.with_name("class_2")
TEACHER = {"TUTOR_TEACHER_PASSWORD": PASSWORD}


def test_each_part_still_opens(computer, folder):
    shutil.copytree(SAVED / "logic-tutor-sealed", folder.path / "logic-tutor-sealed")
    teacher, pc = computer("teacher", folder), computer("pc", folder)
    assert teacher.report(**TEACHER) == [(ANNA, "5A", 1)]

    teacher("handin", "import", SAVED / "anna.ltwork", **TEACHER)
    assert teacher.report(**TEACHER) == [(ANNA, "5A", 2)]

    [dump], [card] = SAVED.glob("*.sql"), teacher.lines("roster", "cards", **TEACHER)
    (pc.folder / "classes").mkdir(parents=True)
    with closing(sqlite3.connect(pc.folder / "classes" / f"{dump.stem}.db")) as connection:
        connection.executescript(dump.read_text("utf-8"))
    pc("quiz", "--student", ANNA, "--progress", TUTOR_STUDENT_CODE=card["code"])
    assert teacher.report(**TEACHER) == [(ANNA, "5A", 3)]

    with services_at(computer("home")) as services:
        holder = services.cards.sign_in_with_file(SAVED / "anna.ltcard")
        [outcome] = holder.held.store.history.recent_outcomes(holder.student.id, 9)
    assert (holder.student.name, outcome.question.topic) == (ANNA, "negation")
