"""A later meeting with a question is a redo, and a skipped question stays in the total."""

import pytest

from tests.store.samples import KEY, NOON, new_student, record, sample_question, tally_of
from tutor.app.teacher import assignments, marks, results
from tutor.app.teacher.results_csv import record_of
from tutor.model.selection import Presentation, Selection
from tutor.reports.classroom.scope import Period, Scope
from tutor.store.records import Tally

SEEDED = Selection(count=2, seed=5)


@pytest.fixture
def giulia(services):
    return services.profiles.sign_in("Giulia")


@pytest.fixture
def area(services):
    return services.teacher.unlock(None)


def play(quiz, moves):
    """A letter for each question: r is right, w is wrong and then right, s is skipped."""
    turn = quiz.begin()
    for move in moves:
        if move == "w":
            quiz.answer((turn.question.key + 1) % len(turn.question.options))
        if move != "s":
            quiz.answer(turn.question.key)
        turn = quiz.skip() if move == "s" else quiz.advance()
    return turn


def reported(area, *names):
    [row] = results.of_class(area, Scope(None, Period())).rows
    return tuple(record_of(row)[name] for name in names)


@pytest.mark.parametrize("seconds", [60, 0, -86_400], ids=["later", "at once", "clock put back"])
@pytest.mark.parametrize("lang", ["en", "it"])
def test_the_same_seeded_quiz_is_redone(services, giulia, area, clock, seconds, lang):
    play(services.practice.start(giulia, SEEDED, "en"), "ww")
    before = services.profiles.standing(giulia)
    clock.pass_seconds(seconds)

    play(services.practice.start(giulia, SEEDED, lang), "rr")

    after = services.profiles.standing(giulia)
    assert reported(area, "questions", "first_try", "redone", "new_percent") == (4, 2, 2, 0)
    assert tally_of(services.store, giulia.id) == Tally(2, 0, 2)
    assert after.abilities.means == before.abilities.means


def test_a_question_that_was_only_opened_is_still_new(services, giulia, area):
    services.practice.start(giulia, SEEDED, "en").begin()

    play(services.practice.start(giulia, SEEDED, "en"), "rr")

    assert reported(area, "redone", "new_percent") == (0, 100)


def test_a_hint_or_a_skip_is_a_meeting(services, giulia, area):
    quiz = services.practice.start(giulia, SEEDED, "en")
    play(quiz, "s")
    quiz.hint()

    play(services.practice.start(giulia, SEEDED, "en"), "rr")

    assert reported(area, "redone", "new_percent") == (2, 0)


def test_merged_profiles_have_one_first_meeting(area):
    question, (first, second) = sample_question(), (new_student(area.store, name) for name in ("A", "B"))
    record(area.store, first, [0], question)
    record(area.store, second, [KEY], question, minute=5)

    with area.store.students.changing(NOON) as roll:
        roll.merge(first, second)

    assert reported(area, "redone", "new_percent") == (1, 0)


@pytest.mark.parametrize(
    ("goes", "expected"),
    [
        (["rsssssssss"], (1, 0, 9)),
        (["ssssssssss"], (0, 0, 10)),
        (["wwwwwwwwww", "rrrrrrrrrr"], (0, 10, 0)),
        (["wwwww", "rrrrrrrrrr"], (5, 5, 0)),
    ],
)
def test_an_assignment_is_scored_on_first_meetings_with_all_its_questions(
    services, giulia, area, clock, goes, expected
):
    assignment = assignments.assign(
        area, assignments.planned(area, "Week 1", None, ["negation"], 1, 10, None, True)
    )
    for moves in goes:
        clock.pass_seconds(60)
        play(services.practice.work_on(giulia, assignment, "it", Presentation()), moves)
        for paused in services.practice.paused(giulia):
            services.practice.give_up(paused)

    [paper] = marks.sheet_of(area, assignment).papers

    assert (paper.work.done, (paper.right, paper.wrong, paper.blank)) == (10, expected)


def test_skipping_does_not_flatter_any_score(services, giulia, area):
    summary = play(services.practice.start(giulia, Selection(count=10, seed=5), "en"), "rsssssssss")

    assert summary.tally == tally_of(services.store, giulia.id) == Tally(10, 1, 0)
    assert reported(area, "questions", "skips", "new_percent") == (1, 9, 10)
