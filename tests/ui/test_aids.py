"""The ruler, and reading aloud through Qt's own mock engine, which has no Italian."""

import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tutor.base.messages import Messages
from tutor.model.brevity import sentences_of
from tutor.model.selection import Presentation, Selection
from tutor.ui.aids.texts import texts_in
from tutor.ui.question.story import Prose
from tutor.ui.widgets.paragraph import printed_on
from tutor.wording.speech import for_the_ear, sentences

LEFT = Qt.MouseButton.LeftButton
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

    chosen = len(said)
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
    reason = next(sentences(for_the_ear(feedback.reason, Messages("en"))))
    assert said[chosen][0] == reason and said[-1][0] in app.page.prompt.text()


def test_reading_starts_from_a_premise_an_option_or_a_click_and_steps_by_sentences(listening):
    app, said = listening(selection=replace(MARKET, presentation=Presentation(plain=True)))
    first, second, third = app.page.story.lines[:3]

    assert app.press("2", "Shift+F5") and said[-1][0] == second.text()
    assert app.press("Alt+Right") and said[-1][0] == third.text()
    assert app.press("Alt+Left", "Alt+Left") and said[-1][0] == first.text()
    assert app.press("Escape", "D", "Shift+F5") and said[-1][0].startswith("Option D")
    QTest.mouseClick(app.window.windowHandle(), LEFT, pos=third.mapTo(app.window, third.rect().center()))
    assert said[-1][0] == third.text() and app.page.state.selected == 3


def test_a_double_click_reads_from_that_sentence_of_a_paragraph(listening):
    app, said = listening(selection=Selection(topic="grids", level=1, seed=1))
    [prose] = app.shown(Prose)
    point = prose.mapTo(app.window, printed_on(prose)[0].lines[-1].center())

    QTest.mouseClick(app.window.windowHandle(), LEFT, pos=point)
    assert said == []
    QTest.mouseDClick(app.window.windowHandle(), LEFT, pos=point)
    *earlier, last = sentences(prose.text())
    assert earlier and marked(app) == [last]

    second = next(one for one in app.question.passages[0].prose if one.label == "2")
    assert app.press("Escape", "2", "Shift+F5") and second.text in said[-1][0] and said[-1][0].count(")") == 1


def test_each_word_is_marked_as_the_engine_reaches_it(listening, qtbot):
    app, _ = listening()
    [prose], words = app.shown(Prose), []
    paragraph = printed_on(prose)[0].paragraph
    reader = app.navigator.controls.aids.reader
    reader.voice.reached.connect(
        lambda _: words.append(paragraph.word and paragraph.text[slice(*paragraph.word)])
    )

    app.press("R")
    qtbot.waitUntil(lambda: len(words) >= 4, timeout=30_000)
    assert words[:4] == re.findall(r"\w+", prose.text())[:4]
    assert app.press("Escape") and paragraph.word is None


def test_a_chart_is_read_once_whether_or_not_its_words_are_shown(listening):
    app, said = listening(selection=Selection(topic="data", level=1, seed=1))
    *_, line = next(one for one in app.question.passages if one.picture).lines

    for _ in range(2):
        said.clear()
        app.press("R")
        while not said[-1][0].startswith("Option A"):
            app.hurry("Alt+Right")
        assert [text for text, _, _ in said].count(for_the_ear(line.text, Messages("en"))) == 1
        app.press("Escape").click("Figures in words")


def test_a_voice_is_chosen_by_ear_and_kept(listening, open_window, qtbot):
    app, said = listening()
    names = []
    assert "Voice: the usual one" in app.press("F2").click("Reading, ").text()
    for count in (1, 2):
        app.click("Next voice")
        qtbot.waitUntil(lambda count=count: len(said) == count, timeout=30_000)
        names.append(app.settle().window.settings.voice("en"))

    assert said[0][0].startswith("This is the voice") and f"Voice: {names[1]}" in app.text()
    assert "" != names[0] != names[1] == open_window("Giulia", MARKET).window.settings.voice("en")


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
