import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tutor.ui.teacher.students.importing import ROWS_TO_A_PAGE

LIST = "Cognome e nome;Classe\nBO UGO;5A\nSINGH HARPREET KAUR;5 a\nFERRI ROSA ADA;V A\nRitirati;\n"


@pytest.fixture
def preview(open_window):
    def paste(text):
        app = open_window().click("Teacher area").type("secret!", "secret!")
        QGuiApplication.clipboard().setText(text)
        return app.use("I have written").use("Paste a copied")

    return paste


def listed(app):
    return [(one.register_name, one.class_name) for one in app.page.desk.area.store.students.all()]


def after_a_pause(app):
    QTest.qWait(400)
    return app.settle()


def test_any_row_is_corrected_in_place_or_left_out_before_anything_is_stored(preview):
    app = preview(LIST)
    assert "3 rows are worth a look" in app.text()
    assert "where the surname ends" in app.tab_to("First name of").focus.accessibleDescription()

    app.type("Harpreet Kaur", "Singh", "v b", "ADA", "FERRI ROSA")
    assert app.press("Down").focus.accessibleName() == "Class of Ritirati"
    app.press("Tab", "Space", "Tab").type("Ugo", "Bove")
    assert "worth a look" not in after_a_pause(app).text() and "New: 3." in app.text()
    assert "Bove" in app.click("The surname").text() and listed(app) == []

    app.use("Confirm and import")
    assert listed(app) == [("FERRI ROSA ADA", "5A"), ("Singh Harpreet Kaur", "5B"), ("Bove Ugo", "5A")]
    assert app.page.desk.area.store.students.all()[0].surname == "FERRI ROSA"


def test_rows_that_are_not_corrected_are_imported_and_found_by_any_spelling_of_their_class(preview):
    app = preview(LIST).use("Confirm and import")

    app.tab_to("Search").type("V^A")

    assert "SINGH HARPREET KAUR" in app.text() and "FERRI ROSA ADA" in app.text()
    assert "Ritirati" not in app.text()


def test_an_undivided_name_needs_only_its_surname_before_or_after_it_is_imported(preview):
    app = preview(f"{LIST}ZHANG XIAO MING;5A")

    app.tab_to("Surname of SINGH").type("Singh").use("Confirm and import")
    app.use("ZHANG").press("Return").type("zhang", "5A")

    names = [one.name for one in app.page.desk.area.store.students.all()]
    assert {"HARPREET KAUR SINGH", "XIAO MING ZHANG"} < set(names)


def test_a_row_with_no_name_stops_the_import_and_is_found_on_its_page(preview):
    rows = [f"F{'e' * length}rri;Anna" for length in range(1, ROWS_TO_A_PAGE + 3)]
    app = preview("\n".join(["Cognome;Nome", *rows])).use("Next page").tab_to("First name").type("", "")
    app.press("Ctrl+Plus").click("Previous page").click("Confirm and import")
    assert listed(app) == [] and "name" in app.focus.accessibleDescription()

    app.type("Eva", "Re").click("Confirm and import")

    assert len(listed(app)) == len(rows) and ("Re Eva", None) in listed(app)
