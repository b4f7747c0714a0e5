"""Visits the experiment's pages, and each state that changes their layout."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from tests.app.experiment.lab import record_run
from tutor.app.experiment.plan import QUESTIONS
from tutor.app.experiment.questionnaire import MAX_COMMENT_LENGTH, Opinion
from tutor.app.teacher import experiments


def teacher_tour(app, say):
    """From the section's first page, with no experiment running. It leaves one running, with tickets."""
    yield app
    yield app.click(say("experiment.new"))
    yield app.click(say("experiment.by_counts"))
    area = app.page.desk.area
    plan, opinion = experiments.experiments(area)[0], Opinion(3, 4, "W" * MAX_COMMENT_LENGTH).as_fact
    for group, missed in (("extended", 2), ("extended", 5), ("minimal", 4)):
        record_run(area.store, plan, group, missed)
    record_run(area.store, plan, "minimal", 7, questionnaire=opinion)
    record_run(area.store, plan, "minimal", 1, answered=3)
    yield app.click(say("experiment.refresh"))
    yield app.click(say("experiment.close"))
    app.click(say("experiment.close_yes")).click(say("experiment.new"))
    yield app.click(say("experiment.by_tickets"))


def participant_tour(app, say):
    """From just after `take_part`. With no experiment running it has one stop."""
    yield app.settle()
    if say("experiment.agree") not in app.text():
        return
    app.click(say("experiment.agree"))
    if app.shown(QLineEdit):
        yield app.press("Return")
        QTest.keyClicks(app.focus, "1")
        app.press("Return")
    yield app
    yield app.press(app.wrong, "Return")
    answer_the_rest(app)
    yield app.click(say("experiment.send"))
    yield app.click(say("experiment.decline"))


def answer_the_rest(app):
    for _ in range(QUESTIONS):
        app.hurry(app.right, "Return", "Return").settle()
