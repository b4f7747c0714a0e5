from datetime import timedelta
from random import Random

import pytest

from tests.store.samples import NOON
from tutor.app.services import Services
from tutor.app.student.lessons import LessonProgress, Lessons

LATER = NOON + timedelta(days=1)


@pytest.fixture
def services(data_dir):
    return Services(data_dir, lambda: NOON, Random(7))


def test_a_finished_lesson_starts_afresh_and_stays_finished(services):
    ada, ugo = map(services.profiles.sign_in, ("Ada", "Ugo"))
    today, tomorrow = Lessons(services.store, lambda: NOON), Lessons(services.store, lambda: LATER)

    today.reach(ada, "only-if", 3)
    assert today.progress(ada) == {"only-if": LessonProgress(3, NOON, None)}
    today.finish(ada, "only-if")
    assert today.progress(ada) == {"only-if": LessonProgress(0, NOON, NOON)}
    tomorrow.reach(ada, "only-if", 1)
    assert today.progress(ada) == {"only-if": LessonProgress(1, LATER, NOON)}
    assert today.progress(ugo) == {}


def test_what_cannot_be_read_is_passed_over(services):
    ada, at = services.profiles.sign_in("Ada"), f'"touched_at": "{NOON.isoformat()}"'
    stored = {
        "if-then": "not JSON",
        "one-way": f'{{"step": -1, {at}}}',
        "chains": '{"step": 1, "touched_at": "2026-03-01T10:00:00"}',
        "of-a-later-release": f'{{"step": 1, {at}}}',
        "only-if": f'{{"step": 99, {at}}}',
    }
    services.profiles.remember(ada, {f"lesson/{name}": text for name, text in stored.items()})

    assert Lessons(services.store, lambda: NOON).progress(ada) == {"only-if": LessonProgress(0, NOON, None)}
