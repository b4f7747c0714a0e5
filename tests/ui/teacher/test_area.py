import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from tests.store.direct import sql
from tutor.base.errors import TutorError
from tutor.model.selection import Selection
from tutor.ui.start.profiles import ProfilesPage
from tutor.ui.teacher.desk import TeacherPage

LIST = "Cognome\tNome\tClasse\nBianchi\tGiulia\t5A\n<b>Neri</b>\tLuca\t5A\n"


@pytest.fixture
def app(open_window):
    """In the teacher area of a new computer, with a class of two."""
    app = open_window().click("Teacher area").type("secret!", "secret!")
    app.code = app.page.dialogue.prominent
    QGuiApplication.clipboard().setText(LIST)
    return app.use("I have written").use("Paste a copied").use("Confirm and import")


def enter(app):
    return app.click("Teacher area").type("secret!")


def test_a_list_is_previewed_before_anything_changes(app, data_dir, tmp_path):
    (tmp_path / "list.csv").write_text("nome,classe\nGiulia Bianchi,5A\nAda Gallo,5B\n")

    app.use("Import a list").pick(tmp_path / "list.csv")

    assert "New: 1. Already listed: 1." in app.text()
    assert app.tab_to("Import Ada Gallo").focus.accessibleDescription() == "to add"
    assert "<b>Neri</b> Luca" in app.use("Cancel").text() and "Gallo" not in app.text()


def test_a_list_that_cannot_be_read_says_why(app):
    QGuiApplication.clipboard().setText("")
    assert "Nothing has changed" in app.use("Paste a copied").focus.accessibleName()


def test_leaving_locks_and_only_the_password_or_the_code_opens(app):
    area = app.page.desk.area
    assert isinstance(app.click("Lock").page, ProfilesPage)
    with pytest.raises(TutorError, match="locked"):
        area.classes()

    assert (
        "not the teacher’s password" in app.click("Teacher area").type("guess").focus.accessibleDescription()
    )
    app.use("Forgotten password").type(app.code, "a new one", "a typo")
    assert "two passwords differ" in app.text()
    app.type(app.code, "a new one", "a new one").use("I have written")
    assert app.page.home_label == TeacherPage.home_label and app.navigator.tasks.failure is None


def test_the_side_bar_leads_to_each_section_and_folds_into_a_menu_that_can_lock(app):
    assert app.tab_to("Students").focus.accessibleDescription() == "You are here."
    assert app.press("Down", "Return").page.place == "assignments"

    app.window.resize(800, 600)
    assert app.settle().use("Menu").use("Collect work").page.place == "collect"
    assert isinstance(app.use("Menu").use("Lock").page, ProfilesPage)


def test_help_begins_with_what_a_teacher_can_do_here_and_is_a_students_again_once_locked(app):
    assert app.press("F1", "Tab").focus.text().startswith("Bring in the class list")
    assert app.press("F1").use("Export").press("F1", "Tab").focus.text().startswith("Print a worksheet")

    app.press("Escape").click("Lock").press("F1")
    assert app.focus.text() == "Glossary" and "worksheet" not in app.text()


def test_a_student_is_renamed_archived_and_erased_with_a_warning(app, data_dir):
    app.use("Bianchi Giulia").type("Giulia Maria", "Bianchi", "5B")
    assert "5B" in app.tab_to("Bianchi Giulia Maria").focus.accessibleDescription()
    assert "archived" in app.press("Return").use("Archive").text()

    app.use("Bianchi").use("Erase").press("Return")
    assert "for good" in app.focus.accessibleName()
    assert "Bianchi" not in app.use("Yes, erase").text()


def test_an_assignment_goes_home_as_a_file_and_comes_back_as_a_hand_in(app, open_window, data_dir, tmp_path):
    app.use("Assignments").use("New assignment").type("Week <1>", "31/2").press("Return")
    assert "not a date" in app.text()
    app.tab_to("Due date").type("").press("Return")
    assert "at least one topic" in app.text()
    app.click("Negation").tab_to("Questions").type("1").use("Set the assignment")
    assert "Finished by 0 of 2" in app.text()
    app.use("Save as a file").pick(tmp_path / "week")

    home = open_window(folder=tmp_path / "home").sign_in("Giulia").go("homework")
    home.use("Open an assignment").pick(tmp_path / "week.lttask").use("Week <1>")
    assert home.question.topic == "negation"
    home.press(home.right, "Return", "Return").click("Home").go("homework")
    assert "Done" in home.text() and "no settings, time limits or PIN" in home.text()
    home.use("Save the work file").pick(tmp_path / "giulia")

    app = enter(open_window()).use("Collect work").use("Choose files").pick(tmp_path / "giulia.ltwork")
    assert "Files imported: 1. Refused: 0." in app.focus.text()
    app.use("Match one profile").use("Giulia Bianchi (5A)").use("Yes, merge")
    assert "Finished by 1 of 2" in app.use("Assignments").use("Week <1>").text()


def test_a_pin_keeps_others_out_until_the_teacher_removes_it(app, open_window):
    app.click("Lock").use("Giulia Bianchi").go("homework").use("Set a PIN").type("12", "12")
    assert "4 to 8 digits" in app.text() and "your teacher can remove it" in app.text()
    app.type("1234", "1234")

    app = open_window("Giulia Bianchi", Selection(seed=1)).type("1111")
    assert "That is not the PIN" in app.text() and app.type("1234").question
    app = enter(open_window()).use("Students").use("Bianchi").use("Remove the PIN").click("Lock")
    assert app.use("Giulia Bianchi").page.place == "today"


def test_where_no_teacher_can_remove_a_pin_that_is_said_before_it_is_set_and_when_it_is_wrong(open_window):
    app = open_window("Giulia").go("homework").use("Set a PIN")
    assert "nobody can remove it" in app.text()
    app.type("1234", "1234")

    app = open_window("Giulia").type("1111")
    assert "nobody can remove it" in app.text() and "teacher can remove" not in app.text()

    app.type("1234").go("homework").use("Show my results").use("Change or remove")
    assert "your teacher can remove it" in app.text()
    assert "your teacher can remove it" in open_window("Giulia").type("1111").text()


def test_a_merge_is_undone(app):
    app.use("Bianchi Giulia").use("Merge into").use("<b>Neri").use("Yes, merge")
    assert "Bianchi" not in app.text()
    assert "Bianchi Giulia" in app.use("<b>Neri").use("Undo a merge").use("Yes, part").text()


def test_a_profile_with_a_pin_is_shown_to_a_later_teacher_once_its_owner_agrees(open_window):
    app = open_window("Giulia").go("homework").use("Set a PIN").type("1234", "1234").click("Giulia")
    app.click("Teacher area").type("secret!", "secret!").use("I have written")
    assert "One profile has a PIN" in app.text() and "Giulia" not in app.text()

    app.click("Lock").use("Giulia").type("1234").go("homework").use("Show my results").click("Giulia")
    assert "Giulia" in enter(app).use("Students").text()


def test_a_damaged_file_is_set_aside_and_the_latest_backup_offered(open_window, data_dir):
    app = open_window("Giulia", Selection(seed=1))
    app.press(app.right, "Return").close()
    (data_dir / "tutor.db").write_bytes(b"damaged" * 999)

    app = open_window()
    assert "There is a good backup from" in app.focus.accessibleName()
    app.use("Restore the backup").use("Go on")

    assert "Giulia" in app.text() and sql(data_dir, "SELECT count(*) FROM attempts") == [(1,)]
    assert [path.read_bytes() for path in data_dir.glob("tutor-damaged-*.db")] == [b"damaged" * 999]


def test_the_file_dialog_speaks_the_language_of_the_window(app):
    [dialog] = app.speak("Italiano").click("Importa un elenco").shown(QFileDialog)
    assert dialog.labelText(QFileDialog.DialogLabel.FileName) == "&Nome del file:"
