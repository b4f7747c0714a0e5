"""Takes the manual's pictures in the real window, with a made-up class: python -m tests.ui.screenshots"""

import os
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.classroom.conftest import Computer
from tests.classroom.places import Folder
from tests.classroom.school import PASSWORD, School
from tests.classroom.sitting import Given, wrong
from tests.course.studying import Calendar, Studying
from tests.ui.driver import Driver
from tests.ui.lesson.touring import try_wrongly
from tests.ui.teacher.results.touring import answer_in_turn
from tutor.app.services import Services
from tutor.base.messages import LANGUAGES, Messages
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream
from tutor.store.store import open_store
from tutor.ui.application import load_fonts
from tutor.ui.shell.launch import Launch

IMAGES = Path(__file__).parents[2] / "docs" / "images"
SKILLS = {
    "Giulia Bianchi": 0.8,
    "Noemi Cantù": 0.85,
    "Luca Esposito": 0.6,
    "Tommaso Ferri": 0.25,
    "Sara Gallo": 0.7,
    "Omar Haddad": 0.75,
    "Irene Moretti": 0.65,
}


def fill_class(folder, lang):
    store, now, rng = open_store(folder), datetime.now(UTC), Random(1)
    questions = list(question_stream(load_library(), Selection(count=78, level=1, seed=3), lang))
    for name, skill in SKILLS.items():
        with store.students.changing(now) as roll:
            student = roll.add(name=name, surname=name.split()[-1], class_name="5A", listed=True)
        answer_in_turn(store, student, questions, skill, now - timedelta(days=1), rng)


def study(folder, lang):
    """Two days of the plan, and the first step of today's."""
    rng, clock = Random(2), Calendar(datetime.now(UTC) - timedelta(days=2, hours=2))

    def choose(question):
        return question.key if rng.random() < SKILLS["Sara Gallo"] else (question.key + 1) % 5

    sara = Studying(Services(folder, clock, rng), "Sara Gallo", choose, lang).aim("TOLC-E", 40, 10.0)
    for _ in range(2):
        sara.follow_the_plan().wait(days=1)
    sara.take_step()


def pages(folder, lang):
    say = Messages(lang)
    fill_class(folder, lang)
    study(folder, lang)
    app = Driver(
        folder, Launch(lang, True, "Giulia Bianchi", Selection("syllogisms", level=1, seed=2))
    ).settle()
    yield "wrong-answer", app.press(app.skip_to(lambda one: one.mistake and one.feedback.scenario), "Return")
    yield "settings", app.press("F2")
    app.close()
    app = Driver(folder, Launch(lang, True)).settle()
    yield "home", app.sign_in("Sara Gallo")
    app.go("course").window.findChild(QAbstractButton, "at-only-if").click()
    yield "lesson", try_wrongly(app.settle())
    app.sign_out().click(say("teacher.title")).type("a long secret", "a long secret")
    yield "results", app.click(say("teacher.code.written"))
    app.click(say("teacher.section.assignments")).click(say("teacher.assign.new")).type(
        say("syllogisms.name")
    )
    app.click(say("syllogisms.name")).click(say("teacher.assign.same")).page._draft.seed = 5
    yield "assignment", app.click(say("setting.preview"))
    app.close()
    yield from a_test_under_way(folder / "lab", lang)


def a_test_under_way(folder, lang):
    say, rng = Messages(lang), Random(3)
    folder.mkdir()

    def computer(name, place):
        return Computer(folder / name, place.variables)

    school = School(computer, Folder(folder / "share"), list(SKILLS)[:6])
    test = Given(school, "--title", say("syllogisms.name"), "--count", 10, "--minutes", 30)
    test.do("extra-time", "--student", "Sara Gallo", "--minutes", 9)
    for name, answered in zip(SKILLS, (10, 10, 7, 4, 6), strict=False):
        keys = test.keys(name)[:answered]
        test.sit(name, [one if rng.random() < SKILLS[name] else wrong(one) for one in keys])
    with patch.dict(os.environ, school.place.variables):
        app = Driver(school.teacher.folder, Launch(lang, True)).settle().click(say("teacher.title"))
        yield (
            "test",
            app.type(PASSWORD).click(say("teacher.section.assignments")).click(say("syllogisms.name")),
        )
        app.close()


def main(images):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication(["logic-tutor", "-style", "Fusion"])
    load_fonts()
    for lang in LANGUAGES:
        (images / lang).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            for name, app in pages(Path(folder), lang):
                app.window.grab().save(str(images / lang / f"{name}.png"))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else IMAGES)
