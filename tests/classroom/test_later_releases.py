"""Work from a later release is kept whole, counted, and shown as far as it can be."""

import gzip
import json
from hashlib import sha256
from random import Random

import pytest

from tests.classroom.parcels import edited
from tutor.app.services import Services
from tutor.app.text.assignments import about_assignment
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.model.selection import Presentation
from tutor.store.store import open_store


def of_a_new_topic(parcel):
    [stored], [showing] = parcel["questions"], parcel["showings"]
    question = {**json.loads(stored["body"]), "topic": "analogies", "audio": "la.ogg"}
    for option in question["options"]:
        option["feedback"] = {"blocks": [{"kind": "video"}]}
    stored["body"] = json.dumps(question)
    stored["digest"] = showing["question_digest"] = sha256(stored["body"].encode()).hexdigest()
    showing.update(topic="analogies", mode="duel")


@pytest.fixture
def newer(computer):
    home = computer("home")
    home.practise("Giulia")
    path = home.hand_in("Giulia")
    path.write_bytes(edited(of_a_new_topic)(path.read_bytes()))
    return path


def test_a_new_topic_is_counted_and_passed_on_unchanged(computer, newer, tmp_path):
    teacher = computer("teacher")

    teacher("handin", "import", newer)

    assert teacher.report() == [("Giulia", None, 1)]
    sent, kept = (
        json.loads(gzip.decompress(path.read_bytes())) for path in (newer, teacher.hand_in("Giulia"))
    )
    assert (kept["questions"], kept["showings"]) == (
        sent["questions"],
        [{**one, "unverified": True} for one in sent["showings"]],
    )
    teacher("report", "--csv", tmp_path / "class.csv")
    teacher("report", "--student", "Giulia", "--pdf", tmp_path / "giulia.pdf")
    teacher.practise("Giulia", seed=4)


def test_its_question_is_shown_in_words(computer, newer):
    computer("teacher")("handin", "import", newer)
    store, sent = open_store(computer("teacher").folder), json.loads(gzip.decompress(newer.read_bytes()))

    [question] = store.history.questions_shown([sent["showings"][0]["id"]])

    written = json.loads(sent["questions"][0]["body"])
    assert [one.text for one in question.options] == [one["text"] for one in written["options"]]
    assert "newer Logic Tutor" in question.options[0].feedback.text


def test_an_assignment_on_a_new_topic_is_listed_and_says_why_it_cannot_start(tmp_path, data_dir):
    assignment = {
        **{"id": "00000000-0000-4000-8000-000000000001", "title": "Week 3", "class_name": None, "due": None},
        **{"topics": ["negation", "analogies"], "level": None, "count": 5, "seed": 1, "same_for_all": True},
    }
    (path := tmp_path / "week.lttask").write_text(json.dumps({"format": 1, "assignment": assignment}))
    services = Services(data_dir, system_clock, Random(1))
    giulia = services.profiles.sign_in("Giulia")

    services.homework.open_file(giulia, path)

    [task] = services.homework.tasks(giulia)
    assert about_assignment(task.assignment, Messages("en")).endswith("analogies")
    with pytest.raises(TutorError, match="Update Logic Tutor"):
        services.practice.work_on(giulia, task.assignment, "en", Presentation())
