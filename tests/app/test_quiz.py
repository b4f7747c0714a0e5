from contextlib import contextmanager
from dataclasses import replace

import pytest

from tests.store.direct import sql
from tests.store.samples import tally_by_student
from tutor.app.student.quiz import Summary
from tutor.base.errors import TutorError
from tutor.model.selection import EXAM_STYLE, Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.store.records import Tally

THREE = Selection(count=3, seed=5)


def generated(selection, lang="en"):
    return list(question_stream(load_library(), selection, lang))


def start(services, selection=THREE):
    return services.practice.start(services.profiles.sign_in("Giulia"), selection, "en")


def wrong(turn):
    return (turn.question.key + 1) % 5


@contextmanager
def database_away(folder):
    """As when a network share drops."""
    away = folder.rename(folder.with_name("away"))
    yield
    away.rename(folder)


def test_a_quiz_from_first_question_to_summary(services):
    quiz = start(services)
    first = quiz.advance()
    assert quiz.answer(first.question.key).solved
    second = quiz.advance()
    assert not quiz.answer(wrong(second)).solved
    quiz.answer(second.question.key)
    third = quiz.advance()
    summary = quiz.skip()

    assert [turn.question for turn in (first, second, third)] == generated(THREE)
    assert isinstance(summary, Summary)
    assert (summary.tally, summary.skipped) == (Tally(3, 1, 1), 1)
    assert [one.question for one in summary.missed] == [second.question, third.question]
    assert list(tally_by_student(services.teacher.unlock(None).store).values()) == [summary.tally]


def test_each_attempt_has_its_own_time_and_none_follows_the_right_one(services, clock, data_dir):
    quiz = start(services)
    turn = quiz.advance()
    for seconds, choice in ((12, wrong(turn)), (-60, wrong(turn)), (3, turn.question.key), (1, wrong(turn))):
        clock.pass_seconds(seconds)
        quiz.answer(choice)

    assert sql(data_dir, "SELECT milliseconds FROM attempts ORDER BY number") == [(12000,), (0,), (3000,)]


def test_steps_that_fail_to_save_can_be_taken_again(services, data_dir):
    quiz = start(services)
    first = quiz.advance()
    with database_away(data_dir), pytest.raises(TutorError):
        quiz.answer(wrong(first))
    assert quiz.answer(first.question.key).outcome.first_try
    with database_away(data_dir), pytest.raises(TutorError):
        quiz.advance()

    second = quiz.advance()

    assert (second.number, second.question) == (2, generated(THREE)[1])


def test_a_question_can_still_be_answered_after_a_skip_that_led_nowhere(services, data_dir):
    quiz = start(services)
    first = quiz.advance()
    sql(data_dir, "CREATE TRIGGER full BEFORE INSERT ON showings BEGIN SELECT raise(FAIL, 'no room'); END")
    with pytest.raises(TutorError):
        quiz.skip()

    assert quiz.answer(first.question.key).solved
    assert (quiz.summary().tally, quiz.summary().skipped) == (Tally(1, 1, 0), 0)


def test_a_change_of_language_spares_a_question_that_has_been_tried(services):
    quiz = start(services)
    quiz.advance()
    turn = quiz.restyle("it", EXAM_STYLE)
    assert (turn.number, turn.question) == (1, generated(THREE, "it")[0])

    tried = quiz.answer(wrong(turn))

    assert quiz.restyle("en", EXAM_STYLE) == tried
    assert quiz.skip().question == generated(THREE)[1]


def test_without_a_seed_recent_stories_do_not_return_and_with_one_nothing_adapts(services, clock):
    def templates(selection):
        quiz = start(services, selection)
        turns = [quiz.answer(quiz.advance().question.key) for _ in range(selection.count)]
        return [turn.question.template for turn in turns]

    stories = {template.id for template in load_library().templates}
    shown = [name for _ in range(6) for name in templates(Selection(count=9)) if name in stories]

    assert len(set(shown)) == len(shown) > 3
    assert templates(replace(THREE, seed=9)) == [one.template for one in generated(replace(THREE, seed=9))]


def test_a_redo_shows_the_same_questions_with_the_key_moved_and_is_marked_as_one(services, data_dir):
    questions = generated(THREE)[:2]
    quiz = services.practice.redo(services.profiles.sign_in("Giulia"), questions)

    for again, before in zip([quiz.advance().question, quiz.skip().question], questions, strict=True):
        assert (again.text, again.options[again.key].text) == (before.text, before.options[before.key].text)
        assert again.key != before.key
    assert sql(data_dir, "SELECT DISTINCT mode FROM showings") == [("redo",)]
