from dataclasses import replace
from uuid import uuid4

import pytest

from tests.store.direct import sql
from tests.store.samples import KEY, sample_question, tally_by_student
from tutor.app.student.bookmark import Bookmark
from tutor.app.student.quiz import Quiz
from tutor.app.text.outcomes import outcome_text
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.model.question import LETTERS, Hint
from tutor.model.selection import Selection
from tutor.store.records import Tally

LOOK, STEP = Hint("Guarda la frase 1.", ("1",)), Hint("Ada è violinista.")
WRONG = [at for at in range(5) if at != KEY]


def with_hints(question):
    options = tuple(
        option if option.correct else replace(option, ruled_out=f"Escludi la {LETTERS[at]}.")
        for at, option in enumerate(question.options)
    )
    return replace(question, hints=(LOOK, STEP), options=options)


def quiz_on(services, question):
    student, bookmark = (
        services.profiles.sign_in("Giulia"),
        Bookmark(str(uuid4()), "practice", Selection(count=1)),
    )
    quiz = Quiz(services.store, services.clock, student, bookmark, lambda *_: iter([question]), "it")
    quiz.advance()
    return quiz


def test_three_grades_are_given_in_order_and_stored(services, data_dir):
    quiz = quiz_on(services, with_hints(sample_question()))
    assert quiz.hint().hints == (LOOK,)
    quiz.answer(0)
    assert quiz.hint().ruled_out is None

    turn = quiz.hint()

    assert turn.ruled_out in WRONG[1:]
    assert turn.hints == (LOOK, STEP, Hint(f"Escludi la {LETTERS[turn.ruled_out]}."))
    assert not turn.can_hint
    assert quiz.hint() == turn
    quiz.answer(KEY)
    assert sql(data_dir, "SELECT grade, ruled_out FROM hints") == [(1, None), (2, None), (3, turn.ruled_out)]
    assert sql(data_dir, "SELECT hints FROM attempts ORDER BY number") == [(1,), (3,)]


def test_a_hint_never_leaves_only_the_key(services):
    quiz = quiz_on(services, with_hints(sample_question()))
    for choice in WRONG[:3]:
        quiz.answer(choice)
        turn = quiz.hint()

    assert (turn.hints, turn.ruled_out, turn.can_hint) == ((LOOK, STEP), None, False)


def test_any_wrong_option_may_be_the_one_ruled_out(services):
    question = replace(with_hints(sample_question()), hints=())
    ruled_out = {quiz_on(services, replace(question, id=f"q{n}")).hint().ruled_out for n in range(20)}

    assert ruled_out == set(WRONG)


def test_a_hinted_answer_is_not_right_first_time_anywhere(services):
    quiz = services.practice.start(services.profiles.sign_in("Giulia"), Selection(count=1, seed=5), "en")
    quiz.begin()
    turn = quiz.answer(quiz.hint().question.key)
    giulia = services.profiles.sign_in("Giulia")

    assert not turn.can_hint
    assert (
        quiz.summary().tally
        == next(iter(tally_by_student(services.teacher.unlock(None).store).values()))
        == Tally(1, 0, 0)
    )
    assert quiz.summary().missed == (turn.outcome,)
    assert services.course.recent(giulia) == [turn.outcome]
    assert services.profiles.standing(giulia).abilities.mean(turn.question.topic) < 0
    assert outcome_text(turn.outcome, Messages("en")) == "Right with 1 hint"


def test_asking_where_there_is_no_hint_costs_nothing(services):
    quiz = quiz_on(services, sample_question())

    assert not quiz.hint().can_hint
    assert quiz.answer(KEY).outcome.first_try


def test_a_hint_that_cannot_be_stored_is_not_given(services, data_dir):
    quiz = quiz_on(services, with_hints(sample_question()))
    sql(data_dir, "CREATE TRIGGER full BEFORE INSERT ON hints BEGIN SELECT raise(FAIL, 'no room'); END")
    with pytest.raises(TutorError):
        quiz.hint()
    sql(data_dir, "DROP TRIGGER full")

    assert quiz.hint().hints == (LOOK,)
