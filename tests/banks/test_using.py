"""From the file to a student, a class and an export."""

import subprocess
from base64 import b64decode
from contextlib import contextmanager
from random import Random

import pytest
from lxml import etree
from PySide6.QtGui import QImage

from tests.banks.files import BLUE, QUESTIONS, aiken, delimited, moodle, moodle_question, pictured_question
from tests.classroom.conftest import Computer
from tests.classroom.places import Folder
from tests.classroom.school import ANNA, School, services_at, signed_in
from tests.cli.running import tutor
from tests.programs import require_programs
from tutor.app.teacher import assignments
from tutor.course.reshuffling import reshuffled
from tutor.model.selection import EXAM_STYLE, Selection
from tutor.questions.library import library_in
from tutor.questions.stream import question_stream
from tutor.questions.topics import TOPICS

NOTICE = "Key not verified"
PICTURED = moodle(pictured_question("<p>Tags such as &lt;b&gt; stay.</p><p>Which shape is inside?</p>"))


def keys_asked(teacher, *select):
    asked = teacher.lines("generate", *select, "--count", 3, "--seed", 1)
    assert all(not one["verified"] and one["text"].startswith(NOTICE) for one in asked)
    return {option["text"] for one in asked for option in one["options"] if option["correct"]}


def test_they_are_asked_as_imported_or_by_their_bank_and_marked(teacher):
    assert "--template imported-prova-3" in teacher.add("Prova 3.txt", aiken()).stderr
    assert keys_asked(teacher, "--topic", "imported") == {"Zoe resta a casa", "24", "Noè"}
    teacher.add("other.gift", "Who?{=Ada ~Ugo}")
    assert keys_asked(teacher, "--template", "imported-prova-3") == {"Zoe resta a casa", "24", "Noè"}


def test_a_bank_is_switched_off_and_removed_as_one(teacher):
    teacher.add("one.txt", aiken())
    teacher.add("two.gift", "Who?{=Ada ~Ugo}")
    teacher("templates", "switch", "imported-one", "off")
    assert keys_asked(teacher, "--topic", "imported") == {"Ada"}
    teacher("templates", "switch", "imported-one", "on")
    teacher("templates", "remove", "imported-two")
    assert keys_asked(teacher, "--topic", "imported") == {"Zoe resta a casa", "24", "Noè"}


def test_a_preview_and_a_check_add_nothing(teacher):
    done = teacher.add("bank.txt", aiken() + "\nWhy?\nA) x\nB) y\n", "--dry-run", status=1)
    assert (
        "Line 7 (“Quanto fa 2 * 3 * 4?”): the key is A, “24”." in done.stdout and "Not read: 1" in done.stderr
    )
    assert "Line 19" in teacher("check", teacher.folder.with_name("bank.txt"), status=1).output
    assert teacher.stored == []


def test_the_same_questions_come_in_once_and_another_key_only_when_told(teacher):
    teacher.add("bank.txt", aiken())
    assert "Already here: 3" in teacher.add("again.csv", delimited()).stderr
    mended = aiken().replace("ANSWER: B", "ANSWER: C")
    assert "--replace" in teacher.add("bank.txt", mended, status=1).stderr and teacher.questions == QUESTIONS
    teacher.add("bank.txt", mended, "--replace")
    assert sorted(key for *_, key in teacher.questions) == ["A", "C", "C"]
    for _ in range(2):
        teacher.add("bank.txt", aiken(), "--keep-both")
    assert sorted(key for *_, key in teacher.questions) == ["A", "B", "C", "C"]


def test_with_a_topic_they_join_its_practice_but_no_mock_exam(teacher):
    teacher.add("bank.txt", aiken(), "--topic", "syllogisms")
    asked = teacher.lines("generate", "--topic", "syllogisms", "--level", 1, "--count", 12, "--seed", 1)
    assert {(one["topic"], one["verified"]) for one in asked} == {("syllogisms", True), ("syllogisms", False)}

    header = "Question,A,B,Answer,Topic\n"
    teacher.add("all.csv", header + "".join(f"Is it {topic}?,yes,no,A,{topic}\n" for topic in TOPICS))
    assert all(one["verified"] for one in teacher.lines("generate", "--exam", "tolc-e", "--seed", 1))


def test_options_that_must_keep_their_order_do_so_when_redone(teacher):
    teacher.add("bank.xml", moodle(moodle_question("Who?", "xyz", more="<shuffleanswers>0</shuffleanswers>")))
    for question in question_stream(library_in(teacher.folder), Selection("imported", count=5, seed=1), "en"):
        assert [one.text for one in reshuffled(question, Random(1)).options] == ["x", "y", "z"]


def test_the_terminal_gives_the_passage_the_picture_in_words_and_the_solution(teacher, tmp_path):
    (path := tmp_path / "box.xml").write_text(PICTURED)
    assert tutor("templates", "add", str(path)).returncode == 0
    teacher.add(
        "text.csv", "Passage,Question,A,B,Answer,Explanation\nCats purr.,Who?,Cats,Dogs,A,Read it again."
    )

    shown = teacher(
        "quiz", "--student", "Ada", "--topic", "imported", "--count", 2, "--feedback", typed="=\n=\n"
    )

    for part in (NOTICE, "A blue box in a yellow one", "<b> stay", "Cats purr.", "Read it again."):
        assert part in shown.stdout


@pytest.fixture
def school(tmp_path):
    return School(lambda name, place: Computer(tmp_path / name, place.variables), Folder(tmp_path / "share"))


@contextmanager
def assignment_under_way(school):
    with services_at(school.pc()) as services:
        services, anna = signed_in(services, school.codes[ANNA])
        [task] = services.homework.tasks(anna)
        yield services.practice.work_on(anna, task.assignment, "en", EXAM_STYLE)


def test_a_class_gets_a_bank_in_an_assignment(school, tmp_path):
    (path := tmp_path / "box.xml").write_text(PICTURED)
    school.teacher("templates", "add", path, "--topic", "figures")
    school.teacher("assignment", "add", "--title", "Boxes", "--template", "imported-box", "--count", 1)

    with assignment_under_way(school) as quiz:
        question = quiz.begin().question
        quiz.answer(question.key)

    assert question.passages[-1].picture and not question.verified
    assert school.questions()[ANNA] == 1


def test_a_bank_larger_than_a_students_record_is_paused_and_taken_up_until_it_is_withdrawn(school, tmp_path):
    text = aiken((f"{'Read on. ' * 500}Is it {number}?", "xyz", "A") for number in range(1000))
    (path := tmp_path / "large.txt").write_text(text)
    school.teacher("templates", "add", path)
    school.teacher("assignment", "add", "--title", "Long", "--template", "imported-large", "--count", 3)

    with assignment_under_way(school) as quiz:
        quiz.begin()
        left_at = quiz.skip().question
    with assignment_under_way(school) as quiz:
        assert quiz.begin().question == left_at and quiz.skip().question.template.startswith("imported-large")

    with services_at(school.teacher) as services:
        area = services.teacher.unlock(school.password)
        assignments.withdraw(area, *assignments.assignments(area))
    with services_at(school.pc()) as services:
        services, anna = signed_in(services, school.codes[ANNA])
        assert services.practice.paused(anna) == []


@pytest.fixture
def exported(teacher, qapp, tmp_path):
    def exported(kind, name):
        teacher.add("box.xml", PICTURED)
        teacher("export", "--format", kind, "--output", tmp_path / name, "--topic", "imported", "--count", 1)
        return tmp_path / name

    return exported


def has_the_box(data):
    image = QImage.fromData(data)
    return any(
        image.pixelColor(x, y).name() == BLUE
        for x in range(0, image.width(), 9)
        for y in range(0, image.height(), 9)
    )


def test_the_web_page(exported):
    page = exported("html", "out.html").read_text("utf-8")
    assert NOTICE in page and "&lt;b&gt; stay" in page
    [address] = etree.HTML(page).xpath("//img[@alt='A blue box in a yellow one']/@src")
    [inner] = etree.fromstring(b64decode(address.partition(",")[2])).xpath("//@href")
    assert has_the_box(b64decode(inner.partition(",")[2]))


def test_moodle_and_back(exported, teacher):
    path = exported("moodle", "out.xml")
    [file] = etree.parse(path).iter("file")
    assert NOTICE in path.read_text("utf-8") and has_the_box(b64decode(file.text))

    [before] = teacher.stored
    teacher("templates", "remove", "imported-box")
    teacher("templates", "add", path)
    [after] = teacher.stored
    assert (after["text"], after["options"][after["exact"]]) == (before["text"], "A box")
    assert after["picture"]["description"] == before["picture"]["description"]


def test_the_worksheet(exported):
    require_programs("pdftotext", "pdftoppm")
    path = exported("pdf", "out.pdf")
    text, page = (
        subprocess.run(call, capture_output=True, check=True).stdout
        for call in (["pdftotext", path, "-"], ["pdftoppm", "-png", "-singlefile", path])
    )
    assert NOTICE in text.decode() and "<b> stay" in text.decode()
    assert has_the_box(page)
