"""The pages of a class, from its making to a student's leaving."""

import shutil

from PySide6.QtWidgets import QLineEdit

from tests.classroom.school import PASSWORD


def class_tour(app, say):
    """On a computer whose teacher's password is "secret!"."""
    (share := app.services.folder / "a share with a long name").mkdir()
    app.navigator._sign_out()
    app.settle().click(say("teacher.title")).type("secret!").click(say("teacher.section.setup"))
    yield app.click(say("classes.way.create"))
    yield app.type(PASSWORD, PASSWORD)
    yield app.click(say("classes.step.no_list"))
    yield app.type(str(share))
    yield app.type("secret!")
    yield app.click(say("teacher.code.written"))
    yield app.use("WW")
    code = app.page.dialogue.prominent
    app.click(say("classes.cards.back")).click(say("teacher.section.assignments"))
    yield app.click(say("setting.test.new")).type("M" * 30).click(say("teacher.assign.everyone"))
    app.click(say("negation.name")).page.findChild(QLineEdit, "count").setText("2")
    yield app.click(say("setting.preview"))
    yield app.click(say("teacher.section.setup"))
    yield app.click(say("ui.cancel")).click(say("setting.test.create"))
    yield app.click(say("running.students"))
    yield app.use("WW")
    yield app.click(say("teacher.section.setup"))
    yield app.click(say("classes.seen.title"))
    yield app.click(say("teacher.lock"))
    yield app.click(say("teacher.title"))
    yield app.click(say("ui.header.home")).type(code)
    if app.page.place != "today":  # the command line's quiz
        app.click(say("ui.header.pause"))
    yield app.click("M" * 30 + ", ")
    yield app.click(say("tests.begin"))
    app.home()
    app.services.sharing.ask(lambda: shutil.rmtree(share))  # on the one thread that writes there
    yield app.go("homework")
    app.services.profiles.set_exam_date(app.services.cardholder.student, None)
    app.navigator._ask_to_sign_out()
    yield app.settle()
