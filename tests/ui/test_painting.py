"""What changes is painted, with no further key to prompt it."""

from tutor.model.selection import Selection
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.tick_box import TickBox

MARKET = Selection(template="street-market", count=2, seed=1)
SIZE = (800, 600)  # all of it fits on the offscreen platform's screen


def test_another_section_of_the_settings(open_window):
    app = open_window(size=SIZE).press("F2").tab_to("Text, ")
    assert app.press("Right").is_painted()


def test_each_step_of_a_quiz(open_window):
    app = open_window("Giulia", MARKET, size=SIZE)
    for key in ("H", app.wrong, "Return", "L", "Escape", "F1", "Escape", app.right, "Return", "Return", "P"):
        assert app.press(key).is_painted(), key


def test_a_change_to_a_case(open_window):
    app = open_window("Giulia", MARKET, size=SIZE)
    app.press(app.refuted, "Return").use("Change the case").shown(TickBox)[0].setFocus()
    assert app.press("Space").is_painted()


def test_a_lapse_is_noticed(open_window):
    app = open_window("Giulia", MARKET, size=SIZE)
    app.page.first_focus._paragraph.colour = "#ff0000"
    assert not app.is_painted()


def test_a_line_never_ends_between_a_letter_and_its_option(open_window):
    theme = open_window().page.look.theme
    paragraph = Paragraph(theme, "Quante? A) una; B) due; C) tre", theme.font(), theme.colours.ink)
    for width in range(90, 200, 5):
        paragraph.height(width)
        lines = map(paragraph.layout.lineAt, range(paragraph.layout.lineCount()))
        assert not any(paragraph.text[: line.textStart()].endswith(") ") for line in lines)
