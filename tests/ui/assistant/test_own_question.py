"""The window, driven by keys, with a scripted model on loopback."""

import time

import pytest

from tests.assistant.examples import opinions, translation
from tests.llm.server import HANGS, ScriptedServer, closed_address, refuses
from tests.ui.assistant.touring import ARGUMENT, FORMULAS, QUESTION, name_the_model, paste, until_answered
from tests.ui.authoring.touring import fill, use
from tutor.app.student.own_questions import OwnQuestions
from tutor.app.teacher.model_switch import allow_model
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.student.own_question.argument_page import ArgumentPage
from tutor.ui.student.own_question.asking import AskingPage
from tutor.ui.widgets.picture_view import PictureView

KEY = "sk-only-in-memory"


@pytest.fixture
def app(open_window):
    return open_window().sign_in("Giulia").use("My own question")


def typed(app, button, formula):
    use(app, button, "pattern-formula")
    return fill(app, "formula", formula).press("Return")


def ask(app, server, question=QUESTION, key=""):
    name_the_model(use(paste(app, question), "ask"), server, key)
    return app.use("I understand")


def formulas(app):
    return [premise.formula for premise in app.page.work.memory.premises]


def test_with_no_model_patterns_and_own_words_give_a_verdict_with_its_proof(app):
    app.use("Build an argument").use("Add a premise")
    fill(app, "word", "is a cat").press("Return")
    use(app, "pattern-all", "symbol-0-Cat", "symbol-1-Punctual")
    assert "For every X, if X is a cat, then X is punctual." in app.text()
    use(app, "use", "add-premise", "pattern-fact", "symbol-0-Punctual", "negated-0", "use")
    use(app, "add-conclusion", "symbol-0-Cat", "use")

    assert app.page.verdict.text() == "The conclusion is certainly false"
    assert "or sentence 1 would fail" in app.text() and "Modus tollens" not in app.text()
    assert "Modus tollens" in use(app, "details").text()
    derived = app.use("Show: Facts derived").press("Tab").focus.text()
    assert derived == "Ada is not a cat. It follows from premise 1, given that Ada is not punctual."


def test_formulas_are_read_as_they_were_meant(app):
    typed(use(app, "build"), "add-premise", "forall x Dog(x) => Barks(x)")
    assert "outside its quantifier" in app.focus.text()
    fill(app, "formula", "(forall x)[Dog(x) => Barks(x)]").press("Return")
    typed(typed(app, "add-premise", "forall xdog(x)"), "add-conclusion", "~BARKS(rex)")

    assert app.page.verdict.text() == "The conclusion is certainly false"


def test_a_faulty_formula_is_explained_and_an_open_conclusion_gets_two_pictures(app):
    typed(use(app, "build"), "add-premise", "forall x (A(x) -> ")
    assert "column 18" in app.focus.text()
    fill(app, "formula", "forall x (A(x) -> B(x))").press("Return")
    typed(app, "add-conclusion", "exists x B(x)")

    assert app.page.verdict.text() == "The premises are not enough to decide"
    assert len(app.shown(PictureView)) == 2


def test_a_revision_and_a_contraction_show_what_they_withdraw(app):
    use(app, "build")
    for formula in ("Rains -> Wet", "Rains", "Cold", "not Wet"):
        typed(app, "add-premise", formula)
    assert "2. “Rains” holds." in app.text() and "Cold" not in app.text()

    assert formulas(app.use("Withdraw and add")) == ["Rains -> Wet", "Cold", "not Wet"]
    assert "Withdrawn: ““Rains” holds”." in app.focus.text()
    typed(use(app, "undo"), "add-premise", "Wet")
    assert "still follows" in use(app, "edit-4", "withdraw").text()
    assert formulas(app.use("Withdraw all")) == ["Rains -> Wet", "Cold"]


def test_nothing_is_sent_before_the_student_agrees_and_the_key_is_never_stored(app, data_dir):
    with ScriptedServer(*ARGUMENT) as server:
        name_the_model(use(paste(app, QUESTION), "ask"), server, KEY)
        assert "gets the sentences of that question" in app.text()
        assert isinstance(app.press("Escape").page, ArgumentPage) and server.requests == []
        until_answered(name_the_model(use(app, "ask"), server, KEY).use("I understand"))
    use(app, "save").close()

    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    assert "Giulia" not in str(server.requests)
    assert not any(KEY.encode() in path.read_bytes() for path in data_dir.rglob("*") if path.is_file())


def test_readings_an_assumption_and_a_controversy_are_shown_and_can_be_overruled(app):
    with ScriptedServer(*ARGUMENT) as server:
        shown = until_answered(ask(app, server)).text()

    assert app.focus.text() == "The conclusion is certainly true"
    assert "Per ogni X, se X è un gatto, allora X fa le fusa." in shown
    assert all(words in shown for words in ("controversial", "the model added it", "It depends on a rule"))
    app.use("Reject this rule")
    assert app.page.verdict.text() == "The premises are not enough to decide"
    assert "the model gave another answer: true" in app.text()
    fill(use(app, "edit-2"), "formula", "Gatto(tom)").press("Return")
    assert app.page.verdict.text() == "The conclusion is certainly true"


def test_an_unchecked_answer_is_labelled_and_a_models_markup_stays_text(app):
    markup = {"reasoning": "<b>bold</b> {0} &amp;", "answer": "false"}
    with ScriptedServer(
        markup, markup, markup, refuses(), *opinions(*["true"] * 3), translation(FORMULAS), "?"
    ) as server:
        until_answered(ask(app, server))
        assert app.focus.text() == "The model’s own answer, NOT checked: false"
        assert "refused" in app.text() and "Why" not in app.text().split("\n")
        assert "<b>bold</b> {0} &amp;" in app.use("Show: What the model said").press("Tab").focus.text()

        until_answered(use(app, "ask-again"))
    assert app.focus.text() == "The premises are not enough to decide"


def test_cancel_works_at_once_and_the_store_is_free_meanwhile(app):
    with ScriptedServer(HANGS) as server:
        ask(app, server)
        assert server.asked.wait(60)
        app.press("Ctrl+Plus")  # which is stored, on the other thread
        [student] = app.services.profiles._store.students.all()
        assert isinstance(app.page, AskingPage) and "text_scale" in app.services.profiles.preferences(student)

        assert app.press("Escape").focus.text() == "Request cancelled."
        assert server.hung_up.wait(5)


@pytest.mark.parametrize("leave", [lambda app: app.navigator._ask_to_sign_out(), lambda app: app.close()])
def test_signing_out_or_closing_hangs_up(app, leave):
    with ScriptedServer(HANGS) as server:
        ask(app, server)
        assert server.asked.wait(60)
        started = time.monotonic()
        leave(app)
        assert server.hung_up.wait(5) and time.monotonic() - started < 10


def test_a_model_that_cannot_be_reached_leaves_the_question_and_a_message(app):
    with closed_address() as url:
        use(paste(app, QUESTION), "ask").type("localhost", "m", "60", "")
        assert "not the address of a service" in app.text()
        until_answered(app.type(url, "m", "60", "").use("I understand"))

    assert "Could not connect" in app.focus.text() and "Tom, si sa, è un soriano." in app.text()


def test_options_are_judged_one_by_one_and_the_ask_can_be_changed(app):
    paste(app, "It rains. Which is certain?\nA) It rains\nB) It does not rain")
    assert app.page.verdict.text() == "The right option is A"
    assert "So A is certainly true" in app.text().partition("Premises")[0]
    assert "Here B is false" in use(app, "explained-B").text()
    assert use(app, "asks-negation").page.verdict.text() == "The right option is B"


def test_a_saved_question_is_practised_after_a_restart_and_erased_with_its_student(
    app, open_window, data_dir
):
    paste(app, "Zebedeo sings. Therefore Zebedeo sings or dances.")
    use(app, "save", "save")
    app = open_window().use("Giulia").use("My own question")
    assert app.text().count("Practise") == 1

    assert isinstance(app.use("Practise").page, QuestionPage) and "Zebedeo sings." in app.text()
    assert "Not this one" in app.press(app.wrong, "Return").page.feedback.headline.text()
    assert "So the conclusion is certainly true" in app.press(app.right, "Return").text()
    assert use(app, "details").page.feedback.proof
    store = app.services.profiles._store
    with store.students.changing(app.services.clock()) as roll:
        roll.erase(roll.everyone()[0].id)
    assert b"Zebedeo" not in (data_dir / "tutor.db").read_bytes()


def test_the_teacher_switches_models_off(app):
    with ScriptedServer(*ARGUMENT) as server:
        name_the_model(use(app, "set-model"), server).use("I understand")
        paste(app, QUESTION)
        allow_model(app.services.teacher.unlock(None), False)  # as if it had come from the class
        assert "switched language models off" in use(app, "ask").focus.text()
    assert server.requests == []

    app.sign_out().click("Teacher").type("secret!", "secret!").click("I have written")
    use(app, "section-setup", "allow-model")
    assert OwnQuestions(app.services.store, app.services.sharing, app.services.classes).model_is_allowed()
    use(app, "allow-model").click("Lock").use("Giulia").use("My own question")
    assert "Ask the model" not in paste(app, QUESTION).text()
