"""The marks of an assignment or a test. How it is marked is the teacher's own record."""

from dataclasses import asdict

from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.assignments import assignments
from tutor.app.teacher.class_tests import admit_newcomers, class_test, class_tests
from tutor.app.teacher.papers import publish
from tutor.app.teacher.sheets import MARKING, assignment_sheet, class_test_sheet
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.marking import Marking
from tutor.reports.marks import MarkSheet, counted


def assignment_with_id(area: TeacherArea, typed: str) -> Assignment:
    """That of a test too."""
    every = (*assignments(area), *(one.assignment for one in class_tests(area)))
    if found := next((one for one in every if one.id == typed.strip().lower()), None):
        return found
    raise TutorError("marks.unknown", id=typed)


def sheet_of(area: TeacherArea, assignment: Assignment) -> MarkSheet:
    if test := class_test(area, assignment.id):
        admit_newcomers(area, test)
        return class_test_sheet(area, test)
    return assignment_sheet(area, assignment)


def sheet_as_it_stands(area: TeacherArea, assignment: Assignment) -> tuple[MarkSheet, list[TutorError]]:
    """It waits for no folder or server, but has them read for the next call. With what went wrong there."""
    area.sharing.send_soon()
    return sheet_of(area, assignment), area.sharing.problems


def mark_by(area: TeacherArea, assignment: Assignment, marking: Marking) -> None:
    """Corrections that have gone out follow."""
    if not counted(assignment, marking):
        raise TutorError("marks.all_void")
    area.store.students.say_of_class({f"{MARKING}{assignment.id}": asdict(marking)}, area.clock())
    if test := class_test(area, assignment.id):
        with area.store.database.writing():
            publish(area, test)
    area.sharing.send_soon()
