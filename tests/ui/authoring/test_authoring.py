import json
from xml.etree import ElementTree

import pytest

from tests.ui.authoring.touring import fill, use, write_modus_tollens
from tutor.authoring.new_word import FIELDS
from tutor.model.selection import DEFAULT_COUNT, Selection
from tutor.questions.library import library_in
from tutor.questions.templates.collection import own_collection
from tutor.ui.teacher.templates.sentence_page import SentencePage
from tutor.ui.teacher.templates.shelf import ShelfPage
from tutor.ui.widgets.tick_box import TickBox


@pytest.fixture
def app(open_window):
    app = open_window().click("Teacher area").type("secret!", "secret!")
    return app.use("I have written").click("Your questions")


def saved(app, name):
    write_modus_tollens(use(app, "new"))
    return use(fill(app, "name", name), "save")


def in_use(data_dir):
    return {one.id for one in library_in(data_dir).templates}


def test_from_nothing_to_a_question_that_a_student_answers(app, open_window):
    assert "first write the premises" in use(app, "new").text()
    write_modus_tollens(app)
    assert all(part in app.text() for part in ("The key, proved by clingo: A", "In Italian", ", allora "))
    assert "Give the question a name" in use(app, "save").text()

    use(fill(app, "name", "My first"), "save")

    assert app.focus.accessibleName().startswith("Verified and saved") and "0 of 100" in app.text()
    assert isinstance(use(app, "close").page, ShelfPage) and "My first" in app.text()
    question = open_window("Ada", Selection(template="my-first")).question
    assert question.options[question.key].formula.startswith("¬")
    assert sum(bool(one.mistake) for one in question.options) >= 2


def test_the_preview_gives_each_option_its_feedback_and_other_instances(app):
    before = write_modus_tollens(use(app, "new")).text()
    assert "Perhaps you" in use(app, "explained-1").text() and "Perhaps you" not in before
    assert "proved by clingo: B" in use(app, "another").text()


def test_a_faulty_template_is_kept_as_a_draft_that_no_student_gets(app, data_dir):
    use(saved(app, "mine"), "edit-premises-1", "pattern-formula")
    use(fill(app, "formula", "A(a) and not B(a)"), "use", "save")

    assert "Saved as a draft" in app.text() and "contradict each other" in app.text()
    assert "mine" not in in_use(data_dir)
    use(app, "close", "edit-mine", "edit-premises-1", "pattern-formula")
    use(fill(app, "formula", "not B(a)"), "use", "save")
    assert "mine" in in_use(data_dir)


def test_a_mistyped_formula_is_explained_and_not_taken(app):
    fill(use(app, "new", "add-premises", "pattern-formula"), "formula", "A(a) -> <b>").press("Return")
    assert isinstance(app.page, SentencePage) and "column 9" in app.focus.text()


def test_a_textbooks_spelling_is_taken_and_a_slip_is_not(app, data_dir):
    use(saved(app, "mine"), "add-options", "pattern-formula")
    fill(app, "formula", "forall x D(x) => B(x)").press("Return")
    assert isinstance(app.page, SentencePage) and "outside its quantifier" in app.focus.text()
    use(fill(app, "formula", "forall xD(x)"), "use", "save")
    assert "mine" in in_use(data_dir) and "D" in own_collection(data_dir).templates[0].slots


def test_a_new_word_agrees_in_italian_and_is_offered_again(app, data_dir):
    use(app, "new", "words", "submit-masculine")
    assert "Fill in" in app.text()
    app.type("pigro", "pigra", "pigri", "pigre", "<i>lazy</i>")
    use(app, "close", "new", "add-premises", "pattern-all", "symbol-1-MioPigro", "use")

    assert "<i>lazy</i>" in app.text()
    use(app, "add-premises", "pattern-fact", "use", "suggest", "use")
    assert " è pigr" in app.text()
    use(app, "words", "remove-MioPigro")
    assert own_collection(data_dir).words == {}


def test_unsaved_work_is_not_dropped_without_asking(app):
    use(app, "new", "add-premises", "use").press("Escape")
    assert "unsaved changes" in app.text()
    assert "1. If " in app.press("Escape").text()


def test_nor_by_closing_the_window(app):
    use(app, "new", "add-premises", "use").press("F2")
    assert not app.window.close() and "unsaved changes" in app.settle().text()
    assert "1. If " in app.press("Escape").text()

    assert not app.window.close()
    app.settle().click(app.page.look.say("authoring.discard"), wait=False)
    assert not app.window.isVisible()


def test_the_window_closes_at_once_if_nothing_is_unsaved(app):
    use(app, "new", "add-premises", "use").press("Escape").click(app.page.look.say("authoring.discard"))
    assert app.window.close()


def test_a_bundled_template_is_copied_or_switched_off(app, data_dir):
    use(app, "to_bundled")
    name = next(one for one in sorted(in_use(data_dir)) if app.page.findChild(TickBox, f"on-{one}"))
    use(app, f"on-{name}", f"copy-{name}")
    assert "There is already a question" in use(fill(app, "name", name), "save").text()

    use(fill(app, "name", "copy"), "save")

    assert "copy" in in_use(data_dir) and name not in in_use(data_dir)


def test_templates_travel_as_one_file(app, data_dir, tmp_path):
    use(saved(app, "mine"), "close", "save_file").pick(tmp_path / "all.json")
    use(app, "delete-mine").click("Yes, delete")
    assert "mine" not in in_use(data_dir)

    use(app, "add_file").pick(tmp_path / "all.json")

    assert "Questions added: 1." in app.text() and "mine" in in_use(data_dir)
    broken = json.loads((tmp_path / "all.json").read_text())
    broken["templates"][0] |= {"id": "other", "premises": ["B(a)", "not B(a)"]}
    (tmp_path / "bad.json").write_text(json.dumps(broken))
    assert "Nothing was added" in use(app, "add_file").pick(tmp_path / "bad.json").text()
    assert "other" not in in_use(data_dir)


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("Cancel", {"mine": 1}), ("Replace", {"mine": 3}), ("Keep both", {"mine": 1, "mine-2": 3})],
)
def test_a_file_replaces_a_different_template_only_when_told_to(app, data_dir, tmp_path, choice, kept):
    use(saved(app, "mine"), "close")
    [mine] = json.loads((data_dir / "templates.json").read_text("utf-8"))["templates"]
    (tmp_path / "theirs.json").write_text(json.dumps({**mine, "level": 3}))

    use(app, "add_file").pick(tmp_path / "theirs.json")

    assert "“mine” is already installed" in app.text()
    app.press("Return").use(choice)  # one Enter too many chooses nothing
    assert {one.id: one.level for one in own_collection(data_dir).templates} == kept


def test_a_template_travels_inside_an_assignment(app, open_window, tmp_path):
    use(saved(app, "mine"), "close").click("Assignments").click("New assignment").type("Mine")
    use(app, "mine", "submit-title", "teacher.assign.save").pick(tmp_path / "work.lttask")

    home = open_window("Ada", folder=tmp_path / "home")
    home.go("homework").click("Open an assignment").pick(tmp_path / "work.lttask")

    assert home.click("Mine").question.template == "mine"


def suggested(app):
    return [one.accessibleName() for one in use(app, "suggest").shown(TickBox)]


def typed(app, part, formula):
    return use(fill(use(app, f"add-{part}", "pattern-formula"), "formula", formula), "use")


def test_the_suggested_key_needs_every_premise(app):
    typed(use(app, "new"), "premises", "forall x (A(x) -> B(x))")
    typed(app, "premises", "exists x (A(x) and C(x))")
    use(fill(use(app, "suggest", "use"), "name", "darii"), "save")
    assert "Verified and saved" in app.text()


def test_a_harmless_added_premise_is_not_called_a_contradiction(app):
    typed(use(app, "new", "ask-missing-premise"), "premises", "forall x (A(x) -> B(x))")
    offered = suggested(typed(app, "statement", "forall x (A(x) -> C(x))"))
    assert sum("ontradiction" in one for one in offered) <= 3 < len(offered)


def test_a_relation_is_worded_and_a_sentence_that_cannot_be_is_refused(app):
    assert "∀" not in use(app, "new", "add-premises", "pattern-each-some").text()
    assert isinstance(use(app, "symbol-2-C", "use").page, SentencePage)
    assert "only one reading" in app.focus.text()
    assert suggested(use(app, "symbol-2-H", "use"))[0].startswith("None of the")


def test_an_event_is_not_capitalised_in_the_middle_of_a_sentence(app, data_dir):
    use(app, "new", "words", "kind-statement")
    for name, form in zip(
        FIELDS["statement"],
        ("Il treno", "parte", "parta", "", "The train", "leave", "leaves", ""),
        strict=True,
    ):
        fill(app, name, form)
    assert "Make a choice" in use(app, "submit-subject").text()
    use(app, "en_number-singular", "submit-subject")
    [word] = own_collection(data_dir).words.values()
    assert (word.it.subject, word.en.subject) == ("il treno", "the train")


def test_a_template_goes_to_moodle(app, tmp_path):
    use(saved(app, "mine"), "close", "section-export", "format-moodle", "mine", "submit-title")
    app.pick(tmp_path / "quiz.xml")
    questions = ElementTree.parse(tmp_path / "quiz.xml").findall("question[@type='multichoice']")
    assert len(questions) == DEFAULT_COUNT and all(
        " If " in "".join(one.itertext()).replace(">", " ") for one in questions
    )
