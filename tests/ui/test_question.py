import threading

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from sqlalchemy import Engine, event

from tests.blocks import blocks_of
from tests.cli.running import right, seeded, wrong
from tests.store.direct import sql
from tutor.model.question import LETTERS
from tutor.model.selection import Selection
from tutor.questions.stream import question_stream
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.student.summary import SummaryPage
from tutor.ui.widgets.picture_view import PictureView

TWO = Selection(count=2, seed=3)


def attempts(folder):
    return [LETTERS[choice] for (choice,) in sql(folder, "SELECT choice FROM attempts ORDER BY rowid")]


def marked_wrong(app):
    return sum(
        app.text().count(f"({word})") for word in ("wrong", "not this one", "sbagliata", "non è questa")
    )


@pytest.fixture
def app(open_window):
    return open_window("Giulia", TWO)


def test_a_wrong_answer_is_stored_drawn_and_told_in_words(open_window, data_dir):
    app = open_window("Giulia", Selection(topic="syllogisms", count=30, seed=1), lang="it")
    while not (
        drawn := [one for one in app.question.options if blocks_of(one.feedback).pictures and not one.correct]
    ):
        app.click("Salta")
    option, letter = drawn[0], LETTERS[app.question.options.index(drawn[0])]
    feedback = option.feedback

    app.press(letter, "Return")

    assert sql(data_dir, "SELECT correct, mistake FROM attempts") == [(0, option.mistake)]
    word = "non è questa" if app.question.ask in ("not-follows", "impossible") else "sbagliata"
    assert f"Risposta {letter}: {option.text} ({word})" in app.text()
    assert app.focus.accessibleName().startswith(f"Risposta sbagliata. {feedback.headline}")
    assert app.shown(PictureView)[0].accessibleName().endswith(" ".join(blocks_of(feedback).description))
    assert feedback.reason in app.text() and not app.page.feedback.words[0].isVisible()
    assert blocks_of(feedback).conclusion not in app.text()
    details = app.use("Dettagli").text()
    assert all(check.text in details and check.verdict in details for check in blocks_of(feedback).checks)
    assert blocks_of(feedback).conclusion in details
    app.use("A parole")
    assert all(sentence in app.text() for sentence in blocks_of(feedback).description)


def test_retries_go_on_until_the_answer_is_right(app, data_dir):
    first = app.question
    others = [letter for letter in LETTERS if letter != app.right]
    for letter in [*others, app.right]:
        app.press(letter, "Return")

    assert attempts(data_dir) == [*others, right(first)]
    assert marked_wrong(app) == 4 and "(right)" in app.text()
    assert app.press("Return").question == seeded(2)[1][1]


def test_enter_alone_or_repeated_stores_nothing(app, data_dir):
    assert "Choose an option first" in app.press("Return").text()
    app.press(app.wrong, "Return", "Return", app.wrong, "Return")

    assert "You have tried this one" in app.text()
    assert attempts(data_dir) == [app.wrong]


def test_a_held_enter_does_not_run_past_the_feedback(app):
    app.press(app.right, "Return")
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, "\r", True)
    QCoreApplication.sendEvent(app.window.windowHandle(), held)

    assert "Question 1 of 2" in app.settle().text()


def test_after_the_right_answer_any_feedback_is_free(app, data_dir):
    app.press(app.right, "Return")
    for letter, option in zip(LETTERS, app.question.options, strict=True):
        assert app.press(letter).page.feedback.feedback == option.feedback

    assert attempts(data_dir) == [app.right]
    assert "Question 2 of 2" in app.press("Return").text()


def test_arrows_wrap_round_and_a_click_chooses(app, data_dir):
    assert app.press("Up").focus.accessibleName().startswith("Option E: ")
    assert app.press("Down", "Down", "Right", "Left").focus.accessibleName().startswith("Option B: ")
    assert app.focus.isChecked() and app.page.feedback is None

    app.click("Option D: ").click("Check")

    assert attempts(data_dir) == ["D"]


def test_keys_pressed_before_the_first_question_are_all_played(open_window, data_dir):
    first, second = seeded(2)[1]
    keys = [wrong(first), "Return", right(first), "Return", "Return", right(second), "Return", "Return"]

    app = open_window("Giulia", TWO, wait=False).hurry(*keys, "Return", "A").settle()

    assert attempts(data_dir) == [wrong(first), right(first), right(second)]
    assert isinstance(app.page, SummaryPage)


def test_a_double_click_skips_one_question(app, data_dir):
    app.click("Skip", wait=False).click("Skip")

    assert "Question 2 of 2" in app.text()
    assert sql(data_dir, "SELECT count(*) FROM skips") == [(1,)]


def test_a_double_click_on_check_does_not_run_past_the_feedback(app):
    app.press(app.right).click("Check")
    position = app.page.confirm.rect().center()
    button, plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QEvent.Type.MouseButtonDblClick, QEvent.Type.MouseButtonRelease):
        QCoreApplication.sendEvent(
            app.page.confirm, QMouseEvent(kind, position, position, button, button, plain)
        )

    assert "Question 1 of 2" in app.settle().text()


def test_a_failed_save_gives_no_feedback_and_can_be_retried(app, data_dir):
    letter, away = app.wrong, data_dir.rename(data_dir.with_name("away"))

    app.hurry(letter, "Return", app.right, "Return").settle()

    assert "Cannot open" in app.focus.text()
    assert app.page.feedback is None and marked_wrong(app) == 0
    away.rename(data_dir)
    app.press("Return")
    assert attempts(data_dir) == [letter]
    assert marked_wrong(app) == 1 and "Cannot open" not in app.text()


def test_an_answer_is_stored_even_if_the_window_is_closed_at_once(app, data_dir):
    letter = app.right

    app.hurry(letter, "Return").close()

    assert attempts(data_dir) == [letter]


def test_the_summary_rereads_a_missed_question_and_offers_a_fresh_one(app):
    app.press(app.right, "Return", "Return")
    missed = app.question
    app.press(app.wrong, "Return", app.right, "Return", "Return", "Return")
    assert "Right first time: 1 of 2." in app.text() and "Right after 1 mistake" in app.text()

    assert app.use("2. ").page.question == missed
    app.press("Escape").use("Review with one question")

    assert (app.question.topic, app.question.level) == (missed.topic, missed.level)
    assert app.question.id != missed.id and "Question 1 of 1" in app.text()
    assert "Review with" not in app.press(app.right, "Return", "Return").text()


def test_size_and_language_can_change_in_the_middle_of_a_question(app, data_dir):
    assert app.speak("Italiano").question == seeded(2, lang="it")[1][0]
    app.press(app.wrong, "Return", app.right)

    app.press(*["Ctrl+Plus"] * 4)

    assert app.page.look.stacked and marked_wrong(app) == 1 and app.page.feedback.isVisible()
    app.press("Return")
    assert attempts(data_dir) == [app.wrong, app.right]


def test_large_feedback_is_scrolled_to_and_read_by_keyboard(app):
    app.press(*["Ctrl+Plus"] * 6, app.wrong, "Return")
    bar = app.page.scroller.verticalScrollBar()
    assert not app.page.feedback.headline.visibleRegion().isEmpty()

    app.press("End")
    assert bar.value() == bar.maximum()
    app.press("PageUp")
    assert bar.value() < bar.maximum()
    assert app.press(app.right).focus.visibleRegion().boundingRect() == app.focus.rect()


def test_the_interface_thread_neither_solves_nor_uses_the_database(open_window, monkeypatch):
    threads = {"solver": set(), "database": set()}

    def watched(*arguments):
        for question in question_stream(*arguments):
            threads["solver"].add(threading.current_thread())
            yield question

    def note(*_):
        threads["database"].add(threading.current_thread())

    monkeypatch.setattr("tutor.app.student.practice.question_stream", watched)
    event.listen(Engine, "before_cursor_execute", note)
    try:
        app = open_window().sign_in("Giulia").press("Return", "Ctrl+Plus")
        assert isinstance(app.page, QuestionPage)
        app.press(app.right, "Return", "Return").speak("Italiano").click("Pausa").go("progress").go(
            "mistakes"
        )
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    assert threads["solver"] == threads["database"]
    assert len(threads["solver"] - {threading.main_thread()}) == len(threads["solver"]) == 1
