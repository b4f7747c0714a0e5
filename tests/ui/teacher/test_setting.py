"""Seeing and changing an assignment's questions, and never losing a form unasked."""

from random import Random

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from tutor.app.services import Services
from tutor.app.teacher.assignments import assignments, questions_in
from tutor.base.clock import system_clock
from tutor.ui.teacher.assignments.list_page import AssignmentsPage


@pytest.fixture
def app(open_window, data_dir):
    area = Services(data_dir, system_clock, Random(1)).teacher.unlock(None)
    with area.store.students.changing(system_clock()) as roll:
        for name, class_name in (("Giulia Bianchi", "5A"), ("Luca Neri", "5B")):
            roll.add(name=name, class_name=class_name, listed=True)
    app = open_window().click("Teacher").type("secret!", "secret!").click("I have written")
    app.click("Assignments").click("New assignment").type("Week 1").click("Negation").click("5A")
    return app.tab_to("Questions").type("4")


def on_screen(app):
    return [one.id for one in app.page._shown.questions]


def as_set(app):
    area = app.page.desk.area
    return [(one.class_name, [it.id for it in questions_in(area, one, "en")]) for one in assignments(area)]


def test_the_questions_that_are_seen_are_those_that_are_set(app):
    seen = on_screen(app.click("The same for").click("See the questions"))
    assert as_set(app.click("Set the assignment")) == [("5A", seen)]


def test_questions_are_swapped_moved_and_removed_and_a_copy_keeps_them(app):
    a, b, c, d = on_screen(app.click("The same for").click("See the questions"))
    new = on_screen(app.use("Swap, Question 2"))[1]
    assert new not in (a, b, c, d) and on_screen(app.press("Return"))[1] != new
    new = on_screen(app)[1]
    assert on_screen(app.use("Move up, Question 4").press("Return")) == [a, d, new, c]
    assert on_screen(app.click("Remove, Question 1").press("Return")) == [d, new, c]

    app.press("Escape").click("Set the assignment").click("Copy to another").click("5B").click(
        "Set the assignment"
    )

    assert as_set(app) == [("5B", [d, new, c]), ("5A", [d, new, c])]
    assert on_screen(app.click("See the questions")) == [d, new, c] and not app.buttons("Swap")


def test_a_student_gets_the_picked_questions_from_a_file_too(app, open_window, tmp_path):
    app.click("The same for").click("See the questions").use("Swap, Question 1").use("Move down, Question 1")
    picked = on_screen(app)
    app.click("Set the assignment").click("Save as a file").pick(tmp_path / "week")

    home = open_window("Ada", folder=tmp_path / "home").home().go("homework").use("Open an assignment")
    home.pick(next(tmp_path.glob("week.*"))).use("Week 1")

    assert [home.question.id, home.press(home.right, "Return", "Return").question.id] == picked[:2]


def test_where_each_has_their_own_there_is_only_a_sample(app):
    assert "only a sample" in app.click("See the questions").text() and not app.buttons("Swap")


def test_the_date_is_changed_and_the_assignment_withdrawn(app):
    app.click("Set the assignment").click("Change the date").type("yesterday")
    assert not assignments(area := app.services.teacher.unlock("secret!"))[0].due
    assert "The date has been changed" in app.type("tomorrow").text() and assignments(area)[0].due

    app.click("Withdraw").use("Yes, withdraw")
    assert assignments(area) == []


@pytest.mark.parametrize("way_out", ["Cancel", "Results", "Lock"])
def test_a_form_is_left_only_after_asking(app, way_out):
    assert "has not been saved" in app.click(way_out).text()
    assert "Week 1" in app.press("Escape").text()

    app.click(way_out).use("Leave without saving")
    assert "Week 1" not in app.text() and not app.window.has_unsaved()


def test_closing_asks_even_under_the_settings_and_an_untouched_form_asks_nothing(app):
    assert not app.press("F2").window.close() and "has not been saved" in app.settle().text()
    app.press("Escape").click("Cancel").use("Leave without saving")

    assert isinstance(app.click("New assignment").click("Cancel").page, AssignmentsPage)


def test_a_test_without_cards_says_what_it_needs(app):
    assert "needs a class" in app.click("Cancel").use("Leave without saving").click("New test").text()


def test_the_other_forms_ask_too(app):
    app.click("Export").use("Leave without saving").click("Negation")
    assert "has not been saved" in app.click("Students").text()

    QGuiApplication.clipboard().setText("Cognome;Nome\nBo;Ugo\n")
    app.use("Leave without saving").use("Paste a copied").shown(QLineEdit)[0].setText("Ugo Maria")
    assert "has not been saved" in app.click("Cancel").text()
