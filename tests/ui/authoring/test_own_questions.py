"""Fixed questions in the window: typed, imported, set and answered."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from tests.banks.files import SAMPLES, aiken, picture
from tests.ui.authoring.touring import use
from tutor.model.selection import Selection
from tutor.questions.templates.collection import own_collection
from tutor.questions.topics import TOPICS
from tutor.ui.widgets.picture_view import PictureView

NOTICE = "Key not verified"


@pytest.fixture
def app(open_window):
    app = open_window().click("Teacher area").type("secret!", "secret!")
    return section(app.use("I have written"), "templates")


@pytest.fixture
def stored(data_dir):
    return lambda: own_collection(data_dir).imported


@pytest.fixture
def add(app, tmp_path):
    def add(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return app.use("Add from a file").pick(tmp_path / name)

    return add


def section(app, name):
    QTest.mouseClick(app.window.findChild(QAbstractButton, f"section-{name}"), Qt.MouseButton.LeftButton)
    return app.settle()


def write(app, label, text):
    QTest.keyClicks(app.tab_to(label).focus, text)
    return app.settle()


def write_question(app, text):
    write(app, "Question", text).tab_to("Option A").type("Cats", "<b>Dogs</b>")
    return app.tab_to("A, The right option").press("Space")


def test_a_typed_question_reaches_a_student_with_its_passage_and_picture(app, open_window, tmp_path):
    (tmp_path / "box.png").write_bytes(picture(3000, 1500))
    write(app.use("Type a fixed question"), "Passage", "Cats purr.")
    write_question(app, "Who purrs?").use("Add a picture").pick(tmp_path / "box.png")
    assert app.focus.accessibleName() == "Change the picture"
    assert "needs a description" in app.use("Save the question").focus.text()
    write(write(app, "The picture in words", "A blue box"), "What to say to those who choose B", "They bark.")
    assert "Who purrs? Key: Cats" in app.use("Save the question").text()

    app = open_window("Ada", Selection("imported", count=1))

    assert all(part in app.text() for part in (NOTICE, "Cats purr.", "Who purrs?", "<b>Dogs</b>"))
    [view] = app.shown(PictureView)
    assert view.accessibleName().startswith("A blue box") and view.height() > 100
    assert "They bark." in app.press(app.wrong, "Return").text()


def test_a_passage_is_carried_to_the_next_question_and_changed_in_both(app, stored):
    write(app.use("Type a fixed question"), "Passage", "Cats purr.")
    write_question(app, "Who purrs?").use("Save and type another")
    write_question(app, "Who does not bark?").use("Save the question")
    ids = [one.id for one in stored()]

    write(app.use("Edit"), "Passage", "All ").use("Save the question")
    assert [(one.id, one.passage) for one in stored()] == [(name, "All Cats purr.") for name in ids]

    write(app.use("Edit"), "Passage", "Not ").use("Change the passage in the other").use("Save the question")
    assert [one.passage for one in stored()] == ["All Cats purr.", "Not All Cats purr."]


def test_nothing_typed_is_lost_to_a_fault_a_wrong_picture_or_escape(app, stored, tmp_path):
    write(app.use("Type a fixed question"), "Question", "Who purrs?")
    assert "two to five options" in app.use("Save the question").focus.text()
    (tmp_path / "box.png").write_text("not a picture")
    assert "must be a PNG" in app.use("Add a picture").pick(tmp_path / "box.png").focus.text()
    assert "unsaved changes" in app.press("Escape").text()
    app.press("Escape")
    assert not app.window.close() and "unsaved changes" in app.settle().text()

    write_question(app.press("Escape"), "").use("Save the question")

    assert [one.text for one in stored()] == ["Who purrs?"]


def test_the_preview_names_what_is_left_out_and_adds_the_rest_under_a_topic(add, stored):
    app = add("Prova.txt", aiken() + "\nWhy <b>?\nA) x\nB) y\n")
    assert "Line 19 (“Why <b>?”): no option is marked" in app.text() and "New: 3" in app.text()
    assert stored() == ()

    app.tab_to("Leave as it is").press("Right").use("Add the questions")

    assert "Bank “prova”" in app.text() and [one.topic for one in stored()] == [next(iter(TOPICS))] * 3


def test_another_key_replaces_the_installed_one_only_when_chosen(add, stored):
    add("bank.txt", aiken()).use("Add the questions")
    mended = aiken().replace("ANSWER: B", "ANSWER: C")
    add("bank.txt", mended).use("Add the questions")
    assert sorted(one.exact for one in stored()) == ["A", "B", "C"]
    add("bank.txt", mended).tab_to("Keep mine").press("Right").use("Add the questions")
    assert sorted(one.exact for one in stored()) == ["A", "C", "C"]


def test_a_file_that_cannot_be_used_says_why(add):
    app = add("old.doc", b"\xd0\xcf\x11\xe0")
    assert "save it as DOCX" in app.text() and "Add from a file" in app.use("Back").text()


def test_an_assignment_takes_the_questions_of_a_bank_that_are_in_use(add, open_window, stored):
    app = add("prova.docx", SAMPLES["test.docx"]()).use("Add the questions").use("Open, Bank")
    section(app.use("In use, Se piove"), "assignments").click("New assignment").type("Week one")
    app.click("prova: 2 questions").tab_to("Questions").type("2")
    section(use(app, "submit-title"), "templates").use("Delete, Bank")
    assert "all its questions (3)" in app.text()
    app.use("Yes, delete it")
    assert stored() == ()

    app, stems = open_window("Ada").go("homework").click("Week one"), set()
    for _ in range(2):
        stems.add(app.question.stem[:6])
        app.press(app.right, "Return", "Return")
    assert stems == {"Quanto", "Chi è "}


@pytest.mark.parametrize("topic", ["syllogisms", "grids", "figures"])
def test_under_a_topic_it_takes_hints_and_mistakes_like_any_question(add, open_window, topic):
    use(add("bank.txt", aiken()), f"topic-{topic}", "add")
    app = open_window("Ada", Selection(template="imported-bank", count=2))
    app.press("H", "H", "H", app.wrong, "Return", app.right, "Return", "Return")
    assert NOTICE in app.text() and app.question.topic == topic
    for place in ("mistakes", "progress"):
        assert open_window("Ada").go(place).window.problem is None


def test_the_keys_of_a_bank_are_proved_or_doubted_before_it_is_added(app, add, stored):
    asked = (
        "All cats sleep. {} does not sleep. What follows?\nA) {} is a cat\nB) {} is not a cat\nANSWER: {}\n\n"
    )
    bank = asked.format(*["Tom"] * 3, "B") + asked.format(*["Rex"] * 3, "A")
    shown = (
        add("cats.txt", f"{bank}Who wrote Emma?\nA) Austen\nB) Eliot\nANSWER: A").use("Check the keys").text()
    )

    assert "Proved: 1. In doubt: 1. Not read: 1." in shown
    assert (
        "the key is A, but these readings give B" in shown
        and "Anyone or anything that is a cat sleeps." in shown
    )
    use(app, "back", "add")
    assert [one.exact for one in stored()] == ["B", "A", "A"]


def test_the_key_of_a_typed_question_is_checked_and_the_typing_is_kept(app):
    write(use(app, "new_question"), "Question", "It rains. What follows?")
    app.tab_to("Option A").type("It rains", "It does not rain").tab_to("A, The right option").press("Space")

    assert "the key, A, is proved" in use(app, "check-key").text()
    assert "is proved" in use(app.press("Escape"), "check-key").text()
