from datetime import date

import pytest
from PySide6.QtGui import QGuiApplication

YEAR = date.today().year


@pytest.fixture
def app(open_window):
    app = open_window().click("Teacher area").type("secret!", "secret!")
    QGuiApplication.clipboard().setText("Cognome;Nome;Classe\nBo;Ugo;4A\nNeri;Ada;5A\nRe;Eva;<b>Lab</b>\n")
    return app.use("I have written").use("Paste a copied").use("Confirm and import").use("Classes and")


def classes(app):
    return [one.class_name for one in app.page.desk.area.store.students.all()]


def test_a_promotion_is_previewed_made_and_undone(app):
    asked = app.use("Promote all").focus.accessibleName()
    assert "4A becomes 5A" in asked and f"archived, as 5A ({YEAR})" in asked and "<b>Lab</b>" in asked
    assert classes(app.press("Return", "Escape")) == ["5A", "<b>Lab</b>", "4A"]

    assert classes(app.use("Promote all").use("Yes, promote")) == ["<b>Lab</b>", "5A"]
    assert "4A becomes 5A" in app.tab_to("Undo").focus.accessibleDescription()
    assert classes(app.press("Return").use("Yes, undo")) == ["5A", "<b>Lab</b>", "4A"]
    assert "Undo" not in app.text()


def test_a_name_in_use_is_refused_and_another_taken(app):
    assert "already a class 5A" in app.use("4A").type("v a").focus.accessibleDescription()
    assert classes(app.type("4 b")) == ["5A", "<b>Lab</b>", "4B"]
    assert "5B" in classes(app.use("4B").use("Promote").use("Yes, promote"))


def test_an_archived_class_is_erased_after_a_warning(app):
    app.use("5A").use("Archive").use("Yes, archive")
    assert (
        "1 student will be deleted for good" in app.use(f"5A ({YEAR})").press("Return").focus.accessibleName()
    )

    app.press("Escape").use(f"Erase all up to {YEAR}").use("Yes, erase")

    assert "Archived classes" not in app.text()
    assert "Neri" not in app.use("Back").text() and "Bo Ugo" in app.text()
