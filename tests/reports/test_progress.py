from tests.store.samples import KEY, NOON, new_student, record, sample_question
from tutor.reports.progress import RECENT_QUESTIONS, progress_of
from tutor.reports.standing import standing_of
from tutor.store.records import Tally
from tutor.store.store import open_store


def test_scores_add_up_by_topic_and_by_level(data_dir):
    store = open_store(data_dir)
    giulia = new_student(store)
    record(store, giulia, [KEY], sample_question("negation", 1))
    record(store, giulia, [0, KEY], sample_question("negation", 2))
    record(store, giulia, [KEY], sample_question("relations", 2))
    record(store, new_student(store, "Luca"), [0, 1], sample_question("negation", 1))

    scores = progress_of(store, giulia, standing_of(store, giulia, NOON)).scores

    assert (scores.of(), scores.of().percent) == (Tally(3, 2, 1), 67)
    assert scores.of("negation") == scores.of(level=2) == Tally(2, 1, 1)
    assert scores.of("negation", 1) == Tally(1, 1, 0)
    assert scores.of("syllogisms").percent == 0


def test_recent_questions_are_the_latest_and_newest_first(data_dir):
    store = open_store(data_dir)
    giulia = new_student(store)
    for minute in range(RECENT_QUESTIONS + 2):
        record(store, giulia, [KEY], minute=minute)

    minutes = [
        outcome.shown_at.minute
        for outcome in progress_of(store, giulia, standing_of(store, giulia, NOON)).recent
    ]

    assert minutes == list(range(RECENT_QUESTIONS + 1, 1, -1))
