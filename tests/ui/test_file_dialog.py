"""Qt's own dialog, which is used where the system offers none."""

from PySide6.QtWidgets import QFileDialog, QLabel, QListView

from tutor.ui.shell.files import save_file


def test_it_is_in_italian_and_as_large_as_the_page(open_window):
    app = open_window(lang="it").press(*["Ctrl+Plus"] * 4)
    save_file(app.window, "Salva", "lavoro", ".ltwork", print)
    [dialog] = app.settle().shown(QFileDialog)
    labels = dialog.findChildren(QLabel)

    assert [one.text().replace("&", "") for one in labels] == ["Cartella:", "Nome del file:", "Tipo di file:"]
    assert {one.font().pixelSize() for one in labels} == {app.page.look.theme.text.small}
    places = dialog.findChild(QListView, "sidebar")
    assert places.viewport().width() >= places.sizeHintForColumn(0)
    dialog.reject()
