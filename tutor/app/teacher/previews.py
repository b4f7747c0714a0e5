"""The questions of work that has not been set yet, and the teacher's changes to them."""

from dataclasses import dataclass, replace

from tutor.app.student.homework import selection_for
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.assignments import library_for, questions_in, require_different
from tutor.base.errors import TutorError
from tutor.model.assignment import Assignment
from tutor.model.question import Question
from tutor.model.selection import Pick
from tutor.questions.stream import swapped

_TRIES_FOR_ANOTHER = 30


@dataclass(frozen=True)
class Previewed:
    pick: Pick
    original: Question  # the seed's own
    question: Question


def preview_of(area: TeacherArea, assignment: Assignment, lang: str) -> list[Previewed]:
    picks = assignment.picks or tuple(map(Pick, range(assignment.count)))
    unswapped = replace(assignment, picks=tuple(Pick(one.number) for one in assignment.picks))
    library, selection = library_for(area, assignment), selection_for(assignment)
    rows = [
        Previewed(pick, one, swapped(library, selection, pick, one) if pick.swaps else one)
        for pick, one in zip(picks, questions_in(area, unswapped, lang), strict=True)
    ]
    if assignment.templates:  # a topic's question can be swapped for another
        require_different([one.question for one in rows])
    return rows


def another(area: TeacherArea, assignment: Assignment, rows: list[Previewed], position: int) -> Previewed:
    """One that is not there already."""
    library, selection, row = library_for(area, assignment), selection_for(assignment), rows[position]
    for more in range(1, _TRIES_FOR_ANOTHER + 1):
        pick = replace(row.pick, swaps=row.pick.swaps + more)
        question = swapped(library, selection, pick, row.original)
        if all(one.question.id != question.id for one in rows):
            return Previewed(pick, row.original, question)
    raise TutorError("setting.no_other")


def picks_of(rows: list[Previewed]) -> tuple[Pick, ...]:
    """None where the seed gives these very questions."""
    picks = tuple(one.pick for one in rows)
    return () if picks == tuple(map(Pick, range(len(rows)))) else picks
