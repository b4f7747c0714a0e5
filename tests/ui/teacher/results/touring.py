"""A small varied class, and a visit to every page and state of its results."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from uuid import uuid4

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tutor.model.exam import Mark, Scoring
from tutor.model.names import MAX_NAME_LENGTH
from tutor.model.selection import FEWER_OPTIONS, Presentation, Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.questions.topics import FORMULA_TOPICS
from tutor.store.log import insert_attempt, insert_showing, insert_skip
from tutor.store.records import Attempt, Showing

WEAK, IDLE, THREE, WIDEST = "Tommaso Ferri", "Luca Hu", "Noemi Cantù", "W" * MAX_NAME_LENGTH
MARKUP = "=<b>Ada</b> & Gallo"
MET = (*FORMULA_TOPICS, "ordering", "grids", "sets", "counting", "arithmetic", "sequences", "figures")
SKILLS = {"Giulia Bianchi": 0.85, THREE: 0.8, "Niccolò D’Angelo": 0.7, MARKUP: 0.8, WEAK: 0.15}


@cache
def questions(lang="it", options=5):
    selection = Selection(count=len(MET), topics=MET, level=1, seed=3, presentation=Presentation(options))
    return tuple(question_stream(load_library(), selection, lang))


def fill_class(store, now=None):
    """5A has one student who struggles, one with three options and one who has stopped; 5B has not begun."""
    now, rng = now or datetime.now(UTC), Random(1)
    with store.students.changing(now) as roll:
        students = {
            name: roll.add(name=name, surname=name.split()[-1], class_name="5A", listed=True)
            for name in (*SKILLS, IDLE)
        }
        roll.add(name=WIDEST, class_name="5B", listed=True)
    for name, skill in SKILLS.items():
        asked = questions(options=FEWER_OPTIONS) if name == THREE else questions()
        many = [replace(one, id=f"{one.id}{at}") for at, one in enumerate([*asked, *asked, *asked[:4] * 3])]
        answer_in_turn(store, students[name], many, skill, now - timedelta(days=1), rng)
    answer_in_turn(store, students[IDLE], questions()[:1], 1, now - timedelta(days=20), rng)
    for days in (9, 8):
        _sit_exam(store, students[WEAK], now - timedelta(days=days))
    _struggle(store, students[WEAK], now - timedelta(hours=1))
    return students


def answer_in_turn(store, student, asked, skill, last, rng):
    """Eight a day, going back from `last`."""
    with store.database.writing() as connection:
        for number, question in enumerate(asked):
            when = last - timedelta(days=number // 8, minutes=number)
            _answer(connection, _showing(student, question, when), rng.random() < skill, rng)


def _showing(student, question, when):
    return Showing(str(uuid4()), student.id, str(uuid4()), "practice", question, when)


def _attempt(showing, choice, seconds):
    option = showing.question.options[choice]
    return Attempt(
        str(uuid4()), showing.id, choice, option.correct, option.mistake, showing.shown_at, 1000 * seconds
    )


def _wrong(question):
    return [at for at in range(len(question.options)) if at != question.key]


def _answer(connection, showing, at_once, rng):
    insert_showing(connection, showing)
    if not at_once:
        insert_attempt(connection, _attempt(showing, rng.choice(_wrong(showing.question)), 40))
    if at_once or rng.random() < 0.8:
        insert_attempt(connection, _attempt(showing, showing.question.key, rng.randint(10, 70)))
    else:
        insert_skip(connection, showing.id, showing.shown_at)


def _sit_exam(store, student, when):
    exam_id, items = str(uuid4()), []
    for question, answered in zip(questions()[:3], (False, True, True), strict=True):
        showing = replace(_showing(student, question, when), quiz_id=exam_id, mode="exam")
        attempt = _attempt(showing, question.key, 50) if answered else None
        items.append((showing, attempt, Mark(attempt and attempt.choice, milliseconds=50_000)))
    store.exams.add("TOLC-E", Scoring(), when, items)


def _struggle(store, student, when):
    """Wrong after 12 s, a hint, wrong after 34 s, then right after 65 s."""
    showing = _showing(student, next(one for one in questions() if one.topic == "syllogisms"), when)
    first, second, *_ = _wrong(showing.question)
    store.log.add_showing(showing)
    store.log.add_attempt(_attempt(showing, first, 12))
    store.log.add_hint(showing.id, 1, None, when)
    store.log.add_attempt(_attempt(showing, second, 34))
    store.log.add_attempt(_attempt(showing, showing.question.key, 65))


def activate(app, name):
    """Presses Space on the control that has this object name, wherever it has scrolled to."""
    app.window.findChild(QWidget, name).setFocus(Qt.FocusReason.TabFocusReason)
    return app.press("Space")


def results_tour(app, say):
    """Starts and ends on the class view of a store that `fill_class` has filled."""
    yield app
    yield app.click(say("results.why"))
    yield app.press("Escape").click(say("results.teach_more"))
    yield activate(app, f"mistake-{app.page.state.report.mistakes[0].id}")
    yield app.press("Return")
    yield app.press("Escape", "Escape").click_row("Ferri Tommaso")
    yield activate(app, "past-0")
    app.press("Escape", "Escape")
    yield app.click_row(WIDEST)
    activate(app.press("Escape"), "period-typed").press("Tab")
    QTest.keyClicks(app.page.findChild(QWidget, "day-first"), "31/2")
    yield activate(app, "apply")
    activate(app, "period-30")
    yield app.click("5B, ")
    app.click(say("results.all_classes"))
