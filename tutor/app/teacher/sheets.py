"""Reads the answers to an assignment or a test, and marks them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from pydantic import ValidationError

from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.assignments import who_has_done
from tutor.app.teacher.students import class_list
from tutor.base.entry import adapter_for
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.class_tests import ClassTest, IssuedPaper, sittings_among
from tutor.model.marking import Marking
from tutor.model.question import Question
from tutor.reports.entrants import Entrant, Sat
from tutor.reports.marks import MarkSheet, Paper, paper_of
from tutor.store.records import CLASS, AssignedWork, Student
from tutor.store.sealed.papers import unpacked
from tutor.store.sealed.saved_answers import answers_on
from tutor.store.sealed.typed_facts import PAPERS, QUESTIONS, SEATS

MARKING = "marking/"


def assignment_sheet(area: TeacherArea, assignment: Assignment) -> MarkSheet:
    marking, answers = _marking_of(area, assignment), area.store.history.answers_to(assignment.id)
    papers = [
        paper_of(student, work, answers.get(student.id, ()), assignment, marking)
        for student, work in who_has_done(area, assignment)
    ]
    return MarkSheet(assignment, marking, papers)


def class_test_sheet(area: TeacherArea, test: ClassTest) -> MarkSheet:
    marking, papers = _marking_of(area, test.assignment), []
    for one in entrants(area, test):
        answers = one.counted.answers if one.counted else ()
        paper = paper_of(one.student, AssignedWork(), answers, test.assignment, marking)
        papers.append(replace(paper, entrant=one))
    return MarkSheet(test.assignment, marking, papers, test)


def entrants(area: TeacherArea, test: ClassTest) -> list[Entrant]:
    """Those who were given a paper, less any who have left without beginning it."""
    found = (_entrant(area, test, one) for one in class_list(area, archived_too=True))
    return [one for one in found if one.seats and (one.sittings or not one.student.archived)]


def card_ids(area: TeacherArea, student: Student) -> list[str]:
    """The card of a profile that was merged into theirs still works."""
    return [student.id, *(one.id for one in area.store.students.merged_into(student.id) if one.listed)]


def questions_of(area: TeacherArea, paper: Paper) -> list[Question]:
    """One for each answer."""
    if sat := paper.entrant and paper.entrant.counted:
        return questions_on(area, sat.holder, sat.paper)
    replays = area.store.history.replays([one.showing_id for one in paper.answers])
    return [one.showing.question for one in replays]


def questions_on(area: TeacherArea, holder: str, paper: IssuedPaper) -> list[Question]:
    """In the teacher's order."""
    return kept_questions(area, CLASS if paper.questions == paper.test else holder, paper.questions)


def kept_questions(area: TeacherArea, subject: str, name: str) -> list[Question]:
    if (text := QUESTIONS.get(area.store.database, subject, name)) is None:
        raise area.store.database.unreadable_question()
    return unpacked(text)


def _entrant(area: TeacherArea, test: ClassTest, student: Student) -> Entrant:
    database, name = area.store.database, test.assignment.id
    seats = {one: seat for one in card_ids(area, student) if (seat := SEATS.get(database, one, name))}
    sittings, counted = [], []
    for holder, seat in seats.items():
        papers = {key: one for key, one in PAPERS.all(database, holder).items() if one.test == name}
        sittings += (theirs := list(_sittings(area, holder, papers.values())))
        live = (one for one in theirs if one.paper.id == seat.paper and not seat.closed)
        frozen = [Sat(holder, papers[seat.counted.paper], seat.counted)] if seat.counted else []
        counted += [*live, *frozen]
    return Entrant(student, seats, sittings, next(iter(counted), None))


def _sittings(area: TeacherArea, holder: str, papers: Iterable[IssuedPaper]) -> Iterator[Sat]:
    for paper in papers:
        for saved in sittings_among(answers_on(area.store.database, holder, paper.id)):
            yield Sat(holder, paper, saved)


def _marking_of(area: TeacherArea, assignment: Assignment) -> Marking:
    stored = area.store.students.facts(CLASS, MARKING).get(assignment.id, {})
    with suppress(ValidationError):
        marking: Marking = adapter_for(Marking).validate_python(stored)
        return marking
    raise TutorError("marks.newer", title=assignment.title)
