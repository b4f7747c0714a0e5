from dataclasses import replace
from threading import Event

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.exports.samples import pages_of
from tests.ui.audit import faults, unreachable
from tests.ui.driver import Driver
from tutor.exports import job
from tutor.exports.request import Step
from tutor.ui.shell.launch import Launch
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.exporting.page import ExportPage, open_exporting
from tutor.ui.teacher.exporting.run import ExportingPage


@pytest.fixture
def app(qtbot, data_dir):
    app = Driver(data_dir, Launch("en")).settle()
    open_exporting(Desk(app.window, app.navigator.tasks, app.services.teacher.unlock(None), {}))
    yield app.settle()
    app.close()


@pytest.fixture
def held(app, monkeypatch, qtbot):
    """Keeps an export at its first question until the event is set, so the driver must not wait for it."""
    go_on, export = Event(), job.export

    def slowly(library, request, watch):
        watch(Step("making", 1, request.selection.count))
        go_on.wait(60)
        return export(library, request, watch)

    monkeypatch.setattr("tutor.ui.teacher.exporting.run.export", slowly)
    monkeypatch.setattr(
        type(app.navigator.tasks), "idle", property(lambda tasks: not go_on.is_set() or tasks._worker.idle)
    )
    yield go_on
    go_on.set()


def fill(app, **texts):
    for name, text in texts.items():
        app.page.findChild(QLineEdit, name).setText(text)
    return app


def test_a_teacher_exports_a_worksheet(app, tmp_path):
    fill(app, title="Test <3A>", seed="8", count="2", versions="2").click("Syllogisms").click("Large print")
    app.click("Export…").pick(tmp_path / "sheet.pdf")

    assert "2 questions saved" in app.focus.text() and "sheet-solutions.pdf" in app.focus.text()
    assert "Test <3A> · Version 2" in pages_of((tmp_path / "sheet.pdf").read_bytes())[-1]
    assert "Set number: 8." in pages_of((tmp_path / "sheet-solutions.pdf").read_bytes())[0]

    assert "Large print" not in app.click("Moodle").text()
    app.click("Export…").pick(tmp_path / "bank.xml")
    assert "top/Test &lt;3A&gt;/Syllogisms" in (tmp_path / "bank.xml").read_text("utf-8")


def test_a_teacher_asks_for_a_compact_worksheet(app, tmp_path):
    fill(app, count="2").tab_to("Compact").press("Space").click("Export…").pick(tmp_path / "sheet.pdf")
    assert "fill in its circle in the grid" in pages_of((tmp_path / "sheet.pdf").read_bytes())[0]


def test_a_wrong_seed_and_a_refusal_are_explained(app, tmp_path):
    assert "must be a whole number" in fill(app, seed="abc").click("Export…").text()
    assert app.focus.objectName() == "seed"

    (tmp_path / "sheet-solutions.pdf").mkdir()
    fill(app, seed="").click("Export…").pick(tmp_path / "sheet.pdf")
    assert isinstance(app.page, ExportPage) and "sheet-solutions.pdf" in app.focus.text()
    assert not (tmp_path / "sheet.pdf").exists()


@pytest.mark.parametrize("way", ["button", "escape", "closing"])
def test_cancelling_does_not_wait_and_writes_nothing(app, held, qtbot, tmp_path, way):
    app.click("Export…").pick(tmp_path / "sheet.pdf")
    qtbot.waitUntil(lambda: "Making the questions: 1 of 12" in app.text(), timeout=30_000)

    if way == "closing":
        app.window.close()
    else:
        app.click("Cancel") if way == "button" else app.press("Escape")
        assert isinstance(app.page, ExportPage) and "Export cancelled" in app.focus.text()
    held.set()
    app.navigator.tasks.finish()
    assert list(tmp_path.glob("*.pdf")) == []


def test_both_pages_are_accessible(app, held, tmp_path):
    def audit():
        for language in ("it", "en"):
            for scale in (300, 200, 100):
                app.window.apply(replace(app.window.settings, language=language, text_scale=scale))
                assert list(faults(app.settle())) == unreachable(app) == [], (language, scale)

    app.click("Export…").pick(tmp_path / "sheet.pdf")
    assert isinstance(app.page, ExportingPage)
    audit()
    app.click("Cancel")
    audit()
