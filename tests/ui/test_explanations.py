"""Proofs, tables of cases, named mistakes, hints and lessons, as the window shows them."""

from dataclasses import replace

import pytest
from PySide6.QtGui import QTextLayout

from tests.store.direct import sql
from tutor.model.derivation import CaseRow, CaseTable, Derivation, DerivedLine
from tutor.model.feedback import Feedback
from tutor.model.question import LETTERS, Hint
from tutor.model.selection import Presentation, Selection
from tutor.questions.stream import question_stream
from tutor.ui.lesson.page import StepPage
from tutor.ui.style.theme import load_theme

PROOF = Derivation(
    (
        DerivedLine("1", "If it rains, the road is wet.", "Rain implies Wet", "premise", "premise"),
        DerivedLine("2", "The road is not wet.", "¬Wet", "premise", "premise"),
        DerivedLine("a", "It rains.", "Rain", "supposition", "suppose", depth=1),
        DerivedLine("b", "The road is wet.", "Wet", "modus-ponens", "from 1 and a", (0, 2), 1),
        DerivedLine("c", "It does not rain.", "¬Rain", "reductio", "b clashes with 2", (1, 2, 3)),
    )
)
CASES = CaseTable(
    ("Ada", "Luca"),
    "Outcome",
    (CaseRow(("truthful", "liar"), True, "possible"), CaseRow(("liar", "liar"), False, "breaks 1")),
)
HINTS = (Hint("Look at premise 1.", ("1",)), Hint("Now use premise 2.", ("2",)))
CONDITIONALS = Selection(topic="conditionals", level=2, count=2, seed=3)


@pytest.fixture
def app(open_window, monkeypatch):
    """Every option has the same known explanation."""
    feedback = Feedback("Headline", (PROOF, CASES), "Perhaps you thought <b>so</b>.")

    def stream(*arguments, **named):
        for question in question_stream(*arguments, **named):
            options = tuple(
                replace(one, feedback=feedback, ruled_out="It fails.") for one in question.options
            )
            yield replace(question, options=options, hints=HINTS)

    monkeypatch.setattr("tutor.app.student.practice.question_stream", stream)
    return open_window("Giulia", replace(CONDITIONALS, presentation=Presentation(plain=True)))


def lit_lines(app):
    return [line.label for line in app.page.story.lines if line.lit]


def test_the_mistake_the_proof_and_the_cases_are_all_on_screen(app):
    text = app.press(app.wrong, "Return").text()

    assert "Perhaps you thought <b>so</b>." in text
    assert all(f"{line.label}. {line.text} ({line.reason})" in text for line in PROOF.lines)
    assert "Ada: liar; Luca: liar. breaks 1" in text


def test_each_step_lights_the_lines_that_it_uses(app):
    rows = app.press(app.wrong, "Return", "Tab").page.feedback.proof.rows
    plain = rows[1].grab().toImage()
    for row, line in zip(rows, PROOF.lines, strict=True):
        assert app.focus is row
        assert tuple(at for at, one in enumerate(rows) if one.lit) == line.uses
        app.press("Down")

    assert app.focus is rows[-1] and rows[1].grab().toImage() != plain
    assert "2: The road is not wet." in app.focus.accessibleDescription()
    app.click("b. ")
    assert [row.lit for row in rows] == [True, False, True, False, False]


def test_symbols_are_shown_on_request_and_stay_for_the_next_question(app):
    height = app.press(app.right, "Return").page.feedback.proof.height()
    assert "Rain implies Wet" not in app.text()

    assert "Rain implies Wet" in app.click("Symbols").text()
    assert app.page.feedback.proof.height() > height
    app.press("Return")
    assert "Rain implies Wet" in app.press(app.right, "Return").text()


def test_the_bundled_fonts_have_every_logic_symbol(fonts):
    layout = QTextLayout("∀∃∧∨⊕¬→↔≠⊥∩∪", load_theme().formula_font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()

    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {"Inter", "Logic Symbols"}


def test_hints_light_their_premises_and_then_rule_out_an_option(app, data_dir):
    assert "Look at premise 1." in app.press("H").focus.accessibleName() and lit_lines(app) == ["1"]
    assert "Now use premise 2." in app.click("Hint").focus.accessibleName() and lit_lines(app) == ["2"]

    app.press("H", "H")

    out = app.page.state.turn.ruled_out
    assert app.page.options[out].accessibleName().endswith("(ruled out)") and out != app.question.key
    assert "There are no more hints" in app.text() and "Look at premise 1." in app.text()
    assert sql(data_dir, "SELECT count(*) FROM hints") == [(3,)]


def test_hints_and_feedback_take_turns_and_survive_a_larger_text(app):
    assert "Look at premise 1." not in app.press("H", app.wrong, "Return").text()
    assert "Look at premise 1." in app.press("H", "Ctrl+Plus").text() and lit_lines(app) == ["2"]
    assert "Headline" in app.press(app.wrong).text() and lit_lines(app) == []
    assert len(app.press(app.right, "Return", "H").page.state.turn.hints) == 2


def test_the_lesson_fits_the_question_costs_nothing_and_leads_back(open_window):
    app = open_window("Giulia", CONDITIONALS)
    before = app.press(app.wrong, "Return", app.right).text()

    lesson = app.page.state.turn.lesson

    assert lesson.topic == "conditionals" and lesson.title(app.page.look.say) in app.press("L").text()
    assert app.press("Escape").text() == before and not app.page.state.turn.hints


def test_the_lesson_follows_a_change_of_language(open_window):
    app = open_window("Giulia", CONDITIONALS).click("Lesson").speak("Italiano")

    assert isinstance(app.page, StepPage) and "Lezione: " in app.text()
    assert app.click("Torna alla domanda").question.lang == "it"


def test_in_one_column_a_button_leads_back_up_to_the_question(app):
    app.press(*["Ctrl+Plus"] * 4, app.wrong, "Return")
    assert app.page.first_focus.visibleRegion().isEmpty()

    app.use("Back to the question")

    assert app.focus is app.page.first_focus and not app.focus.visibleRegion().isEmpty()


def test_a_true_option_is_not_called_wrong_where_the_odd_one_out_is_wanted(open_window):
    app = open_window("Giulia", Selection(topic="conditionals", count=80, seed=1), lang="it")
    app.skip_to(lambda _: app.question.ask == "not-follows")

    app.press(app.wrong, "Return")

    assert app.page.options[LETTERS.index(app.wrong)].accessibleName().endswith("(non è questa)")


def test_counts_stand_in_one_row(open_window):
    app = open_window("Giulia", Selection(topic="conditionals", count=80, seed=1), lang="it")
    app.skip_to(lambda option: option.value is not None)

    app.press(app.wrong, "Return")

    assert len({option.y() for option in app.page.options}) == 1
