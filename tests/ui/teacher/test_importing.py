import pytest
from PySide6.QtGui import QGuiApplication

from tutor.ui.teacher.students.import_doubts import MOST_ROWS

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


def test_doubtful_rows_are_corrected_or_left_out_before_anything_is_stored(preview):
    app = preview(LIST)
    assert "3 rows are worth a look" in app.text() and "Correct UGO BO" not in app.text()
    assert "where the surname ends" in app.tab_to("Correct SINGH").focus.accessibleDescription()

    assert "name" in app.press("Return").type("", "", "5A").focus.accessibleDescription()
    app.type("Harpreet Kaur", "Singh", "v b")
    assert app.focus.text().startswith("2 rows") and "Harpreet Kaur Singh · 5B · to add" in app.text()
    app.use("Correct ROSA ADA FERRI").type("ADA", "FERRI ROSA", "5A").use("Correct Ritirati").use("Leave the")
    assert "No row is left to check" in app.focus.text() and "New: 3." in app.text()
    app.use("Correct Harpreet").type("Nobody").press("Escape").click("The surname")
    assert listed(app) == []

    app.use("Confirm and import")
    assert listed(app) == [("FERRI ROSA ADA", "5A"), ("Singh Harpreet Kaur", "5B"), ("BO UGO", "5A")]
    assert app.page.desk.area.store.students.all()[0].surname == "FERRI ROSA"


def test_rows_that_are_not_corrected_are_imported_and_found_by_any_spelling_of_their_class(preview):
    app = preview(LIST).use("Confirm and import")

    app.tab_to("Search").type("V^A")

    assert "SINGH HARPREET KAUR" in app.text() and "FERRI ROSA ADA" in app.text()
    assert "Ritirati" not in app.text()


def test_an_undivided_name_needs_only_its_surname_before_or_after_it_is_imported(preview):
    app = preview(f"{LIST}ZHANG XIAO MING;5A")

    app.use("Correct SINGH").press("Return").type("Singh", "5A").use("Confirm and import")
    app.use("ZHANG").press("Return").type("zhang", "5A")

    names = [one.name for one in app.page.desk.area.store.students.all()]
    assert {"HARPREET KAUR SINGH", "XIAO MING ZHANG"} < set(names)


def test_a_long_list_of_doubts_is_worked_through(preview):
    names = [f"F{'E' * length}RRI ANNA RITA" for length in range(1, MOST_ROWS + 2)]
    app = preview("\n".join(["Cognome e nome", *names]))
    last = f"Correct ANNA RITA {names[-1].split()[0]}"
    assert last not in app.text() and "One more row" in app.text()

    app.use("Correct ANNA RITA FERRI").press("Return", "Return", "Return")

    assert last in app.text() and "One more row" not in app.text()
