from PySide6.QtGui import QGuiApplication

from tests.classroom.pages import page_work, saved


def test_the_files_of_a_web_page_are_imported_and_matched(open_window, tmp_path):
    (folder := tmp_path / "sent").mkdir()
    for name in ("Ugo Bo", "Ada Nerri", "<b>Zorro</b>"):
        saved(page_work(name), folder)
    app = open_window().click("Teacher area").type("secret!", "secret!")
    QGuiApplication.clipboard().setText("Cognome;Nome;Classe\nBo;Ugo;5A\nNeri;Ada;5A\nRe;Eva;5A\n")
    app.use("I have written").use("Paste a copied").use("Confirm and import")

    app.click("Collect").use("Choose a folder").pick(folder)
    assert "Files imported: 3" in app.text()
    assert "“<b>Zorro</b>”" in app.use("Match 2 profiles").text()
    app.use("Ada Neri (5A)").use("Yes")
    app.use("Choose from the list").use("Re Eva").use("Yes")

    assert "Whose is" not in app.text()
    assert "Some work is unverified" in app.click("Results").text()
    assert "2 questions are unverified" in app.click_row("Re Eva").text()
