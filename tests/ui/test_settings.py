import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.blocks import blocks_of
from tests.store.direct import sql
from tutor.app.settings import BUNDLES, CHOICES, Settings
from tutor.base.messages import Messages
from tutor.model.selection import Selection
from tutor.ui.question.story import Prose
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.settings.page import SECTIONS
from tutor.ui.style.look import Look
from tutor.ui.style.theming import theme_for
from tutor.ui.widgets.countdown import Countdown
from tutor.ui.widgets.paragraph import Paragraph, printed_on

MARKET = Selection(template="street-market", count=3, seed=1)


def test_every_setting_has_a_control_and_every_preset_is_valid():
    assert {name for names in SECTIONS.values() for name in names} == set(CHOICES)
    assert all(value in CHOICES[name] for preset in BUNDLES.values() for name, value in preset.items())


def test_a_stored_value_that_is_not_known_is_passed_over():
    stored = {
        "theme": "neon",
        "text_scale": "big",
        "ruler": "1",
        "extra_time": "37",
        "later": "x",
        "level": "",
    }
    assert Settings("it").updated(stored) == Settings("it", ruler=True, extra_time=37)


def test_a_preset_shows_at_once_and_belongs_to_the_student(open_window):
    app = open_window().sign_in("Giulia").press("F2").use("Easier reading")
    theme = app.page.look.theme

    assert (theme.family, theme.line_spacing) == ("Atkinson Hyperlegible", 1.75)
    assert theme.word_spacing == pytest.approx(3.5 * theme.letter_spacing) and theme.letter_spacing > 0
    assert app.window.grab().toImage().pixelColor(2, 400).name() == theme.colours.page
    assert app.focus.accessibleName() == "Easier reading"
    assert open_window().sign_in("Luca").window.settings == Settings("en")
    assert open_window().sign_in("Giulia").page.look.theme == theme


def test_settings_chosen_before_signing_in_are_there_at_the_next_start(open_window):
    open_window().press("F2").use("Large and clear")
    look = open_window().page.look
    assert (look.scale, look.stacked, look.settings.theme) == (200, True, "contrast-light")


def test_the_arrows_change_a_setting_and_the_control_stays_where_it_was(open_window):
    app = open_window().press("F2").tab_to("Normal, Word spacing").settle()
    before = app.focus.mapTo(app.window, QPoint()).y()

    app.press("Right", "Right").settle()

    assert (app.window.settings.word_spacing, app.focus.accessibleName()) == (50, "Very wide, Word spacing")
    assert app.focus.visibleRegion().boundingRect().height() == app.focus.height()
    assert abs(app.focus.mapTo(app.window, QPoint()).y() - before) < 60


def test_the_settings_cover_a_question_and_leave_it_as_it_was(open_window):
    app = open_window("Giulia", MARKET)
    question, wrong = app.question, app.wrong
    app.press(wrong, "Return").set("Questions", "3, Options", "Plain language")

    assert app.question == question and app.page.feedback
    app.click("Skip")
    assert (len(app.question.options), app.question.plain) == (3, True)


def test_an_untried_question_takes_three_options_at_once_and_results_say_so(open_window, data_dir):
    app = open_window("Giulia", Selection(topic="negation", count=1, seed=1)).set("Questions", "3, Options")
    assert len(app.page.options) == 3

    app.press("D", "E", app.right, "Return", "Return")

    assert "Of these, with three options rather than five: 1 of 1." in app.text()
    assert sql(data_dir, "SELECT options, plain FROM showings JOIN attempts ON showing_id = showings.id") == [
        (3, 0)
    ]


def test_a_shorter_quiz(open_window):
    app = open_window().sign_in("Giulia").set("Questions", "3, Questions in")
    assert app.go("course").click("Practise: Negation").page.state.turn.total == 3


def test_logical_words_are_bold_on_request(open_window):
    def bold(app):
        return [
            word
            for prose in app.shown(Prose)
            for one in printed_on(prose)
            for word in one.paragraph.bold_words
        ]

    app = open_window("Giulia", MARKET)
    plain = app.page.story.grab().toImage()
    assert bold(app) == []

    app.set("Reading", "Logical words")

    assert {"At least one", "not"} <= set(bold(app)) | {word.capitalize() for word in bold(app)}
    assert app.page.story.grab().toImage() != plain


def test_the_letters_e_and_o_are_not_logical_words(fonts):
    settings = Settings("it", bold_logic=True)
    theme = Look(theme_for(settings), Messages("it"), 100, False, settings).for_reasoning("it").theme
    text = "O piove o no. La E non va, e le due O di NON sì. E è falsa. E ed O; E 31"

    assert Paragraph(theme, text, theme.font(), "").bold_words == ["O", "o", "non", "e", "falsa", "ed"]


def test_premises_come_one_at_a_time_and_the_options_last(open_window, data_dir):
    open_window("Giulia").set("Reading", "One premise")
    app = open_window("Giulia", MARKET)
    for shown in (1, 2, 3):
        lines = [line for line in app.page.story.lines if line.isVisible()]
        assert (len(lines), app.focus, app.page.options[0].isVisible()) == (shown, lines[-1], False)
        app.press("Return")

    assert app.page.options[0].isVisible() and app.focus is app.page.view.stem
    assert sql(data_dir, "SELECT * FROM attempts") == []


def test_a_crossed_out_option_is_no_attempt_and_can_be_restored(open_window, data_dir):
    app = open_window("Giulia", MARKET)
    app.press(app.right, "X")
    assert app.focus.accessibleName().endswith("(crossed out)")

    assert "You crossed this option out" in app.press("Return").focus.text()
    assert sql(data_dir, "SELECT * FROM attempts") == []
    assert app.click("Restore").press("Return").page.state.turn.outcome.first_try


def test_there_is_no_timer_until_one_is_asked_for_and_it_takes_any_extra_time(open_window):
    app = open_window("Giulia", MARKET)
    assert app.shown(Countdown) == []

    app.press("F2").click("Questions, ").click("Show a timer").tab_to("Extra time")
    QTest.keyClicks(app.focus, "137")
    app.press("Return", "Escape")

    assert app.shown(Countdown)[0].text().startswith("Time: 4:")
    app.page.state.since -= 300
    app.set("Colours", "Reduced motion")
    assert (app.shown(Countdown)[0].text(), QGuiApplication.styleHints().cursorFlashTime()) == (
        "Time is up",
        0,
    )
    assert app.press(app.right, "Return").page.state.turn.solved
    app.set("Colours", "Reduced motion")


@pytest.mark.parametrize(
    "selection", [Selection(count=3, seed=5), Selection(count=3)], ids=["seeded", "adaptive"]
)
def test_a_pause_resumes_at_the_same_question_after_a_restart(open_window, data_dir, selection):
    app = open_window("Giulia", selection)
    app.press(app.right, "Return", "Return")
    app.press("H", app.wrong, "Return")
    before = app.page.state.turn
    assert app.press("P").page.place == "today"

    app = open_window().sign_in("Giulia")
    assert "Paused quiz. Question 2 of 3" in app.text()
    app.press("Return")

    assert isinstance(app.page, QuestionPage) and app.page.state.turn == before and app.page.feedback
    app.press(app.right, "Return", "Return")
    app.press(app.right, "Return", "Return")
    assert "Right first time: 2 of 3." in app.text()
    assert "Paused" not in app.click("Home").text()
    assert sql(data_dir, "SELECT count(*), count(DISTINCT question_id) FROM showings") == [(3, 3)]


def test_a_quiz_of_past_mistakes_can_be_paused_too(open_window):
    app = open_window("Giulia", Selection(count=2, seed=5))
    left_at = app.click("Skip").click("Skip").use("Review with").question
    app.press("P")

    assert open_window().sign_in("Giulia").press("Return").question == left_at


def test_the_glossary_and_the_keys_are_walked_with_the_arrows(open_window):
    app = open_window("Giulia", MARKET).press("F1", "Tab", "Down", "Down")
    assert app.focus.text().startswith("or (or both): At least one part is true")

    assert app.tab_to("Back").press("Tab", "Tab", "Down").focus.text().startswith("Arrows: ")
    assert isinstance(app.press("F1").page, QuestionPage)


def test_a_picture_is_walked_in_words_and_a_digit_goes_to_a_premise(open_window):
    app = open_window("Giulia", MARKET)
    description = blocks_of(app.press(app.refuted, "Return").page.feedback.feedback).description

    assert app.use("In words").focus.text() == description[0]
    assert app.press("Down").focus.text() == description[1]
    assert app.press("2").focus.accessibleName().startswith("2. there is at least one person")
    assert app.press("3").focus.accessibleName().startswith("3. Elena")
