from dataclasses import replace

import pytest

from tutor.course.day_plan import Step, mock_is_due
from tutor.course.goal import MINUTES_A_DAY
from tutor.course.lessons.catalogue import heading_of
from tutor.model.selection import Selection


def errs(question):
    return (question.key + 1) % 5


def converts(question):
    traps = {option.mistake: at for at, option in enumerate(question.options) if not option.correct}
    return traps.get("converse", question.key)


def steps(giulia):
    return [one.step for one in giulia.today.items]


def practise(giulia, choose, **selection):
    giulia.choose = choose
    return giulia.play(giulia.services.practice.start(giulia.student, Selection(**selection), "en"))


def test_the_placement_asks_ten_topics_of_the_test_follows_the_answers_and_gives_an_estimate(giulia):
    giulia.aim("TOLC-S")
    assert giulia.today.outlook.readiness is None

    questions = giulia.place()

    assert len({one.topic for one in questions} & giulia.today.outlook.goal.test.shares.keys()) == 10
    assert (questions[0].level, questions[-1].level) == (1, 3)
    assert giulia.today.outlook.readiness.expected > 10


def test_a_plan_fills_the_minutes_with_the_tests_topics_and_reviews_come_first(giulia):
    practise(giulia, errs, count=12)
    for minutes in MINUTES_A_DAY:
        plan = steps(giulia.aim("TOLC-PSI verbale", 40, minutes=minutes))

        assert minutes - 3 <= sum(one.minutes for one in plan) <= minutes
        assert plan[0].kind == "review" and len(plan) <= 6
        assert {one.topic for one in plan} <= giulia.today.outlook.goal.test.shares.keys()


def test_a_plan_follows_every_answer_until_it_is_begun_and_then_holds_still(giulia):
    fresh = steps(giulia.aim("TOLC-E", 40))
    practise(giulia, errs, count=3, topic="sets")
    planned = steps(giulia)
    assert fresh[0].kind == "lesson" and planned[0].kind == "review"

    giulia.take_step()

    assert steps(giulia) == planned and [one.state for one in giulia.today.items][:2] == ["done", "to_do"]
    assert giulia.follow_the_plan().today.next is None
    assert giulia.wait(days=1).today.next == 0


def test_a_step_that_is_paused_or_given_up_is_not_done(giulia):
    practise(giulia, errs, count=4)
    today = giulia.today
    quiz = giulia.course.quiz_for(giulia.student, today.items[0].step, giulia.settings)
    giulia.course.note(giulia.student, today, 0, replace(today.items[0], quiz_id=quiz.bookmark.quiz_id))
    quiz.answer(quiz.begin().question.key)

    today = giulia.today
    assert today.next == 0 and today.begun(0).quiz_id == quiz.bookmark.quiz_id
    giulia.course.give_up(giulia.student, today.begun(0))

    assert (giulia.today.next, giulia.today.paused) == (0, [])


def test_missed_days_leave_no_debt_and_bring_more_review(giulia):
    practise(giulia.aim("TOLC-E", 60), errs, count=20)
    next_day = steps(giulia.wait(days=1))

    later = steps(giulia.wait(days=4))

    assert later[0].questions > next_day[0].questions
    assert sum(one.minutes for one in later) <= 20


def test_a_repeated_mistake_brings_its_lesson_and_then_questions_that_test_it(giulia):
    giulia.aim("TOLC-SU", 40)
    practise(giulia, lambda question: question.key, count=12, topic="negation")
    practise(giulia, converts, count=8, topic="conditionals")

    lesson, practice = steps(giulia)[1:3]

    assert lesson.mistake == "converse" and "converse" in heading_of(lesson.lesson).mistakes
    assert (practice.kind, practice.lesson) == ("practice", lesson.lesson)
    giulia.take_step(), giulia.take_step()
    assert any(converts(one) != one.key for one in giulia.take_step())
    assert lesson.lesson not in [one.lesson for one in steps(giulia.wait(days=1))]


def test_lessons_on_following_days_are_on_different_topics(giulia):
    giulia.aim("TOLC-E", 40)
    topics = []
    for _ in range(3):
        lesson = steps(giulia)[0]
        topics.append(lesson.topic)
        giulia.course.lessons.finish(giulia.student, lesson.lesson)
        giulia.wait(days=1)

    assert topics == ["negation", "conditionals", "sets"]


def test_the_practice_after_a_lesson_does_not_tell_the_lessons_stories_again(giulia):
    step = Step("practice", 8, "necessary-sufficient", 6, "needed-or-enough")

    questions = giulia.play(giulia.course.quiz_for(giulia.student, step, giulia.settings))

    assert not {one.template for one in questions} & {"bookshop-discount", "boat-permit"}
    assert "necessary-as-sufficient" in {option.mistake for option in questions[0].options}


def test_a_mock_exam_comes_weekly_if_it_fits_and_never_on_the_eve(giulia):
    giulia.aim("TOLC-I", 30).place()
    assert "exam" not in [one.kind for one in steps(giulia.wait(days=4))]
    assert [one.kind for one in steps(giulia.wait(days=1))] == ["exam"]
    assert "exam" not in [one.kind for one in steps(giulia.aim("TOLC-E", 30))]

    assert giulia.aim("TOLC-I", 23).follow_the_plan().today.items[0].state == "done"

    def due(days):
        outlook = giulia.wait(days=days).today.outlook
        return mock_is_due(outlook.standing, outlook.goal, outlook.last_mock)

    assert [due(days) for days in (1, 6, 14, 1)] == [False, True, True, False]


@pytest.mark.parametrize("stored", ["", "{", '{"made_for": 3}', "[]"])
def test_an_unreadable_stored_plan_is_made_anew(giulia, stored):
    planned = steps(giulia)
    giulia.services.profiles.remember(
        giulia.student, {"day_plan": stored, "goal_minutes": stored, "goal_target": stored}
    )

    assert steps(giulia) == planned


def test_a_test_that_the_presets_no_longer_have_counts_as_not_chosen(giulia, data_dir):
    giulia.aim("TOLC-E", target=10.0)
    (data_dir / "exams.json").write_text(
        '{"format": 1, "presets": [{"name": "Ours", "questions": 12, "minutes": 9}], "mix": {"sets": 1}}'
    )

    goal = giulia.today.outlook.goal

    assert (goal.test.name, goal.chosen, goal.target) == ("Ours", False, None)
    assert {one.topic for one in steps(giulia)} == {"sets"}
    (data_dir / "exams.json").unlink()
    assert giulia.today.outlook.goal.target == 10


def test_the_week_ticks_the_days_of_questions_and_of_lessons(giulia):
    practise(giulia, errs, count=1)
    giulia.wait(days=2).course.lessons.finish(giulia.student, "only-if")

    assert list(giulia.today.outlook.week.values()) == [True, False, True, False, False, False, False]
    assert not any(giulia.wait(days=5).today.outlook.week.values())
