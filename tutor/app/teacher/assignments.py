"""Sets work, and says who has done it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import SystemRandom
from uuid import uuid4

from tutor.app.assignment_file import FORMAT, as_json
from tutor.app.outputs import save_output
from tutor.app.student.homework import assignments_of_the_class, selection_for
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.students import class_list
from tutor.base.errors import TutorError
from tutor.base.messages import LANGUAGES
from tutor.model.assignment import MAX_TITLE_LENGTH, Assignment
from tutor.model.names import clean_name
from tutor.model.question import Question
from tutor.questions.library import Library, library_in, library_with
from tutor.questions.stream import question_stream
from tutor.questions.templates.collection import EMPTY, carried_collection, own_collection
from tutor.store.records import AssignedWork, Student
from tutor.store.set_work import ASSIGNMENT


def assignments(area: TeacherArea) -> list[Assignment]:
    return assignments_of_the_class(area.store)


def planned(
    area: TeacherArea,
    title: str,
    class_name: str | None,
    topics: Sequence[str],
    level: int | None,
    count: int,
    due: date | None,
    same_for_all: bool,
    templates: Sequence[str] = (),
    seed: int | None = None,
) -> Assignment:
    """Nothing is stored yet."""
    if not 0 < len(title.strip()) <= MAX_TITLE_LENGTH:
        raise TutorError("teacher.title_needed", limit=MAX_TITLE_LENGTH)
    own = (own_collection(area.folder) if templates else EMPTY).only(templates).but(words={}, off=())
    # Students never see a title, and the first release refuses a template that has one.
    own = own.but(templates=tuple(replace(one, title="") for one in own.templates))
    if own.entries and topics:
        raise TutorError("teacher.topics_or_templates")
    topics = topics or list(dict.fromkeys(one.topic for one in own.entries))
    if not topics:
        raise TutorError("teacher.topic_needed")
    title = "".join(filter(str.isprintable, clean_name(title)))
    seed = SystemRandom().getrandbits(31) if seed is None else seed
    assignment = Assignment(
        str(uuid4()), title, class_name, tuple(topics), level, count, due, seed, same_for_all
    )
    if own.entries:
        assignment = replace(
            assignment, templates=tuple(one.id for one in own.entries), carried=own.text, distinct=True
        )
    return assignment


def assign(area: TeacherArea, assignment: Assignment) -> Assignment:
    """A new one, unless the teacher's own questions are too few for it."""
    if assignment.templates:
        require_different(questions_in(area, assignment, LANGUAGES[0]))
    _say(area, assignment.id, as_json(assignment))
    return assignment


def move(area: TeacherArea, assignment: Assignment, due: date | None) -> Assignment:
    assignment = replace(assignment, due=due)
    _say(area, assignment.id, as_json(assignment))
    return assignment


def library_for(area: TeacherArea, assignment: Assignment) -> Library:
    carried = assignment.carried
    return library_with(carried_collection(carried), area.folder) if carried else library_in(area.folder)


def questions_in(area: TeacherArea, assignment: Assignment, lang: str) -> list[Question]:
    """Where each student has their own, a sample."""
    return list(question_stream(library_for(area, assignment), selection_for(assignment), lang))


def count_different(questions: Sequence[Question]) -> int:
    return len({one.id for one in questions})


def require_different(questions: Sequence[Question]) -> None:
    if (different := count_different(questions)) < len(questions):
        raise TutorError("tests.too_few", count=different)


def withdraw(area: TeacherArea, assignment: Assignment) -> None:
    """The answers given stay in the results."""
    _say(area, assignment.id, None)


def save_as_file(assignment: Assignment, path: Path) -> None:
    text = json.dumps({"format": FORMAT, "assignment": as_json(assignment)}, ensure_ascii=False, indent=2)
    save_output(path, text.encode())


def who_has_done(area: TeacherArea, assignment: Assignment) -> list[tuple[Student, AssignedWork]]:
    """Those for whom it was set, and anyone else who has begun it."""
    progress = area.store.history.work_on(assignment.id, assignment.count)
    return [
        (student, progress.get(student.id, AssignedWork()))
        for student in class_list(area)
        if assignment.is_for(student.class_name) or student.id in progress
    ]


def _say(area: TeacherArea, assignment_id: str, value: object) -> None:
    area.store.students.say_of_class({f"{ASSIGNMENT}{assignment_id}": value}, area.clock())
    area.sharing.send_soon()
