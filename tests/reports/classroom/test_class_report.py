import time
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.programs import require
from tests.reports.classroom.answers import answer, enrol, question_with, score
from tests.store.samples import KEY, NOON, tally_by_student
from tutor.base.errors import TutorError
from tutor.reports.classroom.class_report import Mistake, class_report
from tutor.reports.classroom.hardest import Distractor, hardest_templates
from tutor.reports.classroom.scope import Period, Scope
from tutor.reports.classroom.student_report import student_report
from tutor.store.store import open_store

EVERYONE = Scope()
THREE = question_with("converse", "inverse")


@pytest.fixture
def store(data_dir):
    return open_store(data_dir)


def flagged(store):
    return [row.student.name for row in class_report(store, EVERYONE, NOON).flagged]


def test_a_student_at_a_harder_level_is_not_taken_for_a_weak_one(store):
    *others, climber, weak = enrol(store, "A", "B", "C", "Climber", "Weak")
    for student in others:
        score(store, student, 18, 20)
        score(store, student, 1, 4, question=question_with(level=3))
    score(store, climber, 6, 20, question=question_with(level=3))
    score(store, weak, 10, 20)

    [row] = class_report(store, EVERYONE, NOON).flagged

    assert row.student == weak
    assert (row.needs.overall.questions, row.needs.overall.expected) == (20, 18)


def test_three_options_and_other_classes_do_not_raise_the_bar(store):
    *others, usual = enrol(store, "A", "B", "C", "Usual")
    for student in others:
        score(store, student, 20, 20, question=THREE)
        score(store, student, 2, 4)
    for student in enrol(store, "D", "E", "F", class_name="5B"):
        score(store, student, 20, 20)
    score(store, usual, 8, 20)

    assert flagged(store) == []


@pytest.mark.parametrize(
    ("right", "total", "expected"), [(0, 9, []), (0, 10, ["Z"]), (5, 10, []), (20, 40, ["Z"])]
)
def test_a_gap_needs_enough_questions_and_more_than_chance(store, right, total, expected):
    *others, last = enrol(store, "A", "B", "Z")
    for student in others:
        score(store, student, 30, 40)
    score(store, last, right, total)

    assert flagged(store) == expected


def test_the_only_student_with_three_options_is_not_overlooked_and_the_comparison_says_so(store):
    *others, alone = enrol(store, "A", "B", "Alone")
    for student in others:
        score(store, student, 16, 20)
    score(store, alone, 6, 20, question=THREE)

    [row] = class_report(store, EVERYONE, NOON).flagged

    assert (row.student, row.needs.overall.expected, row.needs.overall.three_options) == (alone, 16, True)


def test_one_weak_topic_is_found_among_good_ones_and_so_is_skipping(store):
    *others, uneven, skipper = enrol(store, "A", "B", "C", "Uneven", "Skipper")
    for student in (*others, uneven):
        score(store, student, 36, 40)
        score(store, student, 2 if student is uneven else 9, 10, question=question_with(topic="sets"))
    answer(store, skipper, *[[]] * 5, *[[KEY]] * 5)

    needs = {row.student.name: row.needs for row in class_report(store, EVERYONE, NOON).flagged}

    assert {name: (one.below, one.weak_topics, one.skipping) for name, one in needs.items()} == {
        "Uneven": (False, ("sets",), False),
        "Skipper": (True, ("syllogisms",), True),  # a skipped question is not right
    }


def test_inactivity_is_apart_and_looks_beyond_the_period(store):
    recent, stopped, _ = enrol(store, "Recent", "Stopped", "Never")
    answer(store, recent, [KEY], when=NOON - timedelta(days=13))
    answer(store, stopped, [KEY], when=NOON - timedelta(days=14))

    report = class_report(store, Scope(None, Period.of_days(7, NOON.astimezone().date())), NOON)

    assert ([row.student.name for row in report.idle], report.flagged) == (["Never", "Stopped"], [])


def test_the_redone_count_only_in_the_totals_and_the_hidden_not_at_all(store):
    [ada], [gone], [nameless] = enrol(store, "Ada"), enrol(store, "Gone", archived=True), enrol(store, "")
    answer(store, ada, [0, KEY])
    answer(store, ada, [KEY], [1], mode="redo")
    for hidden in (gone, nameless):
        answer(store, hidden, [0])

    report = class_report(store, EVERYONE, NOON)

    [row] = report.rows
    assert (report.figures[:3], report.mistakes) == ((1, 0, 1), (Mistake("converse", 1, 1, False),))
    assert (row.figures.tally, row.with_redone[:3]) == (tally_by_student(store)[ada.id], (3, 1, 2))


def test_mistakes_come_from_first_attempts_and_rank_by_students(store):
    keen, *others = enrol(store, "Keen", "B", "C")
    question = question_with("converse", "inverse", "de-morgan", None)
    answer(store, keen, *[[0, 3]] * 5, [4], question=question)
    answer(store, others[0], [1], question=question)
    answer(store, others[1], [1], question=THREE)

    assert class_report(store, EVERYONE, NOON).mistakes == (
        Mistake("inverse", 2, 2, True),
        Mistake("converse", 1, 5, False),
    )


def test_distractors_are_counted_by_mistake_wherever_they_stand(store):
    students = enrol(store, *"ABCDEFGHIJKL")  # more than are read at once
    for student in students:
        answer(store, student, [0], [4], question=question_with("converse", "inverse", "inverse", None))
        answer(store, student, [3], [KEY], question=question_with("de-morgan", "inverse", "converse", None))
        score(store, student, 1, 2, question=question_with(template="easier"))
    score(store, students[0], 0, 7, question=question_with(template="rare"))

    hard, easier = hardest_templates(store, class_report(store, EVERYONE, NOON))

    assert (hard.template, hard.figures[:2], easier.template) == ("violinists", (48, 12), "easier")
    assert hard.distractors == (
        Distractor("converse", 24, 48, False),
        Distractor(None, 12, 48, False),
        Distractor("de-morgan", 0, 24, False),
        Distractor("inverse", 0, 48, False),
    )


@pytest.fixture
def in_italy(monkeypatch):
    if not hasattr(time, "tzset"):
        require(datetime(2026, 3, 29, 12).astimezone(UTC).hour == 10, "Italy's time zone")
        yield
        return
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        yield
    time.tzset()


def test_days_are_local_even_when_the_clocks_change(store, in_italy):
    [ada] = enrol(store, "Ada")
    for day, hour, minute in ((28, 22, 59), (28, 23, 0), (29, 21, 59), (29, 22, 0)):
        answer(
            store,
            ada,
            [KEY] if (day, hour) in ((28, 23), (29, 21)) else [0],
            when=datetime(2026, 3, day, hour, minute, tzinfo=UTC),
        )
    report = class_report(store, Scope(None, Period(date(2026, 3, 29), date(2026, 3, 29))), NOON)

    assert report.figures[:2] == (2, 2)


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("1/2/2026", date(2026, 2, 1)),
        (" 2026-02-01 ", date(2026, 2, 1)),
        ("1.2.26", date(2026, 2, 1)),
        ("1/2", date(2026, 2, 1)),
        ("15/9", date(2025, 9, 15)),
        ("", None),
    ],
)
def test_a_day_is_read_as_italians_write_it(typed, day):
    assert Period.typed(typed, "", date(2026, 3, 2)) == Period(day, None)


@pytest.mark.parametrize("ends", [("31/2", ""), ("ieri", ""), ("", "31/12/9999"), ("2/3/2026", "1/3/2026")])
def test_impossible_days_are_refused(ends):
    with pytest.raises(TutorError):
        Period.typed(*ends, date(2026, 3, 2))


@pytest.mark.parametrize(("apart", "unit", "points"), [(0, "day", 1), (1, "week", 3), (31, "month", 10)])
def test_the_trend_takes_the_shortest_unit_that_fits(store, apart, unit, points):
    [ada] = enrol(store, "Ada")
    for number in range(12):
        answer(
            store, ada, [0] if number else [KEY], when=NOON - timedelta(days=apart * number, minutes=number)
        )
    answer(store, ada, [KEY], mode="redo")

    report = student_report(store, class_report(store, EVERYONE, NOON).rows[0], Period())

    assert (report.unit, len(report.trend), report.trend[-1].figures.first_try) == (unit, points, 1)
    assert (len(report.showings), len(report.missed), report.usual_milliseconds) == (13, 11, 45_000)
