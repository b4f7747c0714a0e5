import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from tests.blocks import blocks_of
from tests.depth import THOROUGH
from tests.store.direct import sql
from tests.store.test_formats import restore
from tutor.model.question import LETTERS
from tutor.model.selection import Selection
from tutor.questions.topics import TOPICS
from tutor.ui.question.feedback.checks import ChecksView
from tutor.ui.question.story import Prose
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.picture_view import PictureView

LINE_UP = Selection(template="ordering-timetable", level=2, count=2, seed=5)


def is_in_sight(app, widget):
    viewport = app.page.scroller.viewport()
    return viewport.rect().contains(QRect(widget.mapTo(viewport, QPoint()), widget.size()))


@pytest.mark.parametrize("lang", ["it", "en"] if THOROUGH else ["it"])
@pytest.mark.parametrize("topic", TOPICS)
def test_the_reason_and_its_picture_are_wholly_in_sight_on_a_small_laptop(open_window, topic, lang):
    count = 40 if THOROUGH else 4
    app = open_window("Giulia", Selection(topic=topic, count=count, seed=7), lang=lang)
    for _ in range(count):
        app.press(app.right, "Return")
        for letter in LETTERS:
            view = app.press(letter).page.feedback
            shown = [view.headline, view.reason, *view.pictures, *view.findChildren(ChecksView)]
            assert all(is_in_sight(app, one) for one in shown), (app.question.template, view.feedback.reason)
        app.press("Return")


def test_the_solution_ends_the_question_as_a_miss_and_outlasts_a_restart(open_window, data_dir):
    app = open_window("Giulia", LINE_UP)
    question = app.question

    app.press("M")

    assert question.solution[0].text in app.focus.accessibleName()
    assert f"the answer is {app.right}" in app.text()
    app.press(app.right)
    assert question.options[question.key].feedback.reason in app.text()
    assert sql(data_dir, "SELECT count(*) FROM attempts") == [(0,)]
    assert sql(data_dir, "SELECT first_try FROM outcomes") == [(0,)]

    app = open_window("Giulia").use("Resume")
    assert app.question == question and app.page.solution
    app.press("Escape", "Return")
    app.press(app.right, "Return", "Return")
    assert "Solution shown" in app.text() and "Right first time: 1 of 2" in app.text()


def test_a_solution_is_stepped_through_as_its_picture_fills(open_window):
    app = open_window("Giulia", LINE_UP).press("M")
    stages, seen = app.question.solution, []
    for stage in stages[1:]:
        assert stage.text in app.press("Right").focus.accessibleName()
        [picture] = app.shown(PictureView)
        seen.append(picture.grab().toImage())
    assert len(seen) > 2 and seen[0] != seen[1]


def test_after_the_right_answer_the_solution_costs_nothing(open_window, data_dir):
    app = open_window("Giulia", LINE_UP)
    app.press(app.right, "Return").click("Show the solution")
    assert app.question.solution[0].text in app.text()
    assert sql(data_dir, "SELECT first_try, hints FROM outcomes") == [(1, 0)]


def test_a_wrong_count_is_explained_by_the_statement_that_was_marked_wrongly(open_window):
    app = open_window("Giulia", Selection(template="dig-site", count=9, seed=2))
    while not 1 < app.question.options[app.question.key].value < 4:
        app.click("Skip")
    statements = app.question.countables
    worked = {one.feedback.reason for one in app.question.options}  # shown before anything is marked
    open_one = next(one for one in statements if not one.counted and one.feedback.reason not in worked)
    marked = [open_one, *(one for one in statements if one.counted)]

    app.press(LETTERS[[one.value for one in app.question.options].index(len(marked))], "Return")
    assert "Mark those that you count:" in app.text()
    for one in marked:
        assert open_one.feedback.reason not in app.text()
        app.tab_to(f"Statement {one.label} is to be counted").press("Space")

    assert open_one.feedback.reason in app.text() and open_one.feedback.headline in app.focus.accessibleName()


def test_the_sentences_of_the_prose_get_their_numbers_once_a_hint_or_feedback_cites_them(open_window):
    app = open_window("Giulia", Selection(template="museum-alarm", count=2, seed=2))
    [passage] = app.question.passages
    assert passage.shown[0] in app.text() and "(1)" not in app.text()
    [prose] = app.shown(Prose)
    before = prose.grab().toImage()

    app.press("H")
    lit = QColor(app.page.look.theme.colours.lit)
    after = prose.grab().toImage()
    assert passage.numbered in app.text() and "(2) " in passage.numbered
    assert [
        lit in (one.pixelColor(x, y) for x in range(one.width()) for y in range(0, one.height(), 3))
        for one in (before, after)
    ] == [False, True]

    app.press(app.right, "Return", "Return")
    assert "(1)" not in app.text()
    assert app.question.passages[0].numbered in app.press(app.wrong, "Return").text()


def test_no_sentence_of_a_wrong_answer_is_on_green(open_window):
    app = open_window("Giulia", Selection(topic="ordering", count=40, seed=3))
    letter = app.skip_to(lambda one: not one.correct and "can be true" in one.feedback.headline)

    image = app.press(letter, "Return").use("Details").page.feedback.grab().toImage()

    green = app.page.look.theme.colours.good_tint.lower()
    assert not any(image.pixelColor(image.width() - 12, y).name() == green for y in range(image.height()))


def test_a_question_of_the_first_release_still_shows_its_feedback_and_a_solution(open_window, data_dir):
    restore(data_dir, "3")
    [(name,)] = sql(data_dir, "SELECT name FROM students")
    app = open_window(name, forced=True)
    student = app.services.profiles.sign_in(name)
    app.navigator.entrance.home.quizzes.start(
        lambda: app.services.practice.redo_mistakes(student, Selection())
    )
    app.settle()
    key = app.question.options[app.question.key].feedback
    assert not (app.question.solution or key.reason)

    shown = app.press("M").text()

    assert all(check.text in shown for check in blocks_of(key).checks) and blocks_of(key).conclusion in shown
    assert app.question.options[LETTERS.index(app.wrong)].feedback.headline in app.press(app.wrong).text()


def test_the_sign_of_enter_is_on_the_button_that_enter_presses(open_window):
    app = open_window("Giulia", LINE_UP).press("M")

    def marked():
        return [one.objectName() for one in app.shown(Button) if one.shown_mark is Mark.ENTER]

    assert marked() == ["stage-next"]
    assert app.press("Escape") and marked() == ["confirm"]
    assert app.press("M", "Return").page.solution.stages.position == 1 and marked() == ["stage-next"]
    assert app.press("End") and marked() == ["confirm"]
    assert app.press("Return").page.state.turn.number == 2


def test_a_click_on_a_picture_gives_it_the_keys_and_its_ring_hides_nothing(open_window):
    app = open_window("Giulia", Selection("negation", level=1, count=3, seed=1))
    [picture] = app.press(app.refuted, "Return").shown(PictureView)
    before = picture.grab().toImage()

    middle = picture.mapTo(app.window, picture.rect().center())
    QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, pos=middle)

    after = picture.grab().toImage()
    points = [(x, y) for x in range(before.width()) for y in range(before.height())]
    ring = [
        one
        for one in points
        if abs(before.pixelColor(*one).lightness() - after.pixelColor(*one).lightness()) > 32
    ]
    assert ring and all(before.pixelColor(*one).lightness() > 200 for one in ring)
    assert app.press("Plus") and picture.zoom == 1
