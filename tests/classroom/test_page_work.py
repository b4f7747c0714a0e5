"""The work files that an exported web page saves, as the teacher imports them."""

import json
import zlib
from base64 import b64encode

import pytest

from tests.classroom.pages import answer_to, page_work, saved
from tests.classroom.school import ANNA, LUCA, School
from tests.cli.running import right, seeded, wrong


@pytest.fixture(params=["profiles", "class"])
def teacher(request, computer):
    if request.param == "class":
        return request.getfixturevalue("lab").teacher
    (teacher := computer("teacher")).roster(f"{ANNA};5A", f"{LUCA};5A")
    return teacher


@pytest.fixture
def file(tmp_path):
    return lambda *arguments, **changes: saved(page_work(*arguments, **changes), tmp_path)


def unverified(teacher):
    return {one["student"]: one["unverified"] for one in teacher.lines("report")}


def test_a_certain_name_is_matched_and_importing_again_changes_nothing(teacher, file):
    first, second = file("rossi ANNA", "V a"), file(ANNA, "")
    said = teacher("handin", "import", first, second).stdout
    assert said.count(f"{ANNA}. New answers: 3. Unverified practice from a web page") == 2
    assert unverified(teacher) == {ANNA: 4, LUCA: 0}

    before = teacher.lines("report")
    assert teacher("handin", "import", second, first).stdout.count("New answers: 0") == 2
    assert teacher.lines("report") == before


@pytest.mark.parametrize(
    ("name", "class_name", "suggested"),
    [("Anna", "5A", True), ("Ana Rosi", "5A", True), (ANNA, "4B", True), ("<b>Zorro</b>", "", False)],
)
def test_any_other_name_waits_for_the_teacher(teacher, file, name, class_name, suggested):
    done = teacher("handin", "import", path := file(name, class_name))
    assert "Not matched to the class list" in done.stdout
    assert (f"it may be {ANNA}" if suggested else "like no name") in done.stderr
    anna, theirs = (
        next(one["student_id"] for one in teacher.lines("report") if wanted(one))
        for wanted in (
            lambda one: one["student"] == ANNA and not one["questions"],
            lambda one: one["questions"],
        )
    )

    teacher("roster", "merge", "--student", theirs, "--into", anna)
    assert f"{ANNA}. New answers: 0" in teacher("handin", "import", path).stdout
    assert unverified(teacher) == {ANNA: 2, LUCA: 0}


def test_namesakes_are_told_apart_by_their_class_or_not_at_all(teacher, file):
    teacher.roster(f"{ANNA};5A", f"{ANNA};4B")
    teacher("handin", "import", file(ANNA, "4B"), file(ANNA, ""))
    rows = [(one["class"], one["questions"]) for one in teacher.lines("report") if one["student"] == ANNA]
    assert sorted(rows, key=str) == [("4B", 2), ("5A", 0), (None, 2)]


def test_a_match_can_be_undone_and_is_then_not_made_again(lab, file):
    teacher = lab.teacher
    teacher("handin", "import", file(ANNA))
    teacher("roster", "unmerge", "--student", ANNA)
    assert "Not matched" in teacher("handin", "import", file(ANNA)).stdout
    assert sorted(one["questions"] for one in teacher.lines("report") if one["student"] == ANNA) == [0, 2, 2]


def test_a_page_begun_before_the_class_was_made_goes_on_in_it(computer, folder, tmp_path):
    work = page_work(ANNA)
    (teacher := computer("teacher")).roster(f"{ANNA};5A")
    teacher("handin", "import", saved(work | {"answers": work["answers"][:1]}, tmp_path))

    teacher = School(computer, folder).teacher
    assert f"{ANNA}. New answers: 2" in teacher("handin", "import", saved(work, tmp_path)).stdout
    assert unverified(teacher) == {ANNA: 2, LUCA: 0}


def test_an_old_file_does_not_bring_an_erased_student_back(teacher, file):
    teacher("handin", "import", path := file(ANNA))
    teacher("roster", "erase", "--student", ANNA, "--yes")
    assert "has been erased" in teacher("handin", "import", path, status=1).stderr
    assert unverified(teacher) == {LUCA: 0}


def test_it_changes_no_mark_and_nothing_of_the_students_own(lab, tmp_path):
    """Not even with the assignment's own questions and id, and an earlier date."""
    arguments, questions = seeded(2, 3)
    setting = ("assignment", "add", "--class", "5A", "--title", "T", *arguments[3:])
    assignment = lab.teacher.lines(*setting)[0]["assignment_id"]
    doing = ("quiz", "--student", ANNA, "--assignment", assignment)
    typed = "".join(f"{wrong(one)}\n{right(one)}\n" for one in questions)
    lab.pc()(*doing, typed=typed, TUTOR_STUDENT_CODE=lab.codes[ANNA])
    marks, box = lab.teacher.lines("marks", "--assignment", assignment), lab.box_of(ANNA)
    own = lab.files_in(box)
    answers = [
        answer_to(one, number, right(one), "2020-01-01T00:00:00Z") | {"assignment": assignment}
        for number, one in enumerate(questions, 1)
    ]

    for name in (ANNA, LUCA):
        work = page_work(name, answers=answers, run=assignment if name == LUCA else "0" * 32)
        lab.teacher("handin", "import", saved(work, tmp_path))

    assert lab.teacher.lines("marks", "--assignment", assignment) == marks
    assert [one["mark"] is None for one in marks] == [True, False] and lab.files_in(box) == own
    assert [one["redone"] for one in lab.teacher.lines("report")] == [0, 0]
    assert unverified(lab.teachers("home")) == {ANNA: 2, LUCA: 2}


def with_steps(steps):
    question = seeded(1, 3)[1][0]
    return {"answers": [answer_to(question, 1, steps.format(right=right(question), wrong=wrong(question)))]}


def with_question(body, version=2):
    packed = f"{version}:{b64encode(zlib.compress(body)).decode()}"
    return {"answers": [with_steps("A")["answers"][0] | {"question": packed}]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (lambda: {"version": 2}, "newer Logic Tutor"),
        (lambda: {"format": "x", "name": "logic-tutor-page"}, "not a Logic Tutor work file"),
        (lambda: {"name": " "}, "the name or the class"),
        (lambda: {"class": "x" * 81}, "the name or the class"),
        (lambda: {"answers": []}, "damaged"),
        (lambda: {"answers": with_steps("A")["answers"] * 2}, "damaged"),
        (lambda: with_steps("{right}{wrong}"), "damaged"),
        (lambda: with_steps("!{right}"), "damaged"),
        (lambda: with_steps("{wrong}{wrong}"), "damaged"),
        (lambda: with_question(b"{}"), "damaged"),
        (lambda: with_question(b"{}", version=99), "newer Logic Tutor"),
        (lambda: with_question(b" " * 2**26), "far more than"),
        (lambda: {"extra": [0] * 200_000}, "far more than"),
        (lambda: {"extra": "x" * 51 * 2**20}, "limit of 50 MB"),
    ],
)
def test_a_faulty_file_is_named_and_changes_nothing(computer, tmp_path, changes, message):
    teacher, path = computer("teacher"), saved(page_work(ANNA) | changes(), tmp_path)
    said = teacher("handin", "import", path, status=1).stderr
    assert message in said and path.name in said and teacher.report() == []


def test_a_file_that_an_editor_saved_again_is_read_and_one_cut_short_is_not(computer, tmp_path):
    teacher, path = computer("teacher"), tmp_path / "work.ltwork"
    text = json.dumps(page_work("Noemi Cantù"), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_text(text[:-3], "utf-8")
    assert "cut short" in teacher("handin", "import", path, status=1).stderr
    path.write_text(text, "utf-16", newline="\r\n")
    teacher("handin", "import", path)
    assert teacher.report() == [("Noemi Cantù", "5A", 2)]
