import io
import time
import zipfile

import pytest

from tests.banks.files import QUESTIONS, aiken, moodle, moodle_question, saved, word


def archive(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as written:
        written.writestr(name, content)
    return file.getvalue()


REFUSED = {
    "large.txt": (lambda: b"a" * 21 * 2**20, "20 MB"),
    "packed.docx": (lambda: archive("word/document.xml", b" " * 31 * 2**20), "limit of 30 MB"),
    "many.txt": (lambda: aiken((f"Is it {n}?", "xyz", "A") for n in range(2001)), "2000 questions"),
    "long.txt": (lambda: "a\n" * 50_001, "50000 lines"),
    "wide.txt": (lambda: "a " * 10_001 + "\n" + aiken(), "line 1 is over the limit"),
    "entities.xml": (lambda: '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "XML entities"),
    "cut.docx": (lambda: saved(word())[:3000], "damaged"),
    "hollow.xlsx": (lambda: archive("xl/workbook.xml", "<a/>"), "damaged"),
    "old.doc": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "save it as DOCX"),
    "letter.txt": (lambda: "Dear colleague,\nhere they are.\n", "no questions were found"),
    "empty.txt": (lambda: "", "no questions were found"),
    "bare.csv": (lambda: "Who?,Ada,Ugo,A\n", "under headings such as"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_used_says_why_and_changes_nothing(teacher, name):
    content, cause = REFUSED[name]
    teacher.add("first.txt", aiken())
    assert cause in teacher.add(name, content(), status=2).stderr
    assert teacher.questions == QUESTIONS


@pytest.mark.parametrize(
    ("html", "cause"),
    [
        ("<div>" * 5000 + "Deep?", "nested more than 100"),
        ("word " * 1001, "5000 characters"),
        ('<img src="data:image/png;base64,AAAA" alt="x">What?', "must be a PNG"),
    ],
    ids=["deep", "long", "no-picture"],
)
def test_a_question_past_a_limit_is_left_out(teacher, html, cause):
    assert (
        cause
        in teacher.add("bank.xml", moodle(moodle_question(html), moodle_question("Fine?")), status=1).stderr
    )
    assert [text for text, *_ in teacher.questions] == ["Fine?"]


SLOW_SHAPES = {
    "list.xml": lambda: moodle(moodle_question("<ol>" + "<li>x</li>" * 100_000)),
    "spaces.txt": lambda: f"A) {' ' * 19_000}x\nB) y\n" * 400,
    "cases.txt": lambda: "Which?\nA) x\nB) y\nOr?\na) x\nb) y\n" * 8000,
}


@pytest.mark.parametrize("name", SLOW_SHAPES)
def test_a_long_repetition_does_not_take_the_square_of_its_length(teacher, name):
    start = time.process_time()
    teacher.add(name, SLOW_SHAPES[name](), status=(1, 2))
    assert time.process_time() - start < 10
