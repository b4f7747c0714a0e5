"""Files as the tutor saved them, in each version of their format. They must always open."""

import json
import shutil
from datetime import date
from pathlib import Path

from tests.cli.running import report, tutor
from tests.store.direct import sql
from tutor.app.assignment_file import read_assignment
from tutor.app.experiment.plan import read_plan
from tutor.explain.playground import Playground
from tutor.store.store import open_store

SAVED = Path(__file__).with_name("formats")


def test_an_assignment():
    task = read_assignment(SAVED / "assignment_1.lttask")
    assert (task.title, task.topics, task.count) == ("Ripasso sulle negazioni", ("negation",), 2)
    assert (task.due, task.seed, task.same_for_all) == (date(2027, 1, 15), 1588223910, False)


def test_a_hand_in_with_its_questions_whole(data_dir):
    assert tutor("handin", "import", str(SAVED / "hand_in_1.ltwork")).returncode == 0
    [row] = report()
    assert [row[name] for name in ("student", "questions", "first_try", "failed_attempts")] == [
        "sara de luca",
        2,
        1,
        1,
    ]

    ids = [one for (one,) in sql(data_dir, "SELECT id FROM showings ORDER BY shown_at")]
    first, _ = open_store(data_dir).history.questions_shown(ids)
    assert first.options[0].text == "C’è almeno un attore che ammira tutti i registi."
    assert Playground(first, 0).start(empty=False).reached


def test_the_work_file_of_a_web_page():
    assert tutor("handin", "import", str(SAVED / "page_1.ltwork")).returncode == 0
    [row] = report()
    names = ("student", "class", "questions", "first_try", "failed_attempts", "unverified")
    assert [row[name] for name in names] == ["Noemi Cantù", "5A", 2, 1, 1, 2]


def test_a_teachers_templates(data_dir):
    data_dir.mkdir()
    shutil.copy(SAVED / "templates_1.json", data_dir / "templates.json")
    done = tutor("generate", "--template", "prova-di-natale", "--count", "1", "--json")
    assert json.loads(done.stdout)["template"] == "prova-di-natale"


def test_an_experiment():
    plan = read_plan(SAVED / "experiment_1.ltexp")
    assert (len(plan.items), plan.tickets, plan.closed) == (12, True, False)
