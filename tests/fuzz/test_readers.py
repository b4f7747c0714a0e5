"""Whatever a file holds, it is either refused with a message or usable to the end."""

import gzip
import json
import zlib
from base64 import b64decode, b64encode
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from tests.classroom.pages import page_work
from tests.fuzz.mutations import formula_texts, fuzzing, mutated
from tests.questions.fixed.test_fixed import PLAIN, WORDS
from tutor.app.services import Services
from tutor.app.student.games import Games
from tutor.app.teacher import results
from tutor.app.teacher.results_csv import class_csv
from tutor.app.teacher.results_document import class_document, student_document
from tutor.authoring.incoming import verdicts_on_file
from tutor.base.clock import system_clock
from tutor.base.errors import TutorError
from tutor.base.messages import LANGUAGES, Messages
from tutor.logic.parser import parse
from tutor.logic.printer import show
from tutor.logic.problem_file import read_problem, read_record
from tutor.model.selection import Selection
from tutor.questions.library import template_paths
from tutor.reports.classroom.scope import Period, Scope

SAY = Messages("it")
PROBLEM = {
    "id": 1,
    "premises": ["∀x (A(x) → B(x))"],
    "ask": "missing-premise",
    "statement": "B(a)",
    "options": ["A(a)", "none"],
}
TEMPLATES = [json.loads(path.read_bytes()) for path in template_paths()]


@contextmanager
def refusal_allowed():
    try:
        yield
    except TutorError as refusal:
        assert all(refusal.text(Messages(lang)) for lang in LANGUAGES)


@fuzzing
@given(formula_texts)
def test_a_formula_is_refused_or_prints_as_itself(text):
    with refusal_allowed():
        formula = parse(text)
        try:
            again = parse(show(formula))
        except TutorError as fault:
            raise AssertionError(show(formula)) from fault
        assert again == formula


@fuzzing
@given(mutated(PROBLEM))
def test_a_problem(problem):
    with refusal_allowed():
        assert read_problem(read_record(json.dumps(problem))).premises is not None


def verdicts(template, words=None):
    with TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("template.json", "words.json")]
        for path, data in zip(paths, (template, words), strict=True):
            path.write_text(json.dumps(data))
        return verdicts_on_file(paths[0], paths[1] if words else None, "it", 2, set())[1]


@fuzzing
@given(st.sampled_from(TEMPLATES).flatmap(mutated))
def test_a_template(template):
    assert [bool(one.text(SAY)) for one in verdicts(template)] == [True]


@fuzzing
@given(mutated([PLAIN, WORDS]))
def test_a_template_in_the_papers_format(files):
    assert all(one.text(SAY) for one in verdicts(*(files or [None])))


@cache
def hand_in():
    """With a wrong attempt, a hint, a skip and a game. The questions are unpacked, to be changed too."""
    with TemporaryDirectory() as folder:
        services = Services(Path(folder), lambda: datetime(2026, 3, 2, tzinfo=UTC), Random(1))
        student = services.profiles.sign_in("Noemi Cantù")
        quiz = services.practice.start(student, Selection("syllogisms", level=1, count=2, seed=1), "it")
        quiz.answer((quiz.begin().question.key + 1) % 5)
        quiz.hint()
        quiz.skip()
        Games(services.store, services.clock, services.random).hint(
            Games(services.store, services.clock, services.random).start(student, "path", 0, "it")
        )
        services.homework.hand_in(student, path := Path(folder, "work.ltwork"))
        parcel = json.loads(gzip.decompress(path.read_bytes()))
    bodies = {one["digest"]: json.loads(one["body"]) for one in parcel.pop("questions")}
    return parcel, bodies


def resealed(parcel, bodies):
    """The digests are put right, or nearly every change would be refused for them alone."""
    texts = {old: json.dumps(body) for old, body in bodies.items()}
    questions = [{"digest": old, "version": 1, "body": text} for old, text in texts.items()]
    whole = json.dumps({**parcel, "questions": questions}, separators=(",", ":"))
    for old, text in texts.items():
        whole = whole.replace(old, sha256(text.encode()).hexdigest())
    return gzip.compress(whole.encode())


def take_in_and_read(data):
    """Gives the refusal, if there is one."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "work.ltwork")).write_bytes(data)
        area = Services(Path(folder), system_clock, Random(1)).teacher.unlock(None)
        [collected] = area.collect([path])
        report = results.of_class(area, Scope())
        assert collected.text(SAY) and class_csv(report, SAY)
        assert not (collected.fault and report.rows)
        class_document(report, results.hardest(area, report), SAY)
        for row in report.rows:
            detail = results.of_student(area, row, Period())
            student_document(detail, report.today, SAY)
            results.past_questions(area, detail.showings)
        return collected.fault


def test_the_hand_in_that_is_changed_is_sound_to_begin_with():
    assert take_in_and_read(resealed(*hand_in())) is None


@fuzzing
@given(st.data())
def test_a_hand_in(data):
    parcel, bodies = hand_in()
    if data.draw(st.booleans()):
        parcel = data.draw(mutated(parcel))
    else:
        bodies = data.draw(mutated(bodies))
    take_in_and_read(resealed(parcel, bodies))


@fuzzing
@given(st.data())
def test_the_work_file_of_a_web_page(data):
    work = page_work("Noemi Cantù", run="0" * 32)
    if data.draw(st.booleans()):
        work = data.draw(mutated(work))
    else:
        answer = work["answers"][1]
        body = data.draw(mutated(json.loads(zlib.decompress(b64decode(answer["question"][2:])))))
        answer["question"] = f"2:{b64encode(zlib.compress(json.dumps(body).encode())).decode()}"
    take_in_and_read(json.dumps(work).encode())
