from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtTest import QTest

from tests.store.direct import sql
from tests.store.samples import KEY, new_student, record, sample_question
from tests.ui.test_accessibility import faults, unreachable
from tutor.app.settings import SCALES
from tutor.store.store import open_store
from tutor.ui.quiz.page import QuestionPage

NEXT_YEAR = date.today().year + 1


@pytest.fixture
def history(data_dir):
    store = open_store(data_dir)
    giulia = new_student(store)
    for minute, result in enumerate("-------+++" + "++++++++--"):
        question = replace(sample_question(), id=f"q{minute}")
        record(store, giulia, [KEY] if result == "+" else [0, KEY], question, minute)


def enter(app, text):
    app.focus.clear()
    QTest.keyClicks(app.focus, text)
    return app.press("Return")


def test_progress_shows_the_trend_the_mistakes_and_mastery(open_window, history):
    app = open_window().sign_in("Giulia")
    assert "Up for review: " in app.text()

    app.use("My progress")

    assert "In the last 10: 8. In the 10 before: 3." in app.text()
    assert app.tab_to("Redo my mistakes").press("Tab").focus.accessibleName().endswith("3, 8.")
    assert app.press("Tab", "Right").focus.accessibleName() == "Group 2 of 2: 8 out of 10"
    assert "Mistakes: 9 out of 20. Due for review now." in app.press("Tab").focus.accessibleName()
    assert "Mastery 35%" in app.text()


@pytest.mark.parametrize("way", [(), ("My progress",)])
def test_mistakes_are_redone_from_home_and_from_progress(open_window, way):
    app = open_window().sign_in("Giulia")
    assert "Redo my mistakes" not in app.text()
    missed = app.press("Return").question
    assert missed.level == 1
    app.press(app.wrong, "Return", app.right, "Return").click("Pause")

    for label in (*way, "Redo my mistakes"):
        app.use(label)

    assert isinstance(app.page, QuestionPage) and app.question == missed
    assert "Redo my mistakes" not in app.press(app.right, "Return").click("Pause").text()


def test_the_exam_date_is_set_corrected_and_removed_by_keyboard(open_window, data_dir):
    app = open_window().sign_in("Giulia").use("My progress").tab_to("Exam date")

    assert "not a date" in enter(app, "31/2").focus.accessibleDescription()
    assert "has passed" in enter(app, "1/1/2020").text()
    assert enter(app, f"15 apr {NEXT_YEAR}").focus.text().startswith(f"15 April {NEXT_YEAR}")

    app = open_window().sign_in("Giulia")
    assert f"Exam date: 15 April {NEXT_YEAR}." in app.text()
    assert "April" not in app.use("My progress").use("Remove the date").text()
    assert sql(data_dir, "SELECT value FROM preferences WHERE name = 'exam_date'") == [("",)]


@pytest.mark.parametrize(("scale", "size"), [(100, (1366, 768)), (300, (1366, 768)), (125, (800, 600))])
def test_full_pages_are_named_reachable_and_unclipped(open_window, history, scale, size):
    app = open_window(lang="it", size=size).press(*["Ctrl+Plus"] * SCALES.index(scale)).sign_in("Giulia")
    app.use("I miei progressi")
    for typed in (f"1/9/{NEXT_YEAR}", "mai"):
        enter(app.tab_to("Data del test"), typed)
        assert list(faults(app)) == unreachable(app) == []

    assert list(faults(app.click("Inizio"))) == unreachable(app) == []
    assert "Chi sta mentendo? Da iniziare" in app.text()
