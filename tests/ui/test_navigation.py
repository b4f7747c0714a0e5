from random import Random

from PySide6.QtTest import QTest

from tests.store.direct import sql
from tests.store.samples import new_student
from tutor.app.services import Services
from tutor.base.clock import system_clock
from tutor.model.selection import Selection
from tutor.questions.topics import TOPICS
from tutor.store.store import open_store
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.start.profiles import MOST_TILES, ProfilesPage
from tutor.ui.widgets.tile import Tile


def test_a_first_start_reaches_a_question_in_three_actions_however_fast(open_window):
    app = open_window(wait=False).hurry("A", "D", "A", "Return", "Return").settle()

    assert isinstance(app.page, QuestionPage)
    assert "ada · Sign out" in app.press("P").text()


def test_progress_is_there_after_a_restart(open_window):
    app = (
        open_window()
        .sign_in("Giulia")
        .set("Questions", "2 · Intermediate")
        .go("course")
        .click("Practise: Negation")
    )
    assert (app.question.topic, app.question.level) == ("negation", 2)
    app.press(app.right, "Return", "Return")
    retried = app.question
    app.press(app.wrong, "Return", app.right, "Return")

    app = open_window().use("Giulia")

    assert "8 more answers are needed" in app.text() and app.window.settings.level == 2
    assert "Right after 1 mistake" in app.go("mistakes").text()
    assert app.use("Negation · Level 2").page.question == retried


def test_signing_out_leaves_nothing_behind_not_even_a_late_result(open_window, data_dir):
    app = open_window().sign_in("Giulia")
    app.press("Ctrl+Plus", "Return").speak("Italiano")

    app.hurry(app.right, "Return", "Return", "A").navigator._ask_to_sign_out()
    assert "Giulia" not in app.text()
    app.settle()

    assert isinstance(app.page, ProfilesPage) and app.page.name.text() == ""
    assert (app.page.look.say.lang, app.page.look.scale) == ("en", 100)
    assert not app.window.findChildren(QuestionPage) and "%" not in app.text()
    assert sql(data_dir, "SELECT count(*) FROM attempts") == [(1,)]
    app.sign_in("Luca")
    assert "Giulia" not in app.text() and app.go("course").text().count("Not started\n") == len(TOPICS)


def test_language_and_size_are_remembered_per_student_and_the_option_wins(open_window):
    def look(app):
        return app.page.look.say.lang, app.page.look.scale

    app = (
        open_window()
        .sign_in("Giulia")
        .speak("Italiano")
        .use("Impostazioni")
        .tab_to("100%")
        .press("Right", "Right")
    )
    assert look(app.press("Escape")) == ("it", 150)

    assert look(open_window().sign_in("Luca")) == ("en", 100)
    assert look(open_window(forced=True).sign_in("Giulia")) == ("en", 150)
    app = open_window().sign_in("giulia")
    assert look(app) == ("it", 150)
    assert look(app.press("Ctrl+Minus")) == ("it", 125)
    assert look(app.press("Ctrl+0", "Ctrl+Minus")) == ("it", 100)


def test_a_size_chosen_before_signing_in_keeps_the_typed_name_and_is_remembered(open_window):
    app = open_window().press("A", "Ctrl+Plus", "D", "A", "Return")

    assert "Hello, ada" in app.text() and app.page.look.scale == 125
    assert open_window().page.look.scale == 125


def test_a_lesson_shortcut_asks_each_student_in_turn(open_window):
    app = open_window(None, Selection(topic="relations", seed=8))
    question = app.sign_in("Giulia").question

    assert question.topic == "relations"
    assert app.sign_out().sign_in("Luca").question == question


def test_a_lesson_that_does_not_exist_is_explained_and_makes_no_profile(open_window, data_dir):
    app = open_window("Giulia", Selection(template="no-such"))

    assert "no-such" in app.focus.text()
    assert sql(data_dir, "SELECT * FROM students") == []
    assert app.click("Home").sign_in("Giulia").page.place == "today"


def test_names_are_plain_text_and_an_empty_one_is_refused(open_window):
    name = "<b>A&B</b> {x}"
    app = open_window().sign_in("  ")
    assert "The name is empty" in app.text()

    assert f"Hello, {name}" in app.sign_in(name).text()
    [tile] = app.click("<b>A&B</b> · Sign out").shown(Tile)
    assert tile.accessibleName() == name and tile.shortcut().isEmpty()


def test_a_long_list_of_profiles_is_narrowed_by_typing(open_window, data_dir):
    store = open_store(data_dir)
    for name in ["Zoé Neri", *(f"Ada {number}" for number in range(MOST_TILES + 1))]:
        new_student(store, name)
    app = open_window()
    assert "There are 2 more" in app.text()

    QTest.keyClicks(app.focus, "zoe")

    assert [tile.accessibleName() for tile in app.settle().shown(Tile)] == ["Zoé Neri"]


def test_a_damaged_file_is_explained_and_the_window_recovers_once_it_is_moved(open_window, data_dir):
    data_dir.mkdir()
    database = data_dir / "tutor.db"
    database.write_bytes(b"not a database" * 100)

    app = open_window()

    assert "is damaged" in app.focus.accessibleName()
    assert app.navigator.tasks.failure.exit_status == 2
    assert database.read_bytes() == b"not a database" * 100
    database.rename(data_dir / "set aside")
    assert app.use("Try again").sign_in("Giulia").page.place == "today"
    assert app.navigator.tasks.failure is None


def test_a_deleted_file_is_noticed_and_its_backup_restored(open_window, data_dir):
    services = Services(data_dir, system_clock, Random())
    services.profiles.sign_in("Giulia")
    services.close()
    (data_dir / "tutor.db").unlink()

    app = open_window()

    assert "deleted or emptied" in app.text()
    assert "has been restored" in app.use("Restore the backup").text()
    assert [tile.accessibleName() for tile in app.use("Go on").settle().shown(Tile)] == ["Giulia"]


def test_the_summary_of_a_long_quiz_comes_to_list_every_question_in_order(open_window, qtbot):
    app = open_window("Giulia", Selection(topic="arithmetic", count=26, seed=1))
    for _ in range(26):
        app.click("Skip")
    qtbot.waitUntil(lambda: len(app.shown(Tile)) == 26)
    places = [(one.y(), one.x()) for one in app.settle().shown(Tile)]

    assert places == sorted(set(places))
    assert app.tab_to("12. ").press("Tab").focus.accessibleName().startswith("13. ")
    assert not app.tab_to("26. ").settle().focus.visibleRegion().isEmpty()
