"""Writes a template as the guide does, and visits every page of the editor."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.banks.files import aiken, picture
from tests.ui.teacher.results.touring import activate


def use(app, *names):
    for name in names:
        activate(app, name)
    return app


def fill(app, name, text):
    edit = app.page.findChild(QLineEdit, name)
    edit.setFocus()
    edit.selectAll()
    QTest.keyClicks(edit, text)
    return app.settle()


def write_modus_tollens(app):
    """From an empty template: "If A(a) then B(a)", "not B(a)", and the options that are suggested."""
    use(app, "add-premises", "use")
    use(app, "add-premises", "pattern-fact", "symbol-0-B", "negated-0", "use")
    return use(app, "suggest", "use")


def authoring_tour(app, say):
    """Starts and ends on the teacher's own templates."""
    yield use(app, "new")
    yield use(app, "add-premises")
    yield use(app, "pattern-formula")
    write_modus_tollens(app.press("Escape"))
    yield use(app, "suggest")
    yield use(app.press("Escape"), "words", "kind-role", "submit-masculine")
    fill(app.press("Escape"), "name", "W" * 60)
    yield use(app, "save")
    yield use(app, "close")
    with TemporaryDirectory() as folder:
        yield from _own_questions(app, say, Path(folder))


def _own_questions(app, say, folder):
    (folder / "box.png").write_bytes(picture())
    yield use(app, "new_question", "picture").pick(folder / "box.png")
    yield use(app, "save")
    yield app.press("Escape")
    app.click(say("authoring.discard"))
    bank = folder / f"{'W' * 40}.txt"
    bank.write_text(aiken(), "utf-8")
    use(use(app, "add_file").pick(bank), "add")
    bank.write_text("Title\n\n" + aiken().replace("ANSWER: B", "ANSWER: A") + "\nWhy?\nA) x\nB) y", "utf-8")
    yield use(app, "add_file").pick(bank)
    yield use(app, "check-keys")
    yield app.press("Escape", "Escape")
    yield app.click(say("authoring.open"))
    use(app, "to_own")
