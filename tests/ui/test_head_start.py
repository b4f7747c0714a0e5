"""`tutor --student NAME`, with the real second process."""

import os
from random import Random

import pytest

from tests.store.direct import sql
from tutor.app.class_link import ClassLink, store_link
from tutor.app.head_start import HeadStart, head_start
from tutor.app.services import Services
from tutor.base.clock import system_clock
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream

LESSON = Selection("conditionals", count=2, seed=5)


@pytest.fixture
def ahead(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    with head_start() as started:
        yield started


@pytest.fixture
def replies(monkeypatch):
    """Whether the process did the work, since the window looks the same either way."""
    heard, result = [], HeadStart.result
    monkeypatch.setattr(HeadStart, "result", lambda self: heard.append(result(self)) or heard[-1])
    return heard


@pytest.fixture
def profiles(data_dir):
    return Services(data_dir, system_clock, Random(0)).profiles


def test_the_window_carries_on_the_quiz_and_early_keys_are_kept(open_window, ahead, replies, data_dir):
    first, second = question_stream(load_library(), LESSON, "en")
    app = open_window("Giulia", LESSON, head_start=ahead, wait=False)
    app.hurry("ABCDE"[first.key - 1], "Return").settle()

    assert replies[0].turn.question == app.question == first and "Giulia" in app.text()
    app.press(app.right, "Return", "Return")
    assert app.question == second
    app.press(app.right, "Return", "Return")

    assert type(app.page).__name__ == "SummaryPage"
    assert sql(data_dir, "SELECT correct FROM attempts ORDER BY answered_at") == [(0,), (1,), (1,)]
    assert sql(data_dir, "SELECT count(*), count(DISTINCT quiz_id) FROM showings") == [(2, 1)]


def test_the_plan_goes_on_as_if_one_process_had_made_it(open_window, ahead, replies, tmp_path):
    def topics(app):
        return [(app.question.topic, app.press(app.right, "Return", "Return"))[0] for _ in range(3)]

    helped = topics(open_window("Giulia", Selection(), head_start=ahead))
    assert replies[0] and helped == topics(open_window("Giulia", Selection(), folder=tmp_path / "other"))


def test_the_students_own_settings_shape_the_first_question(open_window, ahead, replies, profiles):
    profiles.remember(profiles.sign_in("Giulia"), {"language": "it", "options": "3", "text_scale": "200"})
    app = open_window("giulia", LESSON, head_start=ahead)
    assert replies[0]
    assert (app.question.lang, len(app.question.options), app.page.look.scale) == ("it", 3, 200)


def test_a_pin_is_still_asked_for(open_window, ahead, profiles, data_dir):
    profiles.set_pin(profiles.sign_in("Giulia"), "1234")
    app = open_window("Giulia", LESSON, head_start=ahead)
    assert sql(data_dir, "SELECT count(*) FROM showings") == [(0,)]
    assert app.type("1234").question.topic == "conditionals"


def test_a_wrong_call_is_explained_and_leaves_no_profile(open_window, ahead, data_dir):
    app = open_window("Giulia", Selection(template="no-such-story"), head_start=ahead)
    assert "no-such-story" in app.focus.text() and "Getting your questions ready" not in app.text()
    assert sql(data_dir, "SELECT count(*) FROM students") == [(0,)]


def test_with_a_class_folder_the_window_fetches_the_work(open_window, ahead, replies, data_dir, tmp_path):
    (shared := tmp_path / "class").mkdir()
    data_dir.mkdir(exist_ok=True)
    store_link(data_dir, ClassLink(str(shared)))
    assert open_window("Giulia", LESSON, head_start=ahead).question.topic == "conditionals"
    assert replies == [None]


def test_the_quiz_starts_though_the_process_has_died(open_window, ahead, replies):
    ahead._process.kill()
    ahead._process.wait()
    assert open_window("Giulia", LESSON, head_start=ahead).question.topic == "conditionals"
    assert replies == [None]


def test_if_the_window_never_opens_nothing_is_stored(ahead, data_dir):
    assert ahead.result() is None
    assert not (data_dir / "tutor.db").exists()
