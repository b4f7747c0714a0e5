"""The ruler, and reading aloud through Qt's own mock engine, which has no Italian."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tutor.base.messages import Messages
from tutor.model.brevity import sentences_of
from tutor.model.selection import Presentation, Selection
from tutor.ui.aids.texts import texts_in
from tutor.ui.widgets.paragraph import printed_on
from tutor.wording.speech import for_the_ear

MARKET = Selection(template="street-market", count=1, seed=1)


def marked(app):
    paragraphs = (one.paragraph for widget in texts_in([app.page]) for one in printed_on(widget))
    return [one.text[slice(*one.marked)] for one in paragraphs if one.marked]


@pytest.fixture
def listening(open_window, mock_voice):
    def listening(lang="en", selection=MARKET):
        app = open_window("Giulia", selection, lang=lang)
        return app, mock_voice(app)

    return listening


def test_a_question_is_read_a_marked_sentence_at_a_time_with_pause_repeat_and_speed(listening, qtbot):
    app, said = listening()
    [story] = app.question.passages[0].shown

    assert marked(app.press("R")) == [story]
    qtbot.waitUntil(lambda: len(said) == 2, timeout=30_000)
    assert (marked(app), said[1]) == ([app.question.stem], (app.question.stem, "en", 0))

    app.click("Hold")
    count = len(said)
    QTest.qWait(1200)
    assert len(said) == count
    app.press("F5", "F8", "F6")
    assert [(text, rate) for text, _, rate in said[count:]][:3] == [
        (said[count - 1][0], r) for r in (0, 1, 1)
    ]
    assert marked(app.press("Escape")) == [] and "Read" in app.text()


def test_always_read_aloud_reads_each_choice_and_all_the_feedback(listening, qtbot):
    app, said = listening()
    app.set("Reading", "Always read", "Very fast").press(app.wrong)
    assert said[-1][0] == f"Option {app.wrong}: {app.question.options['ABCDE'.index(app.wrong)].text}"

    feedback = app.press("Return").page.feedback.feedback
    qtbot.waitUntil(lambda: app.navigator.controls.aids.reader.state == "silent", timeout=90_000)

    heard = " ".join(text for text, _, _ in said)
    assert all(
        part in heard
        for part in (
            feedback.headline,
            *sentences_of(for_the_ear(feedback.reason, Messages("en"), letters_are_options=True)),
        )
    )
    assert app.page.prompt.text() in heard.split(feedback.headline)[0] and app.page.prompt.text()


def test_with_no_voice_for_the_language_a_message_says_how_to_get_one(listening, qtbot):
    app, _ = listening("it")
    app.press("R")
    qtbot.waitUntil(lambda: app.window.problem is not None, timeout=30_000)

    assert app.focus.text().startswith("Non c’è una voce italiana") and "riprova" in app.focus.text()
    assert marked(app) == [] and app.navigator.tasks.failure is None
    app.press("Return")
    assert app.press(app.right, "Return").page.state.turn.solved


def test_the_ruler_goes_line_by_line_with_the_keys_and_follows_the_pointer(open_window):
    app = (
        open_window("Giulia", replace(MARKET, presentation=Presentation(plain=True)))
        .set("Reading", "Reading ruler")
        .settle()
    )
    ruler, story = app.navigator.controls.aids.ruler, app.page.story

    assert app.press("Alt+Down", "Alt+Down").page.state.selected is None
    assert ruler.band.parentWidget() is story.lines[1]
    assert app.press("Alt+Up") and ruler.band.parentWidget() is story.lines[0]
    option = app.page.options[3]
    QTest.mouseMove(app.window.windowHandle(), option.mapTo(app.window, QPoint(90, 20)))
    assert ruler.band.parentWidget() is option
    assert app.set("Reading", "Reading ruler") and ruler.band is None
