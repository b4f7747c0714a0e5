from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from uuid import uuid4

import pytest

from tests.store.samples import KEY, NOON, new_student, record, sample_question
from tutor.reports import standing as standing_module
from tutor.reports.standing import standing_of
from tutor.store.records import Attempt, Showing
from tutor.store.store import open_store

DAY = 24 * 60


class Diary:
    """One student's answers to new questions, whose wrong options all stand for "converse"."""

    def __init__(self, folder):
        self.store = open_store(folder)
        self.student = new_student(self.store)
        self.minute = 0
        self._ids = count()

    def question(self, topic="syllogisms", level=1):
        return replace(sample_question(topic, level), id=f"q{next(self._ids)}")

    def answer(self, results, level=1, topic="syllogisms", gap=1):
        for result in results:
            self.show(self.question(topic, level), [KEY] if result == "+" else [0, 1, KEY], gap)
        return self

    def show(self, question, choices, gap=1):
        self.minute += gap
        return record(self.store, self.student, choices, question, self.minute)

    def standing(self, exam=None):
        return standing_of(self.store, self.student, NOON + timedelta(minutes=self.minute), exam)

    @property
    def level(self):
        return self.standing().abilities.level("syllogisms")


@pytest.fixture
def diary(data_dir):
    return Diary(data_dir)


def test_the_level_starts_at_one_and_moves_up_and_down(diary):
    steps = [("", 1), ("++++", 1), ("++++++", 2), ("---", 3), ("--------", 1)]

    assert [diary.answer(results, level).level for results, level in steps] == [1, 2, 3, 2, 1]


def test_a_question_seen_before_changes_no_ability_but_leaves_the_list_to_redo(diary):
    question = diary.question()
    diary.show(question, [0, KEY])
    before = diary.standing()
    assert [one.question_id for one in before.to_redo] == [question.id]

    for _ in range(3):
        diary.show(question, [KEY])
    redo = Showing(str(uuid4()), diary.student.id, "quiz", "redo", diary.question(), NOON)
    diary.store.log.add_showing(redo)
    diary.store.log.add_attempt(Attempt(str(uuid4()), redo.id, KEY, True, None, NOON, 1))

    after = diary.standing()
    assert (after.abilities, after.spots, after.to_redo) == (before.abilities, before.spots, ())


def test_a_hint_or_a_skip_is_a_miss_of_the_template_and_a_mere_showing_is_nothing(diary):
    diary.show(diary.question(), [])
    assert diary.standing().spots == ()
    diary.store.log.add_skip(diary.show(diary.question(), []).id, NOON)
    hinted = diary.show(diary.question(), [])
    diary.store.log.add_hint(hinted.id, 1, None, NOON)
    diary.store.log.add_attempt(Attempt(str(uuid4()), hinted.id, KEY, True, None, NOON, 1))

    [form] = diary.standing().due

    assert (form.mistake, form.template, len(form.misses)) == (None, "violinists", 2)
    assert diary.standing().abilities.mean("syllogisms") < 0


def test_only_first_attempts_count_as_mistakes(diary):
    [form] = diary.answer("+-+-").standing().spots

    assert (form.mistake, len(form.misses), len(form.meetings)) == ("converse", 2, 4)


def test_reviews_grow_further_apart_and_a_relapse_is_due_at_once(diary):
    def wait(results, gap):
        standing = diary.answer(results, gap=gap).standing()
        return standing.spots[0].due - standing.now

    waits = [wait("-", 1), wait("+", 2), wait("+", 5), wait("+", 2 * DAY), wait("+", 9 * DAY)]

    assert waits == sorted(set(waits))
    assert waits[0] == wait("-", DAY) == timedelta(0) and waits[-1] > timedelta(days=7)


def test_an_exam_date_keeps_every_review_before_it(diary):
    diary.answer("-++").answer("+++", gap=9 * DAY)
    now, [usual] = diary.standing().now, diary.standing().spots
    assert usual.due > now + timedelta(days=12)

    for days in (2, 5, 10):
        exam = now.date() + timedelta(days=days)
        [form] = diary.standing(exam).spots
        assert now < form.due and form.due.astimezone().date() < exam
    assert diary.standing(date(2030, 1, 1)).spots == (usual,)


def test_much_practice_of_one_topic_does_not_push_another_out(diary, monkeypatch):
    monkeypatch.setattr(standing_module, "REMEMBERED", 4)
    monkeypatch.setattr(standing_module, "OF_EACH_TOPIC", 3)

    new = diary.answer("+++").answer("-" * 9, topic="negation").standing().new

    assert [one.topic for one in new] == ["syllogisms"] * 3 + ["negation"] * 4
