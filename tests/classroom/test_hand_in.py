import gzip
import json
from itertools import permutations
from random import Random

import pytest

from tests.classroom.parcels import edited
from tests.store.direct import sql
from tutor.app.services import Services
from tutor.base.clock import system_clock
from tutor.store.sync.parcel_file import MAX_BYTES


@pytest.fixture
def home(computer):
    home = computer("home")
    home.practise("bianchi giulia")
    return home


def test_any_order_and_any_repetition_give_the_same_result(computer, home):
    early = home.hand_in("bianchi giulia", "early")
    home.practise("bianchi giulia", 2, seed=4)
    late, laptop = home.hand_in("bianchi giulia", "late"), computer("laptop")
    laptop.practise("Giulia Bianchi", seed=5)
    files = (early, late, laptop.hand_in("Giulia Bianchi"))

    for number, order in enumerate(permutations(files)):
        teacher = computer(f"teacher{number}")
        steps = [lambda path=path, at=teacher: at("handin", "import", path) for path in (*order, order[0])]
        steps.insert(number % 4, lambda at=teacher: at.roster("Giulia Bianchi;5A"))
        for step in steps:
            step()
        assert teacher.report() == [("Giulia Bianchi", "5A", 4)]
        assert sql(teacher.folder, "SELECT count(*) FROM attempts") == [(8,)]


def test_the_teacher_is_asked_only_where_two_students_share_the_name(computer, home):
    teacher = computer("teacher")
    teacher.roster("Giulia Bianchi;5A", "Giulia Bianchi;5B")

    asked = teacher("handin", "import", home.hand_in("bianchi giulia").parent).stderr

    ids = {one["class"]: one["student_id"] for one in teacher.lines("roster", "list")}
    assert "ambiguous" in asked and all(one in asked for one in ids.values())
    teacher("roster", "merge", "--student", ids[None], "--into", ids["5B"])
    home.practise("bianchi giulia", seed=4)
    assert teacher("handin", "import", home.hand_in("bianchi giulia")).stderr == ""
    assert teacher.report() == [("Giulia Bianchi", "5A", 0), ("Giulia Bianchi", "5B", 2)]


def test_a_student_carries_their_work_to_their_own_profile_on_another_computer(computer, home):
    school = computer("school")
    school.practise("Bianchi Giulia", seed=4)
    school("handin", "import", home.hand_in("bianchi giulia"))
    assert school.report() == [("Bianchi Giulia", None, 2)]


def test_an_old_file_cannot_bring_an_erased_student_back(computer, home):
    teacher, file = computer("teacher"), home.hand_in("bianchi giulia")
    teacher.roster("Giulia Bianchi;5A")
    teacher("handin", "import", file)
    teacher("roster", "erase", "--student", "Giulia Bianchi", typed="y\n")

    assert "erased" in teacher("handin", "import", file, status=1).stderr
    assert teacher.report() == [] == sql(teacher.folder, "SELECT * FROM questions")


def test_it_holds_no_setting_pin_or_time_limit(home):
    services = Services(home.folder, system_clock, Random(1))
    student = services.profiles.sign_in("bianchi giulia")
    services.profiles.remember(student, {"font": "opendyslexic", "extra_time": "137"})
    services.profiles.set_pin(student, "4821")
    services.exams.finish(student, services.exams.start(student, services.exams.presets()[0], 987_654, "it"))
    path = home.folder / "work.ltwork"

    home("handin", "export", "--student", "bianchi giulia", "--output", path, typed="0000\n", status=2)
    home("handin", "export", "--student", "bianchi giulia", "--output", path, typed="4821\n")

    text = gzip.decompress(path.read_bytes()).decode()
    assert len(json.loads(text)["exams"]) == 1
    assert not [word for word in ("opendyslexic", "extra_time", "argon2", '"pin"', "987654") if word in text]


def with_fact(subject, name, value):
    return edited(
        lambda parcel: parcel["facts"][0].update(subject=subject or parcel["student"], name=name, value=value)
    )


SPOILT = {
    "cut short": (lambda data: data[:-5], "cut short or damaged"),
    "one byte changed": (
        lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
        "cut short or damaged",
    ),
    "empty": (lambda data: b"", "not a Logic Tutor"),
    "a PDF": (lambda data: b"%PDF-1.7", "not a Logic Tutor"),
    "another program's gzip": (lambda data: gzip.compress(b'{"a": 1}'), "not a Logic Tutor"),
    "oversized": (lambda data: data + bytes(MAX_BYTES), "over the limit"),
    "a bomb": (lambda data: data + gzip.compress(bytes(2**20)) * 400, "over the limit"),
    "newer": (edited(lambda parcel: parcel.update(version=2)), "newer"),
    "a question changed": (edited(lambda parcel: parcel["questions"][0].update(body="{}")), "damaged"),
    "a showing missing": (edited(lambda parcel: parcel["showings"].clear()), "damaged"),
    "an unprintable name": (with_fact(None, "name", '"\\u001b[2J"'), "damaged"),
    "the teacher's password": (with_fact("class", "password", '["a", "b"]'), "not a Logic Tutor"),
    "a PIN": (with_fact(None, "pin", "null"), "not a Logic Tutor"),
}


@pytest.mark.parametrize("kind", SPOILT)
def test_a_bad_file_is_named_and_changes_nothing_and_the_others_are_taken(computer, home, kind):
    (spoil, cause), teacher, good = SPOILT[kind], computer("teacher"), home.hand_in("bianchi giulia")
    bad = good.with_name("bad.ltwork")
    bad.write_bytes(spoil(good.read_bytes()))
    teacher.roster("Luca Neri;5A")
    before = (teacher.folder / "tutor.db").read_bytes()

    complaint = teacher("handin", "import", bad, status=1).stderr

    assert "bad.ltwork" in complaint and cause in complaint
    assert (teacher.folder / "tutor.db").read_bytes() == before
    teacher("handin", "import", bad, good, status=1)
    assert ("bianchi giulia", None, 1) in teacher.report()


def test_an_unknown_student_or_a_missing_file_is_a_wrong_call(home):
    home("handin", "export", "--student", "Nobody", "--output", home.folder / "x.ltwork", status=2)
    home(
        "handin",
        "export",
        "--student",
        "bianchi giulia",
        "--output",
        home.folder / "no" / "x.ltwork",
        status=2,
    )
    home("handin", "import", home.folder / "missing.ltwork", status=2)
    assert len(home.report()) == 1
