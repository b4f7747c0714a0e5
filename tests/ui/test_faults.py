"""A bug is logged, is shown briefly, and loses no answer."""

import sys

import pytest

from tests.store.direct import sql
from tutor.model.selection import Selection
from tutor.store.log import Log
from tutor.ui.application import report_bugs_in
from tutor.ui.quiz.page import QuestionPage


def broken(*_):
    raise ZeroDivisionError("a private detail")


@pytest.mark.parametrize(
    ("owner", "name"), [(Log, "add_attempt"), (QuestionPage, "show_attempt")], ids=["worker", "window"]
)
def test_a_bug_names_its_log_and_the_answer_is_kept(open_window, data_dir, monkeypatch, owner, name):
    app = open_window("Giulia", Selection(template="street-market", seed=1))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "excepthook", sys.excepthook)
        report_bugs_in(app.navigator)
        patch.setattr(owner, name, broken)
        app.press(app.wrong, "Return")

    assert str(data_dir / "errors.log") in app.focus.text() and "private" not in app.text()
    assert "a private detail" in (data_dir / "errors.log").read_text()

    app.press("Return")  # tries again, or closes the message
    app.page.enter()
    app.press(app.right, "Return")

    assert sql(data_dir, "SELECT correct FROM attempts ORDER BY number") == [(0,), (1,)]
