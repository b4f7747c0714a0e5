import pytest

from tests.store.direct import sql
from tests.store.samples import new_student
from tutor.model.question import LETTERS
from tutor.store.store import open_store
from tutor.ui.teacher.projector.menu import ProjectorMenuPage
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.paragraph import printed_on


@pytest.fixture
def menu(open_window, data_dir):
    new_student(open_store(data_dir), "Noemi Cantù")
    return open_window().click("Teacher").type("secret!", "secret!").click("I have written").click("Project")


def marked_right(app):
    return [at for at, one in enumerate(app.page.view.options) if "(right" in one.accessibleName()]


def onward(app):
    """A press may first scroll."""
    before = app.page
    while app.page is before:
        app.press("PageDown")
    return app


def test_a_remote_control_reveals_the_options_then_the_solution_then_another_question(menu, data_dir):
    app = menu.click("1 · ").click("Questions: Percentages")
    question = app.page.talk.question
    assert (question.topic, question.level) == ("percentages", 1) and not app.shown(OptionButton)
    assert printed_on(app.page.view.stem)[0].paragraph.font.pixelSize() >= 28

    assert len(onward(app).shown(OptionButton)) == 5
    for stage in question.solution:
        assert marked_right(app) == []
        assert stage.text in onward(app).focus.text() and "Cantù" not in app.text()

    assert marked_right(app) == [question.key]
    assert onward(app).page.talk.question.id != question.id
    assert app.press("PageUp").page.talk.question == question
    assert sql(data_dir, "SELECT * FROM showings") == []


def test_any_option_is_explained_without_giving_the_key_away(menu):
    app = menu.click("Questions: Syllogisms")
    question = app.page.talk.question

    app.press(LETTERS[question.key - 1])

    assert question.options[question.key - 1].feedback.reason in app.text() and marked_right(app) == []
    assert question.options[question.key - 1].feedback.reason not in app.press("Left").text()
    assert app.press("Escape").focus.accessibleName() == "Questions: Syllogisms"


def test_a_remote_control_goes_through_a_whole_lesson_and_nothing_is_stored(menu, data_dir):
    app, reached = menu.click("Lesson: One discount after another"), set()

    for _ in range(80):
        if isinstance(app.page, ProjectorMenuPage):
            break
        reached.add(app.page.state.position)
        app.press("PageDown")

    assert isinstance(app.page, ProjectorMenuPage) and reached == set(range(6))
    assert sql(data_dir, "SELECT * FROM preferences") == []
