"""From a class list to cards, and from a card to a quiz, by keys and clicks."""

import shutil
import subprocess

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from tests.classroom.conftest import Computer
from tests.classroom.places import Folder
from tests.classroom.school import OTHER_PASSWORD, PASSWORD, services_at
from tests.programs import require
from tests.ui.switching import Switch
from tutor.app.experiment.taking_part import experiment_number
from tutor.app.teacher import experiments
from tutor.model.selection import Selection
from tutor.store.sync.bundles import bundled
from tutor.ui.start.card import CardPage
from tutor.ui.start.profiles import ProfilesPage

LIST = "Cognome\tNome\tClasse\nBianchi\tGiulia\t5A\n<b>Neri</b>\tLuca\t5B\n"


@pytest.fixture
def share(tmp_path):
    return Folder(tmp_path / "a share")


@pytest.fixture
def app(open_window, share):
    """On the page of cards, at the end of the guided path."""
    app = open_window().click("Teacher area").use("Create a class").type("secret!", "secret!")
    assert "too easy" in app.text()
    QGuiApplication.clipboard().setText(LIST)
    app.type(PASSWORD, PASSWORD).use("Paste a copied").use("Confirm and import")
    assert "cannot be used" in app.type(str(share.path / "typo")).text()
    app.use("Choose a folder").pick(share.path).press("Return").use("Create the class")
    app.recovery_code = app.page.dialogue.prominent
    app.use("I have written").use("Bianchi Giulia")
    app.code = app.page.dialogue.prominent
    return app.use("Back")


@pytest.fixture
def pc(app, open_window, share, tmp_path, monkeypatch):
    """Opens a lab computer that is given the folder."""
    monkeypatch.setenv("TUTOR_CLASS_FOLDER", str(share.path))
    return lambda *launch, name="pc": open_window(*launch, folder=tmp_path / name)


def mark(app):
    app.navigator._mark_sent()
    return app.window.findChild(QLabel, "sent").text()


def test_the_cards_are_printed_with_their_three_steps(app, share, tmp_path):
    require(shutil.which("pdftotext"), "pdftotext")
    assert app.code not in app.text()
    app.use("Only 5A").pick(tmp_path / "one.pdf").use("Save all the cards").pick(tmp_path / "all.pdf")

    one, every = (
        subprocess.check_output(["pdftotext", tmp_path / name, "-"], encoding="utf-8")
        for name in ("one.pdf", "all.pdf")
    )
    assert all(part in one for part in ("Giulia Bianchi", app.code, "1. Open", "2. If", "3. Type", "share"))
    assert "<b>Neri</b>" in every and "Neri" not in one


def test_a_new_computer_asks_where_the_class_is_and_a_wrong_folder_is_no_dead_end(
    app, open_window, share, tmp_path
):
    pc = open_window(folder=tmp_path / "pc").sign_in(app.code)
    assert "looks like a card" in pc.text()
    assert "no class in that place" in pc.type(app.code.lower()).type(str(tmp_path)).text()
    assert pc.type(f'"{share.path / "logic-tutor-sealed"}"').page.place == "today"

    assert isinstance(pc.sign_out().page, CardPage) and "Giulia" not in pc.text()
    assert "No card here" in pc.type("AAAA-BBBB-CCCC").focus.accessibleDescription()
    assert isinstance(pc.use("Change the class folder").type("").page, ProfilesPage)


def test_unsent_work_is_marked_and_leaving_offers_a_hand_in(app, pc, open_window, share, tmp_path):
    one = pc(None, Selection(seed=1)).type(app.code)
    one.press(one.right, "Return")
    assert mark(one) == "Sending…"
    one.services.sharing.bring_in()
    assert mark(one) == "Sent"

    with share.away():
        one.press("Return")
        one.press(one.right, "Return").services.sharing.bring_in()
        assert mark(one) == "Not sent" and not one.window.close()
        assert "has not been sent" in one.settle().text()
        assert "has not been sent" in one.use("Cancel").sign_out().text()
        one.use("Save the work file").pick(tmp_path / "giulia").use("Sign out").close()
    shutil.rmtree(tmp_path / "pc")

    teacher = open_window().click("Teacher area").type(PASSWORD).use("Collect work")
    assert "New answers: 1." in teacher.use("Choose files").pick(tmp_path / "giulia.ltwork").text()


def test_a_shared_computer_signs_out_by_itself_and_keeps_the_place(app, pc):
    one = pc().type(app.code).press("Return")
    asked = one.press(one.right, "Return", "Return").question
    one.navigator.idle.timer.timeout.emit()
    assert "signed out" in one.settle().text() and one.services.sharing.opened is None
    one.close()

    assert pc(name="other").type(app.code).use("Resume").question == asked


def test_my_own_computer_remembers_me_and_works_offline(app, pc, share):
    pc().click("This computer is mine").tab_to("Card code").type(app.code)
    with share.away():
        one = pc().use("Giulia Bianchi")
        one.navigator.idle.timer.timeout.emit()
        assert one.settle().page.place == "today"
        one.go("homework").use("Forget my code")
        assert "Giulia" not in pc().text()


def test_a_card_is_typed_with_one_switch_and_then_remembered(app, pc):
    code, app = app.code, pc()
    switch = Switch(app).press().press().press().choose("This computer is mine")
    assert "Hello, Giulia" in switch.write(app.page.first_focus, code.replace("-", "")).app.text()

    assert "Hello, Giulia" in Switch(pc()).press().press().press().choose("Giulia").app.text()


def test_a_card_is_a_file_for_someone_who_cannot_type(app, open_window, share, tmp_path):
    app.use("Bianchi").use("Save as a file").pick(tmp_path / "giulia")
    with share.away():
        home = open_window(folder=tmp_path / "home").use("I have a card").use("Open a card file")
        assert "Giulia Bianchi" in home.pick(tmp_path / "giulia.ltcard").text() and mark(home) == "Sent"


def test_a_code_is_replaced_in_two_presses(app, pc):
    new = app.click("Bianchi").click("Replace the card").page.dialogue.prominent
    assert "No card here" in pc().type(app.code).text()
    assert pc().type(new).page.place == "today"


def test_a_guests_work_reaches_the_class_only_if_they_bring_it(app, pc):
    guest = pc().use("Practise without a card").sign_in("giulia bianchi").press("Return")
    guest.press(guest.right, "Return")

    assert "Is it yours?" in pc().type(app.code).text()
    assert "9 more answers are needed" in pc().type(app.code).use("Bring it").text()
    teacher = pc(name="teacher").click("Teacher area").type(PASSWORD)
    assert "One question is unverified" in teacher.click_row("Bianchi").text()


def test_the_command_lines_student_must_show_their_own_card(app, pc):
    assert "not on the card of Luca" in pc("Luca", Selection(seed=1)).type(app.code).text()
    assert pc("Bianchi Giulia", Selection(seed=1)).type(app.code).question


def test_the_teacher_opens_the_class_elsewhere_and_is_told_what_was_put_back(
    app, open_window, share, tmp_path
):
    other = open_window(folder=tmp_path / "other").click("Teacher area").use("Open a class folder")
    assert "not the teacher’s password" in other.type(str(share.path)).type(OTHER_PASSWORD).text()
    other.type(PASSWORD)
    share.wipe()
    assert "has put them back" in other.use("Results").focus.text()

    other.navigator.idle.timer.timeout.emit()
    other.settle().click("Teacher area").use("Forgotten").type(
        app.recovery_code, OTHER_PASSWORD, OTHER_PASSWORD
    )
    other.use("I have written").use("Class and password").use("My password was seen")
    other.type(OTHER_PASSWORD, PASSWORD, PASSWORD).use("I have written").use("Bianchi")
    assert other.page.dialogue.prominent not in ("", app.code)


def test_a_new_key_raises_no_alarm_on_any_computer_and_a_forgery_still_does(app, pc, share):
    app.use("Class and password").use("My password was seen").type(PASSWORD, OTHER_PASSWORD, OTHER_PASSWORD)
    assert "forged" not in app.use("I have written").click("Results").text()

    other = pc(name="staff room").click("Teacher area").type(OTHER_PASSWORD)
    assert "forged" not in other.click("Results").text()

    box = share.path / "logic-tutor-sealed" / other.page.desk.area.held.key.box
    (box / f"{'0' * 32}.sealed").write_bytes(bundled([b"not the teacher's" * 9]))
    assert "forged" in other.click("Results").text()


@pytest.mark.parametrize(
    ("listed", "said"),
    [
        (LIST, "Students on your list: 2. Classes: 5A, 5B."),
        ("Cognome\tNome\nBo\tUgo\n", "Students on your list: 1.\n"),
        ("", "You gave no list"),
    ],
)
def test_the_last_step_sums_up_the_list(open_window, share, listed, said):
    app = open_window().click("Teacher area").use("Create a class").type(PASSWORD, PASSWORD)
    QGuiApplication.clipboard().setText(listed)
    app.use("Paste a copied").use("Confirm and import") if listed else app.use("Go on without")

    assert said in app.type(str(share.path)).text()


def test_advice_in_a_class_names_what_is_on_the_screen(app):
    told = app.click("Results").text()
    assert "under “Assignments and tests”" in told and "arrive by themselves" in told

    [button] = app.click("Class and password").buttons("Create")
    label = button.accessibleName()
    assert f"“{label}”" in app.press("F1").text()


def test_the_window_upgrades_a_class_after_a_preview(open_window, share, monkeypatch):
    share.hold_the_first_release()
    monkeypatch.setenv("TUTOR_CLASS_FOLDER", str(share.path))
    app = (
        open_window()
        .click("Teacher area")
        .use("Upgrade the class")
        .type(PASSWORD, PASSWORD)
        .use("Go on without")
    )

    assert "Students: 3. Answers: 10" in app.text() and "that is not it" in app.type("a guess").text()
    assert share.readable()
    assert "Popa" in app.type("secret1").use("I have written").text() and not share.readable()


def test_a_participant_gives_the_experiments_number_even_where_only_one_runs(app, pc):
    with services_at(Computer(app.services.folder, {})) as services:
        area = services.teacher.unlock(PASSWORD)
        number = experiment_number(area.held.key.public, experiments.start(area, tickets=False).id)

    one = pc().click("Take part in the experiment")
    assert "No experiment has that number" in one.type("1234").text()
    assert "Your name is not asked for" in one.type(f"{number[:4]} {number[4:]}").text()


def test_at_home_the_missing_folder_is_explained_and_the_card_file_lets_one_in(
    app, open_window, share, tmp_path
):
    app.use("Bianchi Giulia").use("Save as a file").pick(tmp_path / "giulia")
    home = open_window(folder=tmp_path / "home", lang="it")
    with share.away():
        text = home.click("Ho una tessera").type(app.code).type(str(share.path)).text()
        assert "la cartella non si trova" in text and "tessera come file" in text
        assert "Giulia" in home.use("Apri il file").pick(tmp_path / "giulia.ltcard").text()


def test_one_who_joins_late_is_typed_in_once_and_has_a_card(app):
    app.click("Students").use("Add a student").type("", "", "5a")
    assert app.page.dialogue.title == "teacher.add.title"
    assert "has been added" in app.tab_to("First name").type("Ada", "De Luca", "5a").text()
    assert "already on the list" in app.use("Add a student").type("ada", "de luca", "5A").text()
    assert app.press("Escape").click("Cards").use("De Luca Ada").page.dialogue.prominent
