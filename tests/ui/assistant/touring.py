"""Brings a question as a student does, and visits every page of "My own question"."""

import time

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from tests.assistant.examples import assumes, opinions, translation
from tests.llm.server import HANGS, ScriptedServer
from tests.ui.authoring.touring import fill, use
from tutor.ui.student.own_question.asking import AskingPage

# The reader can read none of its sentences, so all of them go to the model.
QUESTION = "Le fusa, i gatti le fanno tutti. Tom, si sa, è un soriano. Quindi le fusa Tom le fa."
AMBIGUOUS = "O Lia canta o Pio balla. Lia canta. Quindi Pio non balla."
NUMERIC = "Un libro costa 20 euro, con lo sconto del 15%. Quanto si paga?\nA) 17 euro\nB) 5 euro"
FORMULAS = {"1": "forall x (Gatto(x) -> Fusa(x))", "2": "Soriano(tom)", "conclusion": "Fusa(tom)"}
WORDS = {"Gatto(x)": "x è un gatto", "Fusa(x)": "x fa le fusa", "Soriano(x)": "x è un soriano"}
ARGUMENT = (
    *opinions("true", "uncertain", "true"),
    translation(FORMULAS, words=WORDS),
    assumes("forall x (Soriano(x) -> Gatto(x))", words="Ogni soriano è un gatto."),
)


def paste(app, text):
    QGuiApplication.clipboard().setText(text)
    app.page.findChild(QPlainTextEdit).setFocus()
    return app.press("Ctrl+A", "Ctrl+V", "Tab", "Return")


def name_the_model(app, server, key=""):
    """From the form, as far as the page that says what will be sent."""
    return app.type(server.url, "small", "60", key)


def until_answered(app):
    deadline = time.monotonic() + 60
    while isinstance(app.settle().page, AskingPage):
        assert time.monotonic() < deadline, "the model is still being waited for"
        time.sleep(0.01)
    return app.settle()


def own_question_tour(app, say):
    """Starts and ends on the student's home."""
    app.go("own-question")
    with ScriptedServer(HANGS, *ARGUMENT) as server:
        name_the_model(use(paste(app, QUESTION), "ask"), server)
        yield use(app, "assistant.consent.yes")
        assert server.asked.wait(60)
        until_answered(use(app.press("Escape"), "ask"))
    yield use(app, "fold-derived", "fold-words", "fold-model")
    yield use(app, "reject-3", "add-premise")
    use(app, "pattern-formula")
    fill(app, "formula", "Gatti(x, y)").press("Return")
    yield use(app, "add-option", "use")
    yield use(app, "save", "back")
    yield paste(app, AMBIGUOUS)
    yield use(app, "reader.answer.unsure")
    yield paste(use(app, "back"), NUMERIC)
    app.press("Escape")
    app.home()
