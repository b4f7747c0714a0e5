"""Progress and My mistakes."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QLabel

from tests.store.samples import KEY, new_student, record, sample_question
from tests.ui.audit import faults, unreachable
from tutor.app.settings import SCALES
from tutor.model.selection import Selection
from tutor.store.store import open_store
from tutor.ui.lesson.page import StepPage
from tutor.ui.student.progress.chart import ReadinessChart

DAY = 24 * 60


@pytest.fixture
def history(data_dir):
    store = open_store(data_dir)
    giulia = new_student(store)
    for number, result in enumerate("-------+++" + "++++++++++"):
        question = replace(sample_question(), id=f"q{number}")
        record(store, giulia, [KEY] if result == "+" else [0, KEY], question, number + DAY * (number // 10))


def test_every_page_gives_the_same_measure_and_no_percentage(open_window, history):
    app = open_window().sign_in("Giulia")
    said = app.tab_to("In logic, if").focus.accessibleName()
    [measure] = (one for one in said.split(". ") if one.startswith("Expected score"))

    for place in ("today", "course", "exam", "mistakes", "progress"):
        assert not any("%" in label.text() for label in app.go(place).shown(QLabel))

    assert measure in app.text() and measure in app.shown(ReadinessChart)[0].accessibleName()
    assert "has not been checked against real students" in app.text()


def test_progress_names_what_was_overcome_and_leads_to_what_gains_most(open_window, history):
    app = open_window().sign_in("Giulia").go("progress")

    assert "The last 13 right, on 2 different days" in app.text()
    assert app.tab_to("Lesson").focus.accessibleDescription().startswith("Negation. Not started yet. +")
    assert isinstance(app.press("Return").page, StepPage)


def test_with_too_few_answers_progress_says_so_and_offers_the_placement(open_window):
    app = open_window().sign_in("Giulia").go("progress")

    assert "10 more answers are needed" in app.text() and not app.shown(ReadinessChart)
    assert "Question 1 of 10" in app.use("Find out where you stand").text()


def test_a_repeated_mistake_offers_its_lesson_and_is_redone_fresh_or_reread(open_window):
    app = open_window("Giulia", Selection(topic="conditionals", level=1, count=40, seed=1))
    missed = []
    for repeated in (False, True):
        app.press(app.skip_to(lambda option: option.mistake == "converse"), "Return")
        assert ("You have made this mistake before" in app.page.prompt.text()) is repeated
        missed.append(app.question)
        if not repeated:
            app.click("Skip")
    assert "one-way" in app.press("L").page.state.lesson.heading.id
    app.press("Escape", "P").go("mistakes")

    assert "2 times" in app.tab_to("Lesson").focus.accessibleDescription()
    assert app.use("Reread").page.question == missed[1] and app.press("Return").page.question == missed[0]
    fresh = app.press("Escape").use("Try again").question

    assert fresh.id not in {one.id for one in missed}
    assert "converse" in {option.mistake for option in fresh.options}


@pytest.mark.parametrize(("scale", "size"), [(100, (1366, 768)), (300, (1366, 768)), (125, (800, 600))])
def test_full_pages_are_named_reachable_and_unclipped(open_window, history, scale, size):
    app = open_window(lang="it", size=size).press(*["Ctrl+Plus"] * SCALES.index(scale)).sign_in("Giulia")
    app.use("Scegli il tuo test").click("TOLC-E, ").click("13, ").tab_to("Quando").type("1/9").click("Salva")

    for place in ("today", "progress", "mistakes"):
        assert list(faults(app.go(place))) == unreachable(app) == []
