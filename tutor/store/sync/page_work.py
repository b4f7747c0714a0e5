"""Takes in what a student did on an exported web page, as unverified practice."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID, uuid5

from sqlalchemy import select

from tutor.base.errors import FaultyInput, TutorError
from tutor.model.classes import same_class, standard_class
from tutor.model.names import clean_name
from tutor.model.question import LETTERS, SOLUTION_SHOWN, Question
from tutor.store import question_json
from tutor.store.database import Database
from tutor.store.facts import latest, state
from tutor.store.identities import current_id
from tutor.store.log import columns_of
from tutor.store.matching import merge_the_obvious
from tutor.store.records import CLASS, Student
from tutor.store.schema import students
from tutor.store.students import Roll
from tutor.store.sync.hand_in import Receipt
from tutor.store.sync.packing import check_questions, unpack
from tutor.store.sync.page_file import HINT, SOLUTION, Answer, PageWork, read_page_file
from tutor.store.sync.parcel import Attempt, Body, Hint, Parcel, Showing

PAGE_RUN = "page-run/"  # said of the class: the profile that holds it, which outlasts an erasure
# Every id is derived, so that a file can neither repeat its own rows nor claim any others.
_IDS = UUID("5f0c1c1e-7b0a-4d53-9d5c-3a6f2f1b8e47")
_GRADES = {HINT: 1, SOLUTION: SOLUTION_SHOWN}
_LONGEST_STEP = 600_000  # milliseconds; the page was probably left open


def take_in_page(database: Database, data: bytes, now: datetime, *, in_a_class: bool) -> Receipt:
    """All of the file or none of it. Right and wrong are worked out here, from each question's key."""
    work, bodies = read_page_file(data)
    name, class_name = _writer_of(work)
    parcel = _parcel_of(work, bodies, run := _id(str(work.run)), now)
    with database.writing() as connection:
        roll = Roll(connection, now)
        if not (profile := latest(connection, CLASS, PAGE_RUN + run).get("")):
            profile = _profile_for(roll, run, name, class_name)
            state(connection, CLASS, {PAGE_RUN + run: profile}, now)
        if connection.scalar(select(students.c.erased).filter_by(id=profile)):
            raise FaultyInput("sharing.parcel.erased")
        for showing in parcel.showings:
            showing.student_id = profile
        added = unpack(connection, parcel, parcel.questions, now, unverified=True)
        if not in_a_class:
            merge_the_obvious(roll)
        return Receipt(current_id(connection, profile), added, from_a_page=True)


def _id(*parts: object) -> str:
    return str(uuid5(_IDS, "/".join(map(str, parts))))


def _writer_of(work: PageWork) -> tuple[str, str | None]:
    try:
        typed = (work.class_name or "").strip()
        return clean_name(work.name), standard_class(clean_name(typed)) if typed else None
    except TutorError as fault:
        raise FaultyInput("sharing.parcel.bad_name") from fault


def _profile_for(roll: Roll, run: str, name: str, class_name: str | None) -> str:
    """Never the student's own. One that is merged into theirs holds all their pages, and can be parted."""
    namesakes = [
        one
        for one in roll.everyone()
        if one.listed and not one.archived and one.answers_to(name)
        if class_name is None or same_class(class_name, one.class_name)
    ]
    if len(namesakes) == 1 and not (student := namesakes[0]).has_pin:
        theirs = _id("pages", student.id)
        known = roll.connection.execute(select(students.c.merged_into).filter_by(id=theirs)).first()
        if known is None:
            roll.say(theirs, name=student.name, surname=student.surname, handed_in=True)
            roll.merge(Student(theirs, student.name), student)
        if known is None or known.merged_into == student.id:
            return theirs
    if roll.connection.scalar(select(students.c.id).filter_by(id=run)) is None:
        roll.say(run, name=name, class_name=class_name, handed_in=True)
    return run


def _parcel_of(work: PageWork, bodies: Sequence[Body], run: str, now: datetime) -> Parcel:
    parcel = Parcel(questions=list({one.digest: one for one in bodies}.values()))
    for answer, body in zip(work.answers, bodies, strict=True):
        try:
            question = question_json.decode(body.version, body.body)
            parcel.showings.append(showing := _showing(answer, question, body.digest, run, now))
            _add_steps(parcel, answer, question, showing.id, now)
        except ValueError as fault:
            is_newer = body.version > question_json.VERSION
            raise FaultyInput("sharing.parcel.newer" if is_newer else "sharing.parcel.damaged") from fault
    check_questions(parcel)
    return parcel


def _showing(answer: Answer, question: Question, digest: str, run: str, now: datetime) -> Showing:
    """Of no assignment, and under an id that makes no other meeting with the question a second one."""
    return Showing.model_validate(
        {
            "id": _id(run, answer.number, digest),
            "student_id": run,
            "quiz_id": run,
            "mode": "practice",
            "assignment": None,
            "question_digest": digest,
            "question_id": f"page/{question.id}",
            **columns_of(question),
            "shown_at": min(answer.steps[0].at, now),
        }
    )


def _add_steps(parcel: Parcel, answer: Answer, question: Question, showing: str, now: datetime) -> None:
    """Only what the page allows: each step once, and none after the right answer or the solution."""
    open_to = dict(zip(LETTERS, question.options, strict=False))
    tried, helped, spent, is_over = 0, set[str](), 0, False
    for step in answer.steps:
        at, spent = min(step.at, now), spent + min(step.milliseconds, _LONGEST_STEP)
        if is_over or step.did in helped or step.did not in (*open_to, *_GRADES):
            raise ValueError("steps")
        if step.did in _GRADES:
            helped.add(step.did)
            hint = {"showing_id": showing, "grade": _GRADES[step.did], "ruled_out": None, "given_at": at}
            parcel.hints.append(Hint.model_validate(hint))
            is_over = step.did == SOLUTION
            continue
        option, tried = open_to.pop(step.did), tried + 1
        parcel.attempts.append(
            Attempt(
                id=_id(showing, tried),
                showing_id=showing,
                number=tried,
                choice=LETTERS.index(step.did),
                correct=option.correct,
                mistake=None if option.correct else option.mistake,
                hints=len(helped),
                answered_at=at,
                milliseconds=spent,
            )
        )
        spent, is_over = 0, option.correct
