"""A test in the real window, with the teacher and each student on a data folder of their own."""

import shutil

import pytest
from PySide6.QtGui import QGuiApplication

from tests.classroom.school import PASSWORD
from tests.ui.driver import Driver
from tutor.app.student import class_tests as taking
from tutor.app.teacher.class_tests import class_tests, questions_of_test
from tutor.model.question import LETTERS
from tutor.ui.shell.launch import Launch
from tutor.ui.student.exam.page import ExamPage

LIST = "Cognome\tNome\tClasse\nBianchi\tGiulia\t5A\nNeri\tLuca\t5A\nVerdi\tAda\t5A\n"


class Room:
    def __init__(self, teacher, folder):
        self.teacher, self.folder, self.share, self.computers = teacher, folder, folder / "share", []
        self.share.mkdir()
        QGuiApplication.clipboard().setText(LIST)
        teacher.click("Teacher area").use("Create a class").type(PASSWORD, PASSWORD)
        teacher.use("Paste a copied").use("Confirm and import").type(str(self.share)).use("Create the class")
        teacher.use("I have written")
        self.cards = {}
        for name in ("Bianchi", "Neri"):
            self.cards[name] = teacher.use(name).page.dialogue.prominent
            teacher.use("Back")

    def set(self, *typed, more=None):
        app = self.at_the_desk().click("Assignments").click("New test").type("Week 3", *typed)
        app.click("Syllogisms").tab_to("Questions").type("3")
        if more:
            app.click(more)
        app.click("Set the test")
        area = app.page.desk.area
        self.keys = {
            one.text: one.options[one.key].text for one in questions_of_test(area, class_tests(area)[0])
        }
        self.sync(app)
        return app

    def at_the_desk(self):
        self.teacher.window.activateWindow()
        return self.teacher.settle()

    def sign_in(self, name, computer):
        self.computers.append(app := Driver(self.folder / computer, Launch("en", False, None, None)))
        return app.settle().type(self.cards[name])

    def answer(self, app, *, right=True):
        texts = [one.text for one in app.page.question.options]
        return app.press(
            LETTERS[(texts.index(self.keys[app.page.question.text]) + (not right)) % 5], "Return"
        )

    @staticmethod
    def sync(app):
        app.services.sharing.bring_in()
        return app

    def watch(self):
        app = self.sync(self.at_the_desk())
        app.page.timer.timeout.emit()
        return app.settle().text()


@pytest.fixture
def room(open_window, tmp_path, monkeypatch):
    room = Room(open_window(), tmp_path)
    monkeypatch.setenv("TUTOR_CLASS_FOLDER", str(room.share))
    yield room
    for one in room.computers:
        one.close()


def flow(app):
    return app.navigator.entrance.home.class_test


def test_a_test_goes_from_the_class_list_to_the_registers_file(room, tmp_path):
    teacher = room.set("tomorrow", "9:00", "9.50", more="Neri")
    code = teacher.use("Show the start code").page.dialogue.prominent
    assert "Bianchi" not in teacher.text() and code not in teacher.use("Back").text()

    giulia = room.sign_in("Bianchi", "pc1").use("Week 3, Open")
    assert (
        "3 questions · 30 minutes" in giulia.text()
        and "not the start code" in giulia.type("2222-2222").text()
    )
    giulia.type(code)
    assert not (giulia.buttons("Hint") or giulia.buttons("Remove the") or giulia.buttons("Pause"))
    room.sync(room.answer(giulia))
    assert "Handed in: 0. Writing: 1. Not begun: 2." in room.watch()

    giulia.close()
    giulia = room.sign_in("Bianchi", "pc2").press("Return").press("Tab", "Return")
    assert "Question 2 of 3" in giulia.text()
    room.answer(room.answer(giulia), right=False).use("Yes, hand")
    assert "have reached the class" in giulia.text()

    luca = room.sign_in("Neri", "pc1").use("Week 3, Open")
    assert "40 minutes" in luca.text()
    room.sync(room.answer(luca.type(code)))
    assert "Handed in: 1. Writing: 1. Not begun: 1." in room.watch()

    assert "1 student has not handed in" in teacher.use("Close the test").text()
    room.sync(teacher.use("Yes, close"))
    flow(room.sync(luca)).news.timeout.emit()
    assert "has closed this test" in luca.settle().text()

    room.at_the_desk().use("Save the marks").use("For the register").pick(tmp_path / "marks")
    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["Cognome;Nome;Voto", "Bianchi;Giulia;6", "Neri;Luca;3,5", "Verdi;Ada;"]

    giulia.window.activateWindow()
    assert not giulia.settle().use("Back to Today").go("homework").buttons("Week 3")
    room.sync(room.at_the_desk().use("Send the corrections").use("Yes, send"))
    giulia.window.activateWindow()
    assert (
        "Points: 1.75. Mark: 6." in room.sync(giulia.settle()).go("today").use("Week 3, See the corr").text()
    )
    assert giulia.use("Go over").page.question.text == next(iter(room.keys))
    assert not giulia.home().buttons("Week 3")


def test_the_time_runs_out_unless_the_teacher_adds_to_it(room, monkeypatch):
    room.set()
    giulia = room.answer(room.sign_in("Bianchi", "pc").press("Return").use("Begin the test"))
    began = taking.monotonic()

    def after(minutes):
        monkeypatch.setattr(taking, "monotonic", lambda: began + 60 * minutes)
        flow(giulia).clock.timeout.emit()
        return giulia.settle()

    teacher = room.at_the_desk().use("Extra time").use("Bianchi").tab_to("Extra minutes").type("5")
    assert "5 more minutes" in room.sync(teacher).text()
    flow(room.sync(giulia)).news.timeout.emit()
    giulia.settle()

    assert isinstance(after(34).page, ExamPage)
    assert "time is up" in after(36).text().lower()
    assert "Right: 1. Wrong: 0. Blank: 2." in room.at_the_desk().use("Back").text()


def test_a_folder_that_goes_away_loses_nothing_and_the_student_is_told(room):
    room.set()
    giulia = room.sign_in("Bianchi", "pc").press("Return").use("Begin the test")
    shutil.move(room.share, away := room.folder / "away")

    for _ in range(3):
        room.answer(giulia)
    assert "Tell your teacher" in giulia.use("Yes, hand").text()
    assert "Handed in: 0." in room.watch() and "cannot be used" in room.teacher.text()

    shutil.move(away, room.share)
    room.sync(giulia)
    assert "Right: 3." in room.watch() and "cannot be used" not in room.teacher.text()


def test_an_absent_student_takes_it_later(room):
    teacher = room.set("tomorrow").use("Close the test").use("Yes, close")
    room.sync(teacher.use("Extra time").use("Neri").use("Reopen for").use("Yes, reopen").use("Back"))

    luca = room.sign_in("Neri", "pc").press("Return").use("Begin the test")

    assert luca.page.question.text not in room.keys
    room.sync(luca)
    assert "Writing: 1." in room.watch() and "It is reopened for Neri Luca" in teacher.text()
    assert "Reopened for 1 student" in teacher.click("Assignments").text() and "Closed" not in teacher.text()
    assert (
        "Closed" in teacher.use("Week 3").use("Close the test").use("Yes, close").click("Assignments").text()
    )


def test_an_idle_class_locks_over_a_form_and_on_leaving_an_editor(room):
    app = room.teacher.click("Assignments").click("New test").type("Week 3")
    app.navigator.idle.timer.timeout.emit()
    assert "was not saved" in app.settle().text() and "Week 3" not in app.text()

    app.click("Teacher area").type(PASSWORD).click("Your questions").click("Type a fixed question")
    app.navigator.idle.timer.timeout.emit()
    assert "Nobody" not in app.settle().text()
    assert "Nobody" in app.press("Escape").settle().text() and app.services.sharing.opened is None


def test_a_prepared_student_starts_with_their_settings_time_and_calculator(room):
    teacher = room.teacher.click("Students").click("Bianchi").use("Prepare their").use("Large and clear")
    teacher.click("Questions, ").click("A calculator").tab_to("Extra time").type("30")
    assert teacher.window.settings.text_scale == 100
    assert "Bianchi Giulia (+30%)" in teacher.press("Escape").click("Assignments").click("New test").text()
    room.set()

    giulia = room.sign_in("Bianchi", "pc")
    assert (giulia.window.settings.text_scale, giulia.window.settings.extra_time) == (200, 30)
    assert "39 minutes" in giulia.press("Ctrl+Minus", "Return").text()
    assert giulia.use("Begin the test").buttons("Calculator") and not giulia.buttons("Rules")
    giulia.close()
    assert room.sign_in("Bianchi", "pc").window.settings.text_scale == 175

    luca = room.sign_in("Neri", "pc2").set("Questions", "A calculator").use("Week 3").use("Begin the test")
    assert luca.window.settings.text_scale == 100 and not luca.buttons("Calculator")


@pytest.mark.parametrize("place", ["today", "homework"])
def test_a_test_comes_and_goes_for_one_who_waits_and_the_focus_stays(room, qtbot, place):
    giulia = room.sign_in("Bianchi", "pc1").press("Return").home().go(place)
    page, focus = giulia.page, giulia.focus

    room.set()
    giulia.window.activateWindow()
    qtbot.waitUntil(lambda: bool(giulia.buttons("Week 3, Open")), timeout=12_000)
    assert (giulia.settle().page, giulia.focus) == (page, focus)

    giulia.go(place).tab_to("Week 3, Open")
    room.sync(room.at_the_desk().use("Close the test").use("Yes, close"))
    giulia.window.activateWindow()
    qtbot.waitUntil(lambda: not giulia.buttons("Week 3, Open"), timeout=12_000)
    assert giulia.settle().focus is giulia.page.first_focus and giulia.focus.isVisible()
