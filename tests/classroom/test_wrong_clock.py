"""A flat battery sets the clock to 1970, or thereabouts. The work still reaches the teacher."""

from datetime import UTC, datetime

import pytest

from tests.classroom.school import ANNA, services_at, signed_in
from tests.store.direct import sql
from tutor.base.local_time import local_day
from tutor.model.selection import Selection

TODAY = datetime(2027, 1, 11, 9, tzinfo=UTC)
# Midnight of 1970 in Rome was still 1969 in Greenwich. Windows counts from 1601.
WRONG = [datetime(year, 12, 31, 23, tzinfo=UTC) for year in (1969, 1600, 3001)]


def answer_one(lab, shown_at, answered_at):
    now = shown_at
    with services_at(lab.pc(), lambda: now) as services:
        theirs, anna = signed_in(services, lab.codes[ANNA])
        quiz = theirs.practice.start(anna, Selection(count=1, seed=3), "en")
        turn = quiz.begin()
        now = answered_at
        quiz.answer(turn.question.key)


@pytest.mark.parametrize("wrong", WRONG, ids=str)
def test_work_is_sent_and_reported(lab, wrong):
    answer_one(lab, wrong, wrong)
    lab.practise(ANNA, seed=4)
    assert lab.questions()[ANNA] == 2


def test_a_clock_put_right_during_a_question_adds_no_years_of_study(lab):
    answer_one(lab, WRONG[0], TODAY)
    [anna, _] = lab.teacher.lines("report")
    assert (anna["questions"], anna["minutes"]) == (1, 0)


def test_such_years_that_were_stored_earlier_do_not_hold_work_back(computer):
    home, teacher = computer("home"), computer("teacher")
    home.practise("Giulia")
    sql(home.folder, f"UPDATE attempts SET milliseconds = {57 * 365 * 86_400_000}")

    teacher("handin", "import", home.hand_in("Giulia"))

    assert sql(teacher.folder, "SELECT milliseconds FROM attempts") == [(0,), (0,)]


@pytest.mark.parametrize("wrong", WRONG, ids=str)
def test_each_has_a_local_day(wrong):
    assert abs((local_day(wrong) - wrong.date()).days) <= 1
