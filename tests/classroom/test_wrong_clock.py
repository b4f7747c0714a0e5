"""A flat battery sets the clock to 1970, or thereabouts. The work still reaches the teacher."""

from datetime import UTC, datetime
from random import Random

import pytest

from tests.store.direct import sql
from tutor.app.services import Services
from tutor.base.local_time import local_day
from tutor.model.selection import Selection

TODAY = datetime(2027, 1, 11, 9, tzinfo=UTC)
# Midnight of 1970 in Rome was still 1969 in Greenwich. Windows counts from 1601.
WRONG = [datetime(year, 12, 31, 23, tzinfo=UTC) for year in (1969, 1600, 3001)]


def answer_one(lab, monkeypatch, shown_at, answered_at):
    for name, value in lab.variables.items():
        monkeypatch.setenv(name, value)
    now = shown_at
    services = Services(lab.folder, lambda: now, Random(1))
    quiz = services.practice.start(services.profiles.sign_in("Giulia"), Selection(count=1, seed=3), "en")
    turn = quiz.begin()
    now = answered_at
    quiz.answer(turn.question.key)
    return services.close()


@pytest.mark.parametrize("wrong", WRONG, ids=str)
def test_work_is_sent_and_reported(computer, place, monkeypatch, wrong):
    lab, teacher = computer("lab", place), computer("teacher", place)

    assert answer_one(lab, monkeypatch, wrong, wrong) == []

    assert teacher.report() == [("Giulia", None, 1)]
    lab.practise("Giulia", seed=4)
    assert teacher.report() == [("Giulia", None, 2)]


def test_a_clock_put_right_during_a_question_adds_no_years_of_study(computer, folder, monkeypatch):
    lab, teacher = computer("lab", folder), computer("teacher", folder)

    assert answer_one(lab, monkeypatch, WRONG[0], TODAY) == []

    assert teacher.report() == [("Giulia", None, 1)]
    assert sql(lab.folder, "SELECT milliseconds FROM attempts") == [(0,)]


def test_such_years_that_were_stored_earlier_do_not_hold_work_back(computer):
    home, teacher = computer("home"), computer("teacher")
    home.practise("Giulia")
    sql(home.folder, f"UPDATE attempts SET milliseconds = {57 * 365 * 86_400_000}")

    teacher("handin", "import", home.hand_in("Giulia"))

    assert sql(teacher.folder, "SELECT milliseconds FROM attempts") == [(0,), (0,)]


@pytest.mark.parametrize("wrong", WRONG, ids=str)
def test_each_has_a_local_day(wrong):
    assert abs((local_day(wrong) - wrong.date()).days) <= 1
