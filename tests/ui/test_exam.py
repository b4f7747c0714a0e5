import json
import re

import pytest
from PySide6.QtTest import QTest

from tests.store.direct import sql
from tutor.base.bundled import bundled
from tutor.model.question import LETTERS
from tutor.ui.question.feedback.view import FeedbackView
from tutor.ui.student.exam.result import ExamResultPage
from tutor.ui.widgets.countdown import Countdown


@pytest.fixture
def short_presets(data_dir):
    data = json.loads((bundled("resources") / "exams.json").read_bytes())
    data_dir.mkdir()
    own = {**data, "presets": [{"name": "<b>Ours</b>", "questions": 4, "minutes": 10}]}
    (data_dir / "exams.json").write_text(json.dumps(own), encoding="utf-16")


@pytest.fixture
def app(open_window, short_presets):
    return open_window().sign_in("Giulia").use("Mock exam")


def right(app):
    return LETTERS[app.page.question.key]


def wrong(app):
    return LETTERS[app.page.question.key - 1]


def sitting(app):
    return app.page.state.sitting


def hand_in(app):
    return app.page.sheet.ask() or app.use("Yes, hand in")


def test_the_presets_are_offered_with_a_word_on_cisia(open_window):
    app = open_window().sign_in("Giulia").use("Mock exam").click("TOLC-E")
    assert "13 questions in 30 min" in app.text() and "not affiliated with CISIA" in app.text()


def test_an_exam_is_marked_only_at_the_end_and_then_explained(app, data_dir):
    app.set("Questions", "3, Options", "Plain language").use("Start with a timer")
    assert all((len(one.options), one.plain) == (5, False) for one in sitting(app).questions)
    app.press(wrong(app), "F", "Return")
    app.press(wrong(app), "G", "Return")
    app.press(right(app), "G", "Return")
    app.press(right(app), "Backspace")
    assert "Blank: 1. To come back to: 1." in app.text()
    app.use("Question 1, option")
    app.press(right(app))
    assert not app.shown(FeedbackView) and sql(data_dir, "SELECT * FROM attempts") == []

    hand_in(app)

    assert "Mock exam: <b>Ours</b>" in app.text() and "1.75 out of 4" in app.text()
    assert "Right: 2. Wrong: 1 (penalty: −0.25). Blank: 1." in app.text()
    assert "Right among your guesses: 1 of 2. That gained you 0.75 points" in app.text()
    assert sql(data_dir, "SELECT count(*), sum(correct) FROM attempts") == [(3, 2)]
    question = app.use("2. ").page.question
    assert app.page.feedback.feedback == question.options[question.key - 1].feedback
    assert "(chosen, wrong)" in app.text()
    assert not app.press(LETTERS[question.key]).focus.text().startswith("Correct")
    assert isinstance(app.press("Escape").page, ExamResultPage)


def test_enter_at_the_last_question_asks_before_handing_in(app):
    app.use("Start with no time").press(*["Return"] * 6)
    assert "you cannot change your answers" in app.focus.text() and app.shown(Countdown) == []


def test_an_interrupted_exam_resumes_with_its_answers_and_its_time(app, open_window):
    app.tab_to("Extra time").focus.selectAll()
    QTest.keyClicks(app.focus, "30")
    app.click("Start with a timer").press("B", "Return", "C", "X", "D", "F")
    app.page.state.mark(milliseconds=100_000)
    before = sitting(app.press("G"))
    assert before.seconds == 780

    app = open_window().sign_in("Giulia").press("Return")

    after = sitting(app)
    assert (after.questions, after.current) == (before.questions, 1)
    assert [(one.choice, one.struck, one.flagged) for one in after.marks[:2]] == [
        (1, (), False),
        (3, (2,), True),
    ]
    assert before.seconds_left - 60 < after.seconds_left <= before.seconds_left


def test_the_clock_stops_in_the_settings_and_hands_in_at_zero(app, qtbot):
    state = app.use("Start with a timer").press("A").page.state
    left = app.press("F2") and state.sitting.seconds_left
    QTest.qWait(700)
    assert state.sitting.seconds_left == left

    app.press("Escape").page.state.mark(milliseconds=599_900)
    qtbot.waitUntil(lambda: isinstance(app.page, ExamResultPage), timeout=30_000)
    assert "Blank: 3." in app.text()


def test_the_timer_can_be_hidden_or_removed(app):
    assert app.use("Start with a timer").shown(Countdown)
    assert app.use("Hide the timer").shown(Countdown) == [] and sitting(app).seconds == 600
    assert sitting(app.use("Remove the time limit")).seconds is None


def test_a_custom_exam_joins_the_past_ones(app):
    for answer in (wrong, right):
        app.click("Custom, Which").tab_to("Questions").focus.selectAll()
        QTest.keyClicks(app.focus, "1")
        app.click("Start with no time")
        hand_in(app.press(answer(app))).use("New mock exam")

    assert re.findall(r"Score: (\S+)", app.text()) == ["1", "−0.25"]


def test_a_faulty_file_of_presets_is_named_with_the_place(open_window, short_presets, data_dir):
    (data_dir / "exams.json").write_text(
        '{"format": 1, "presets": [{"name": "A", "questions": 5}], "mix": {}}'
    )
    message = open_window().sign_in("Giulia").use("Mock exam").focus.text()
    assert "exams.json" in message and "presets[0].minutes" in message
