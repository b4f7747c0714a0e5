from collections import Counter
from dataclasses import replace
from datetime import date
from itertools import islice
from random import Random

import pytest

from tests.store.samples import record, sample_question
from tutor.app.student.planner import PROBES, Adaptation
from tutor.app.student.quiz import Turn
from tutor.model.selection import EXAM_STYLE, Selection, Wish
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.questions.topics import TOPICS
from tutor.store.store import open_store


def traps(question):
    return {option.mistake: at for at, option in enumerate(question.options) if not option.correct}


def knows(question):
    return question.key


def errs(question):
    return (question.key + 1) % 5


def converts(question):
    return traps(question).get("converse", question.key)


@pytest.fixture
def giulia(services):
    return services.profiles.sign_in("Giulia")


@pytest.fixture
def play(services, giulia, clock):
    def play(selection, first_choice):
        quiz, questions = services.practice.start(giulia, selection, "en"), []
        while isinstance(turn := quiz.advance(), Turn):
            clock.pass_seconds(60)
            quiz.answer(first_choice(turn.question))
            quiz.answer(turn.question.key)
            questions.append(turn.question)
        return questions

    return play


def test_a_new_student_begins_at_level_one_and_meets_every_topic(play):
    questions = play(Selection(count=len(TOPICS)), knows)

    assert (questions[0].level, Counter(one.topic for one in questions)) == (1, dict.fromkeys(TOPICS, 1))
    assert questions[-1].level > 1


def test_mixed_practice_leans_to_the_topics_of_the_students_test(services, giulia):
    test = services.goals.named("TOLC-PSI verbale")
    plan = Adaptation(Selection(), lambda: services.profiles.standing(giulia), Random(1), test.shares)

    topics = Counter(wish.topic for wish in islice(plan, 120))

    assert topics.most_common(1)[0][0] == "words" and set(topics) == set(TOPICS)
    assert sum(topics[one] for one in test.shares) > 96


def test_the_level_rises_within_a_quiz_and_falls_again(play):
    rising = [one.level for one in play(Selection("negation", count=10), knows)]
    assert rising == sorted(rising) and set(rising) == {1, 2, 3}

    levels = [one.level for one in play(Selection("negation", count=10), errs)]

    assert levels[0] == 3 and 1 in levels


def test_a_student_who_has_risen_past_a_classic_mistake_is_still_offered_it(play):
    play(Selection("negation", count=12), knows)

    first, second = play(Selection("truth-tellers", count=2), knows)

    assert first.level == 1 < second.level and "speaker-believed" in traps(first)
    assert {one.level for one in play(Selection("relations", level=3, count=2), knows)} == {3}


def test_a_misconception_returns_in_fresh_questions_until_it_is_overcome(play, services, giulia):
    play(Selection("conditionals", count=1), converts)

    questions = play(Selection(), converts)

    assert all("converse" in traps(one) for one in questions[::2])
    assert len({one.id for one in questions}) == 12 and len({one.topic for one in questions}) >= 6
    play(Selection(), knows)
    assert services.profiles.standing(giulia).due == ()


def test_what_the_student_chose_is_respected_whatever_is_due(play):
    play(Selection(count=6), errs)
    story = next(one for one in load_library().templates if 1 not in one.levels)

    assert {one.topic for one in play(Selection("relations", count=4), errs)} == {"relations"}
    assert {one.level for one in play(Selection(level=2, count=4), errs)} == {2}
    chosen = play(Selection(template=story.id, count=4), errs)
    assert {(one.template, one.level) for one in chosen} == {(story.id, min(story.levels))}
    seeded = Selection(count=4, seed=3)
    assert play(seeded, errs) == list(question_stream(load_library(), seeded, "en"))


def test_a_change_of_language_keeps_the_planned_question(services, giulia):
    quiz = services.practice.start(giulia, Selection(), "en")
    for _ in range(3):
        quiz.answer(errs(quiz.advance().question))
    english = quiz.advance().question

    italian = quiz.restyle("it", EXAM_STYLE).question

    assert (italian.id, italian.lang) == (english.id, "it")


def test_a_form_that_cannot_be_made_again_is_given_up_for_the_quiz(services, giulia, data_dir):
    record(open_store(data_dir), giulia, [0], sample_question())
    plan = Adaptation(Selection("syllogisms"), lambda: services.profiles.standing(giulia), Random(1))

    assert [wish.mistake for wish in islice(plan, 12)].count("converse") == 3


@pytest.mark.parametrize("wish", PROBES, ids=lambda wish: wish.mistake)
def test_a_wished_mistake_is_among_the_options(wish):
    questions = list(question_stream(load_library(), Selection(count=3, seed=1), "it", wishes=[wish] * 3))

    assert {(one.topic, one.level) for one in questions} == {(wish.topic, wish.level)}
    assert sum(wish.mistake in traps(one) for one in questions) >= 2


def test_a_wished_story_is_told_unless_it_is_resting_and_a_seen_question_is_avoided():
    def first(**history):
        return next(question_stream(load_library(), Selection(seed=1), "en", wishes=[wish], **history))

    story = load_library().templates[0]
    wish = Wish(story.topic, story.levels[0], story.id)

    assert first().template == story.id
    assert first(recent=[story.id]).template == f"family-{story.topic}"
    assert first(seen={first().id}).id != first().id


def test_redo_offers_the_missed_questions_until_they_are_put_right(play, services, giulia):
    assert services.practice.redo_mistakes(giulia, Selection()) is None
    play(Selection(count=1), knows)
    first, second = play(Selection(count=2, seed=4), errs)
    assert services.practice.redo_mistakes(giulia, Selection(second.topic)).advance().question.id == second.id

    quiz = services.practice.redo_mistakes(giulia, Selection())
    again = quiz.advance().question
    assert again.id == first.id
    quiz.answer(again.key)

    turn = services.practice.redo_mistakes(giulia, Selection()).advance()
    assert (turn.question.id, turn.total) == (second.id, 1)


def test_an_exam_date_can_be_removed_and_lapses_by_itself(services, giulia, clock):
    profiles = services.profiles
    profiles.set_exam_date(giulia, date(2026, 3, 5))
    assert profiles.standing(giulia).exam == date(2026, 3, 5)
    profiles.set_exam_date(giulia, None)
    assert profiles.exam_date(giulia) is None

    profiles.set_exam_date(giulia, date(2026, 3, 5))
    clock.pass_seconds(5 * 24 * 3600)

    assert profiles.exam_date(giulia) is None


def test_a_summary_names_the_mistakes_of_first_attempts(services, giulia):
    quiz = services.practice.redo(giulia, [replace(sample_question(), id=name) for name in "ab"])
    for _ in "ab":
        key = quiz.advance().question.key
        quiz.answer((key + 1) % 5)
        quiz.answer((key + 2) % 5)

    assert quiz.summary().mistakes == (("converse", 2),)


def test_a_form_whose_solution_was_asked_for_comes_back_as_a_fresh_question(play, services, giulia, clock):
    quiz = services.practice.start(giulia, Selection("ordering", count=1), "en")
    given_up = quiz.advance().question
    turn = quiz.reveal()
    assert quiz.answer(given_up.key) == turn
    assert [one.question for one in quiz.advance().missed] == [given_up]
    clock.pass_seconds(600)

    [first] = play(Selection("ordering", count=1), knows)

    assert first.template == given_up.template and first.id != given_up.id
