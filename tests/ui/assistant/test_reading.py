"""A pasted question in the window, read with no model."""

import subprocess
import sys

import pytest

from tests.assistant.examples import opinions, translation
from tests.llm.server import ScriptedServer
from tests.ui.assistant.touring import AMBIGUOUS, NUMERIC, name_the_model, paste, until_answered
from tests.ui.authoring.touring import use
from tutor.ui.lesson.page import StepPage
from tutor.ui.widgets.picture_view import PictureView

PARTLY = "Tutti i gatti dormono. Tom, si sa, è un gatto. Quindi Tom dorme."


@pytest.fixture
def app(open_window):
    return open_window().sign_in("Giulia").use("My own question")


def test_a_pasted_question_gets_its_readings_a_verdict_and_a_picture(app):
    paste(app, "All cats sleep. Tom does not sleep. What follows?\nA) Tom is a cat\nB) Tom is not a cat")

    assert app.focus.text() == "The right option is B"
    assert "Anyone or anything that is a cat sleeps." in app.text()
    assert use(app, "explained-A").shown(PictureView)


def test_counted_statements_lead_to_the_lettered_answer_even_once_saved(app):
    paste(
        app, "Ada sings. How many of these are certainly true?\n- Ada sings\n- Ada does not sing\nA) 0\nB) 1"
    )
    assert app.focus.text() == "The right answer is B: “1”"
    assert use(app, "save", "back", "open-0").focus.text() == "The right answer is B: “1”"


def test_the_student_chooses_between_two_readings(app):
    assert "2. O Lia canta o Pio balla, ma non entrambe le cose." in paste(app, AMBIGUOUS).text()
    assert app.use("The second").focus.text() == "The conclusion is certainly true"


def test_a_student_who_cannot_choose_gets_no_verdict_until_they_ask_for_one(app):
    paste(app, AMBIGUOUS).use("I do not know")
    assert "no verdict yet" in app.focus.text() and "Why" not in app.text().split("\n")
    assert use(app, "decide").focus.text() == "The premises are not enough to decide"


def test_an_unread_sentence_is_named_and_can_be_rebuilt(app):
    paste(app, "Non ce n’è uno, di gatto, che non dorma. Tom è un gatto. Quindi Tom dorme.")
    assert "Still to be read: 1." in app.text() and "no verdict" in app.focus.text()
    use(app, "edit-1", "pattern-all", "symbol-0-Gatto", "symbol-1-Dorme", "use")
    assert app.page.verdict.text() == "The conclusion is certainly true"


def test_a_proved_option_is_the_verdict_though_another_was_not_read(app):
    paste(app, "All cats sleep. Tom is a cat. What follows?\nA) Most cats sleep\nB) Tom sleeps")

    assert app.focus.text() == "The right option is B" and "could not read option A" in app.text()
    assert "I have not checked it" in use(app, "explained-A").text()
    assert use(app, "save", "back", "open-0").focus.text() == "The right option is B"


def test_the_model_translates_only_what_was_not_read(app):
    with ScriptedServer(*opinions(*["true"] * 3), translation({"2": "Gatto(tom)"})) as server:
        until_answered(name_the_model(use(paste(app, PARTLY), "ask"), server).use("I understand"))

    assert "Translate: 2." in str(server.requests[-1])
    assert app.focus.text() == "The conclusion is certainly true"


def test_a_question_about_numbers_leads_to_its_lesson(app):
    assert "A question about numbers" in paste(app, NUMERIC).text()
    assert isinstance(app.use("Open the lesson").page, StepPage)


def test_the_lemmatiser_is_not_loaded_until_something_is_read():
    code = "import sys, tutor.ui.student.own_question.flow; sys.exit('simplemma' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("some", "one"),
    [
        ("Alcuni animali domestici", "un animale domestico"),
        ("Alcune piante grasse", "una pianta grassa"),
        ("Alcuni cani", "un cane"),
        ("Alcune attrici italiane", "un’attrice italiana"),
        ("Alcuni musicisti", "musicista"),  # which may be said of a woman too
    ],
)
def test_a_kind_is_read_back_with_its_article(app, some, one):
    paste(app, f"Tutti i gatti sono felini. {some} sono gatti. Quindi {some.lower()} sono felini.")

    assert f"è {one} ed è un gatto" in app.text()
