"""From an assignment to the register's file, through the commands and a sealed class."""

import csv

import openpyxl

from tests.classroom.school import ANNA, LUCA, PASSWORD, services_at, signed_in
from tests.cli.running import right, seeded, wrong
from tests.exports.samples import pages_of
from tutor.app.teacher import marks
from tutor.model.marking import Marking
from tutor.store.records import CLASS


def set_and_done(lab):
    """Anna gets the second of four wrong, and the fourth right only with a hint. Luca does not begin."""
    [made] = lab.teacher.lines(
        "assignment", "add", "--title", "=Week 1", "--count", 4, "--seed", 3, "--lang", "en"
    )
    _, questions = seeded(4)
    typed = [
        right(questions[0]),
        wrong(questions[1]),
        right(questions[1]),
        right(questions[2]),
        "?",
        right(questions[3]),
    ]
    arguments = ("quiz", "--student", ANNA, "--assignment", made["assignment_id"], "--lang", "en")
    lab.pc()(*arguments, typed="\n".join(typed), TUTOR_STUDENT_CODE=lab.codes[ANNA])
    return made["assignment_id"], questions


def figures(computer, assignment):
    lines = computer.lines("marks", "--assignment", assignment, TUTOR_TEACHER_PASSWORD=PASSWORD)
    return {
        one["student"]: tuple(one[name] for name in ("right", "wrong", "blank", "points", "mark"))
        for one in lines
    }


def test_marks_follow_a_void_question_on_any_of_the_teachers_computers_and_reach_no_student(lab):
    assignment, _ = set_and_done(lab)
    assert figures(lab.teacher, assignment) == {ANNA: (2, 1, 1, 1.75, 4.5), LUCA: (0, 0, 4, 0, None)}

    with services_at(lab.teacher) as services:
        area = services.teacher.unlock(PASSWORD)
        marks.mark_by(area, marks.assignment_with_id(area, assignment), Marking(void=(1,)))

    assert figures(lab.pc("staff room"), assignment)[ANNA] == (2, 0, 1, 2, 6.5)
    with services_at(lab.pc()) as services:
        assert signed_in(services, lab.codes[ANNA])[0].store.students.facts(CLASS, "marking/") == {}


def test_the_three_files(lab, tmp_path, qapp):
    assignment, questions = set_and_done(lab)
    for kind in ("csv", "xlsx", "pdf"):
        lab.teacher("marks", "--assignment", assignment, f"--{kind}", tmp_path / f"m.{kind}", "--lang", "en")

    register = list(csv.reader((tmp_path / "m.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert register[0] == ["Cognome", "Nome", "Voto"]
    assert sorted((f"{name} {surname}".strip(), mark) for surname, name, mark in register[1:]) == [
        (ANNA, "4,5"),
        (LUCA, ""),
    ]
    rows = list(openpyxl.load_workbook(tmp_path / "m.xlsx").active.values)
    assert (1, -0.25, 1, 0, 2, 1, 1, 1.75, 4.5) in [row[3:12] for row in rows]
    text = "".join(pages_of((tmp_path / "m.pdf").read_bytes()))
    assert (
        "Mark: 4.5" in text and f"Your answer: {wrong(questions[1])}." in text and LUCA.split()[0] not in text
    )


def test_a_fixed_question_with_no_explanation_has_only_its_key_for_a_solution(lab, tmp_path, qapp):
    (bank := tmp_path / "bank.txt").write_text("Capital of Italy?\nA) Milan\nB) Rome\nANSWER: B\n")
    lab.teacher("templates", "add", bank)
    select = ("--topic", "imported", "--count", 1, "--lang", "en")
    [made] = lab.teacher.lines("assignment", "add", "--title", "T", *select)
    quiz = ("quiz", "--student", ANNA, "--assignment", made["assignment_id"], "--lang", "en")
    shown = lab.pc()(*quiz, typed="=\n", TUTOR_STUDENT_CODE=lab.codes[ANNA]).stdout

    lab.teacher("marks", "--assignment", made["assignment_id"], "--pdf", tmp_path / "m.pdf", "--lang", "en")
    lab.teacher("export", "--format", "pdf", "--output", tmp_path / "w.pdf", *select)

    paper, key = ("".join(pages_of((tmp_path / one).read_bytes())) for one in ("m.pdf", "w-solutions.pdf"))
    assert "Right answer:" in paper and "Rome" in key and "Answer: " in shown
    assert "This is the right answer" not in paper + key + shown


def test_a_seed_and_a_topic_give_the_questions_that_they_give_everywhere(lab):
    select = ("--topic", "sets", "--level", 2, "--count", 3, "--seed", 8, "--lang", "it")
    keys = [
        "ABCDE"[[one["correct"] for one in line["options"]].index(True)]
        for line in lab.teacher.lines("generate", *select)
    ]
    [made] = lab.teacher.lines("assignment", "add", "--title", "T", *select)

    lab.pc()(
        "quiz",
        "--student",
        LUCA,
        "--assignment",
        made["assignment_id"],
        typed="\n".join(keys),
        TUTOR_STUDENT_CODE=lab.codes[LUCA],
    )

    assert figures(lab.teacher, made["assignment_id"])[LUCA] == (3, 0, 0, 3, 10)


def test_wrong_calls_are_refused_and_set_nothing(lab):
    add = ("assignment", "add", "--title", "T")
    for more in (
        ("--class", "9Z"),
        ("--count", 101),
        ("--plain",),
        ("--template", "none"),
        ("--due", "31/2"),
        ("--topic", "imported"),
    ):
        lab.teacher(*add, *more, status=2)

    assert lab.teacher.lines("assignment", "list") == []
    assert "assignment list" in lab.teacher("marks", "--assignment", "x", "--lang", "en", status=2).stderr
    lab.pc()("quiz", "--student", ANNA, "--assignment", "x", TUTOR_STUDENT_CODE=lab.codes[ANNA], status=2)
