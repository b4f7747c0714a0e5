"""Draws each student's paper for a test, and tells their computers no more than they may know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import SystemRandom
from secrets import randbits
from uuid import uuid4

from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.sheets import class_test_sheet, questions_on
from tutor.course.reshuffling import any_order
from tutor.model.class_tests import ClassTest, Corrections, IssuedPaper, Offer, Seat, Slot, bare
from tutor.model.question import Question
from tutor.model.selection import Selection, Wish
from tutor.questions.library import Library
from tutor.questions.stream import question_stream
from tutor.questions.topics import TOPICS
from tutor.reports.marks import MarkSheet, Paper
from tutor.store.sealed.papers import packed
from tutor.store.sealed.typed_facts import OFFERS, PAPERS, QUESTIONS, SEATS

SECRET_BITS = 128
_TRIES = 3


@dataclass(frozen=True)
class Drawn:
    """Not yet stored, since drawing is slow and must not hold the database."""

    holder: str
    paper: IssuedPaper
    variant: str  # its questions, packed, unless they are the test's own


def drawn(
    library: Library, test: ClassTest, questions: Sequence[Question], holder: str, *, reopened: bool = False
) -> Drawn:
    rng, name, paper = SystemRandom(), test.assignment.id, str(uuid4())
    is_own = reopened or not test.assignment.same_for_all
    if is_own:
        questions = list(_variant(library, questions, seen_before=reopened))
    slots = [
        Slot(at, any_order(one, rng), one.key, one.topic, one.template, tuple(o.mistake for o in one.options))
        for at, one in enumerate(questions)
    ]
    issued = IssuedPaper(
        paper, name, paper if is_own else name, tuple(rng.sample(slots, len(slots))), reopened
    )
    return Drawn(holder, issued, packed(questions) if is_own else "")


def give(area: TeacherArea, one: Drawn, seat: Seat) -> None:
    database, now, paper = area.store.database, area.clock(), one.paper
    QUESTIONS.put(database, one.holder, paper.id, one.variant or None, now)
    PAPERS.put(database, one.holder, paper.id, paper, now)
    SEATS.put(database, one.holder, paper.test, seat, now)


def publish(area: TeacherArea, test: ClassTest) -> None:
    """Makes every student's offer agree with the teacher's records."""
    database, sheet, read = area.store.database, class_test_sheet(area, test), dict[str, list[Question]]()
    for marked in sheet.papers:
        for holder, seat in marked.entrant.seats.items() if marked.entrant else ():
            if (paper := PAPERS.get(database, holder, seat.paper)) is None:
                continue
            before = OFFERS.get(database, holder, paper.test)
            offer = _offer(test, seat, paper, _corrections(sheet, marked) if seat.released else None)
            if not seat.closed and before and before.paper == paper.id and before.text:
                offer = replace(offer, text=before.text)
            elif not seat.closed:
                if paper.questions not in read:
                    read[paper.questions] = questions_on(area, holder, paper)
                shown = (bare(read[paper.questions][slot.position], slot.order) for slot in paper.slots)
                offer = replace(
                    offer, text=packed(shown, test.start.secret if test.start and offer.lock else "")
                )
            OFFERS.put(database, holder, paper.test, offer, area.clock())


def _offer(test: ClassTest, seat: Seat, paper: IssuedPaper, corrections: Corrections | None) -> Offer:
    """One who takes it again does so when they can, with no start code."""
    work, period = test.assignment, None if paper.reopened else test.period
    return Offer(
        work.id,
        work.title,
        work.count,
        paper.id,
        test.minutes and test.minutes + seat.extra_minutes,
        period and period.longer_by(seat.extra_minutes),
        test.start.lock if test.start and period else "",
        "",
        corrections,
    )


def _corrections(sheet: MarkSheet, marked: Paper) -> Corrections | None:
    sat = marked.entrant.counted if marked.entrant else None
    if sat is None or marked.mark is None:
        return None
    return Corrections(sat.paper.questions, sat.choices, sheet.marking.void, marked.points, marked.mark)


def _variant(library: Library, questions: Sequence[Question], *, seen_before: bool) -> Iterator[Question]:
    """Of the same form and level, place by place. A fixed question has no variant."""
    avoided, fixed = list(questions) if seen_before else [], {one.id for one in library.fixed}
    for question in questions:
        if question.topic in TOPICS and question.template not in fixed:
            question = _another(library, question, avoided)
        avoided.append(question)
        yield question


def _another(library: Library, like: Question, avoided: Sequence[Question]) -> Question:
    """A story that has nothing new to give makes way for another form of its topic."""
    for template in (*[like.template] * _TRIES, *[None] * _TRIES):
        selection = Selection(like.topic, count=1, seed=randbits(SECRET_BITS))
        wish, ids = Wish(like.topic, like.level, template), {one.id for one in avoided}
        found = next(question_stream(library, selection, like.lang, (), [wish], ids))
        if all(found.text != one.text for one in avoided):
            break
    return found
