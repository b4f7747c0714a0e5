"""Sets a test, and takes it from there to its corrections."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from math import ceil

from tutor.app.prepared import allowed_to
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.assignments import library_for, require_different
from tutor.app.teacher.papers import Drawn, drawn, give, publish
from tutor.app.teacher.sheets import card_ids, class_test_sheet, entrants, kept_questions
from tutor.app.teacher.students import class_list
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.class_tests import EXTRA_MINUTES, ClassTest, Period, Seat
from tutor.model.question import Question
from tutor.reports.entrants import Entrant, Sat
from tutor.store.records import CLASS, Student
from tutor.store.sealed.papers import new_start_code, packed
from tutor.store.sealed.typed_facts import OFFERS, QUESTIONS, SEATS, TESTS

Progress = Callable[[int], None]  # given how many papers are ready


def class_tests(area: TeacherArea) -> list[ClassTest]:
    """The newest first."""
    return list(TESTS.all(area.store.database, CLASS).values())[::-1]


def class_test(area: TeacherArea, name: str) -> ClassTest | None:
    return TESTS.get(area.store.database, CLASS, name)


def require_a_class(area: TeacherArea) -> None:
    if area.held is None:
        raise TutorError("tests.needs_a_class")


def set_test(
    area: TeacherArea,
    assignment: Assignment,
    questions: Sequence[Question],
    minutes: int | None,
    period: Period | None,
    extra_minutes: Mapping[str, int],  # by student
    progress: Progress = lambda _: None,
) -> ClassTest:
    require_a_class(area)
    require_different(questions)
    test = ClassTest(assignment, minutes, period, new_start_code() if period else None)
    papers = _papers_for(area, test, _without_a_seat(area, test), questions, progress)
    with _changing(area, test):
        QUESTIONS.put(area.store.database, CLASS, assignment.id, packed(questions), area.clock())
        for student, one in papers:
            give(
                area,
                one,
                Seat(one.paper.id, extra_minutes.get(student.id, _usual_extra(area, test, student))),
            )
    return test


def questions_of_test(area: TeacherArea, test: ClassTest) -> list[Question]:
    return kept_questions(area, CLASS, test.assignment.id)


def admit_newcomers(area: TeacherArea, test: ClassTest) -> None:
    """Those who have joined the class while it is open."""
    if not test.closed and (newcomers := _without_a_seat(area, test)):
        papers = _papers_for(area, test, newcomers, questions_of_test(area, test))
        with _changing(area, test):
            for student, one in papers:
                give(area, one, Seat(one.paper.id, _usual_extra(area, test, student)))


def give_extra_time(area: TeacherArea, test: ClassTest, student: Student, minutes: int) -> None:
    if not (test.minutes or test.period):
        raise TutorError("tests.no_limit")
    with _changing(area, test):
        _reseat(
            area, test, entrant_of(area, test, student), lambda _, seat: replace(seat, extra_minutes=minutes)
        )


def move(area: TeacherArea, test: ClassTest, period: Period) -> None:
    """Papers that went out with no start code cannot be called back, so such a test has no period."""
    if test.period is None:
        raise TutorError("tests.has_no_period")
    with _changing(area, replace(test, period=period)):
        pass


def close(area: TeacherArea, test: ClassTest) -> None:
    """What has been read by now is what counts."""
    with _changing(area, replace(test, closed=True)):
        for one in entrants(area, test):
            _count(area, test, one, one.counted)


def choose(area: TeacherArea, test: ClassTest, student: Student, sat: Sat) -> None:
    with _changing(area, test):
        if not (one := entrant_of(area, test, student)).seat.closed:
            raise TutorError("tests.close_first")
        _count(area, test, one, sat)


def release(area: TeacherArea, test: ClassTest) -> None:
    with _changing(area, test):
        everyone = entrants(area, test)
        if not (test.closed and all(one.seat.closed for one in everyone)):
            raise TutorError("tests.close_first")
        for one in everyone:
            _reseat(area, test, one, lambda _, seat: replace(seat, released=True))


def reopen(area: TeacherArea, test: ClassTest, student: Student) -> None:
    """With new questions. The earlier sitting counts until they begin."""
    one, library = entrant_of(area, test, student), library_for(area, test.assignment)
    questions = questions_of_test(area, test)
    papers = [drawn(library, test, questions, holder, reopened=True) for holder in one.seats]
    with _changing(area, test):
        for new in papers:
            earlier = one.counted.saved if one.counted and one.counted.holder == new.holder else None
            give(area, new, Seat(new.paper.id, one.seat.extra_minutes, counted=earlier))


def reopened(area: TeacherArea) -> dict[str, int]:
    """For how many students each closed test is open again, by its id. Only those tests are read in full."""
    if not (closed := [one for one in class_tests(area) if one.closed]):
        return {}
    holders = (its for one in class_list(area, archived_too=True) for its in card_ids(area, one))
    seats = (SEATS.all(area.store.database, holder) for holder in holders)
    still_open = {name for theirs in seats for name, seat in theirs.items() if not seat.closed}
    return {
        one.assignment.id: len(class_test_sheet(area, one).reopened_for)
        for one in closed
        if one.assignment.id in still_open
    }


def withdraw_test(area: TeacherArea, test: ClassTest) -> None:
    database, name = area.store.database, test.assignment.id
    with database.writing():
        TESTS.put(database, CLASS, name, None, area.clock())
        for student in class_list(area, archived_too=True):
            for holder in card_ids(area, student):
                OFFERS.put(database, holder, name, None, area.clock())
    area.sharing.send_soon()


def entrant_of(area: TeacherArea, test: ClassTest, student: Student) -> Entrant:
    if found := next((one for one in entrants(area, test) if one.student.id == student.id), None):
        return found
    raise TutorError("tests.not_theirs", name=student.name)


@contextmanager
def _changing(area: TeacherArea, test: ClassTest) -> Iterator[None]:
    """The records and what the students are told change together, or not at all."""
    with area.store.database.writing():
        TESTS.put(area.store.database, CLASS, test.assignment.id, test, area.clock())
        yield
        publish(area, test)
    area.sharing.send_soon()


def _count(area: TeacherArea, test: ClassTest, entrant: Entrant, sat: Sat | None) -> None:
    def frozen(holder: str, seat: Seat) -> Seat:
        return replace(seat, closed=True, counted=sat.saved if sat and sat.holder == holder else None)

    _reseat(area, test, entrant, frozen)


def _reseat(
    area: TeacherArea, test: ClassTest, entrant: Entrant, change: Callable[[str, Seat], Seat]
) -> None:
    for holder, seat in entrant.seats.items():
        SEATS.put(area.store.database, holder, test.assignment.id, change(holder, seat), area.clock())


def _usual_extra(area: TeacherArea, test: ClassTest, student: Student) -> int:
    """Their prepared share of the timer, or with none of the period."""
    period = test.period
    minutes = test.minutes or ((period.closes - period.opens) // timedelta(minutes=1) if period else 0)
    return min(ceil(minutes * allowed_to(area.store, student.id).extra_time / 100), EXTRA_MINUTES[-1])


def _without_a_seat(area: TeacherArea, test: ClassTest) -> list[Student]:
    database, work = area.store.database, test.assignment
    theirs = (one for one in class_list(area) if one.listed and work.is_for(one.class_name))
    return [
        one for one in theirs if not any(SEATS.get(database, its, work.id) for its in card_ids(area, one))
    ]


def _papers_for(
    area: TeacherArea,
    test: ClassTest,
    students: Sequence[Student],
    questions: Sequence[Question],
    progress: Progress = lambda _: None,
) -> list[tuple[Student, Drawn]]:
    library, papers = library_for(area, test.assignment), []
    for done, student in enumerate(students):
        progress(done)
        papers += [(student, drawn(library, test, questions, holder)) for holder in card_ids(area, student)]
    return papers
