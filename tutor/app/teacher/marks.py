"""Marks an assignment. How it is marked is the teacher's own record, and reaches no student."""

from contextlib import suppress
from dataclasses import asdict

from pydantic import ValidationError

from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.assignments import assignments, who_has_done
from tutor.base.entry import adapter_for
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.marking import Marking
from tutor.model.question import Question
from tutor.reports.marks import MarkSheet, counted, paper_of
from tutor.store.records import CLASS, Answer

_MARKING = "marking/"


def assignment_with_id(area: TeacherArea, typed: str) -> Assignment:
    if found := next((one for one in assignments(area) if one.id == typed.strip().lower()), None):
        return found
    raise TutorError("marks.unknown", id=typed)


def sheet_of(area: TeacherArea, assignment: Assignment) -> MarkSheet:
    marking, answers = _marking_of(area, assignment), area.store.history.answers_to(assignment.id)
    papers = [
        paper_of(student, work, answers.get(student.id, ()), assignment, marking)
        for student, work in who_has_done(area, assignment)
    ]
    return MarkSheet(assignment, marking, papers)


def mark_by(area: TeacherArea, assignment: Assignment, marking: Marking) -> None:
    if not counted(assignment, marking):
        raise TutorError("marks.all_void")
    area.store.students.say_of_class({f"{_MARKING}{assignment.id}": asdict(marking)}, area.clock())
    area.sharing.send_soon()


def question_of(area: TeacherArea, answer: Answer) -> Question:
    return area.store.history.replays([answer.showing_id])[0].showing.question


def _marking_of(area: TeacherArea, assignment: Assignment) -> Marking:
    stored = area.store.students.facts(CLASS, _MARKING).get(assignment.id, {})
    with suppress(ValidationError):
        marking: Marking = adapter_for(Marking).validate_python(stored)
        return marking
    raise TutorError("marks.newer", title=assignment.title)
