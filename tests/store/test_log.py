from dataclasses import replace
from datetime import timedelta, timezone

import pytest

from tests.store.direct import sql
from tests.store.samples import KEY, NOON, new_student, record, sample_question, tally_by_student
from tutor.store.database import Database
from tutor.store.failures import StoreError
from tutor.store.records import Attempt, Tally
from tutor.store.store import open_store


@pytest.fixture
def store(data_dir):
    return open_store(data_dir)


def test_a_question_comes_back_exactly_as_it_was_shown(store, data_dir):
    student = new_student(store)
    showing = record(store, student, [0, 1, KEY])

    [outcome] = open_store(data_dir).history.recent_outcomes(student.id, 5)

    assert outcome.question == showing.question
    assert (outcome.shown_at, outcome.failed_attempts, outcome.solved) == (NOON, 2, True)


def test_an_attempt_keeps_its_order_mistake_duration_and_utc_time(store, data_dir):
    showing = record(store, new_student(store), [0])
    in_rome = NOON.astimezone(timezone(timedelta(hours=1)))
    store.log.add_attempt(Attempt("second", showing.id, KEY, True, None, in_rome, 4200))

    assert sql(data_dir, "SELECT number, mistake, milliseconds, answered_at FROM attempts ORDER BY 1") == [
        (1, "converse", 900, "2026-03-02 12:00:00.000000"),
        (2, None, 4200, "2026-03-02 12:00:00.000000"),
    ]


def test_a_showing_counts_once_it_is_tried_or_skipped(store):
    giulia, luca = new_student(store), new_student(store, "Luca")
    record(store, giulia, [KEY])
    record(store, giulia, [0, 0, KEY])
    record(store, giulia, [1], sample_question("negation", 2))
    record(store, giulia, [])
    store.log.add_skip(record(store, luca, []).id, NOON)

    assert tally_by_student(store) == {giulia.id: Tally(3, 1, 3), luca.id: Tally(1, 0, 0)}
    assert len(store.history.recent_outcomes(giulia.id, 9)) == 3
    assert [outcome.skipped for outcome in store.history.recent_outcomes(luca.id, 9)] == [True]


def test_recent_templates_are_the_students_own_latest(store):
    giulia = new_student(store)
    for minute, template in enumerate("abcd"):
        record(store, giulia, [], sample_question(template=template), minute)
    record(store, new_student(store, "Luca"), [], sample_question(template="z"), 9)

    assert store.history.recent_templates(giulia.id, 3) == ["b", "c", "d"]


def test_a_question_shown_twice_is_kept_once_but_another_wording_apart(store, data_dir):
    student, first = new_student(store), sample_question()
    for question in (first, replace(first), replace(first, stem="Quale?")):
        record(store, student, [], question)

    assert sql(data_dir, "SELECT count(*) FROM questions") == [(2,)]


def test_an_attempt_needs_its_showing(store):
    with pytest.raises(StoreError, match="FOREIGN KEY"):
        store.log.add_attempt(Attempt("a", "no such showing", 0, False, None, NOON, 1))


def test_connections_use_a_rollback_journal_and_sync_fully(store, data_dir):
    with Database(data_dir / "tutor.db").reading() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "delete"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() >= 2
        assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == 30_000


def test_a_garbled_question_is_reported_as_damage(store, data_dir):
    student = new_student(store)
    record(store, student, [0])
    sql(data_dir, "UPDATE questions SET body = substr(body, 1, 50)")

    with pytest.raises(StoreError, match="damaged"):
        store.history.recent_outcomes(student.id, 1)
