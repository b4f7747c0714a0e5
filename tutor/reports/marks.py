"""A class's answers to one assignment, and the marks that follow."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mode
from typing import Literal

from tutor.model.assignment import Assignment
from tutor.model.class_tests import ClassTest
from tutor.model.marking import Marking
from tutor.reports.entrants import Entrant
from tutor.store.records import Answer, AssignedWork, Student


@dataclass(frozen=True)
class Paper:
    student: Student
    work: AssignedWork
    answers: Sequence[Answer]  # as far as they have come
    right: int
    wrong: int
    blank: int
    points: float
    mark: float | None  # None for one who has not begun
    entrant: Entrant | None = None  # in a test

    @property
    def unverified(self) -> int:
        return sum(one.unverified for one in self.answers)


@dataclass(frozen=True)
class Hardest:
    """The question that most got wrong; or, where each had their own, the form."""

    position: int | None
    example: Answer  # with the commonest wrong choice
    wrong: int
    asked: int
    place: tuple[Paper, int]  # of the example


@dataclass(frozen=True)
class MarkSheet:
    assignment: Assignment
    marking: Marking
    papers: Sequence[Paper]
    test: ClassTest | None = None

    def answers_at(self, position: int) -> list[Answer]:
        return [one.answers[position] for one in self.papers if position < len(one.answers)]

    @property
    def entrants(self) -> list[Entrant]:
        return [one.entrant for one in self.papers if one.entrant]

    @property
    def reopened_for(self) -> list[Student]:
        """Those who may still take a test that has been closed."""
        is_closed = self.test and self.test.closed
        return [one.student for one in self.entrants if is_closed and not one.seat.closed]

    @property
    def stage(self) -> Literal["under_way", "closed", "released"] | None:
        """Of a test. One that was reopened for a student is under way again."""
        if self.test is None:
            return None
        if not self.test.closed or self.reopened_for:
            return "under_way"
        return "released" if all(one.seat.released for one in self.entrants) else "closed"

    @property
    def hardest(self) -> Hardest | None:
        same = self.assignment.same_for_all
        groups: dict[tuple[int | None, str], list[tuple[Answer, Paper, int]]] = defaultdict(list)
        for at in counted(self.assignment, self.marking):
            for paper in (one for one in self.papers if at < len(one.answers)):
                one = paper.answers[at]
                groups[(at, "") if same or self.test else (None, one.template)].append((one, paper, at))
        missed = {key: [one for one in asked if one[0].correct is False] for key, asked in groups.items()}
        key = max(missed, key=lambda key: len(missed[key]) ** 2 / len(groups[key]), default=None)
        if key is None or not (wrong := missed[key]):
            return None
        kinds = [one.choice if same else one.mistake for one, _, _ in wrong]
        example, paper, at = wrong[kinds.index(mode(kinds))]
        return Hardest(key[0], example, len(wrong), len(groups[key]), (paper, at))


def counted(assignment: Assignment, marking: Marking) -> list[int]:
    return [at for at in range(assignment.count) if at not in marking.void]


def paper_of(
    student: Student, work: AssignedWork, answers: Sequence[Answer], assignment: Assignment, marking: Marking
) -> Paper:
    """A question that has not been reached is blank."""
    positions = counted(assignment, marking)
    verdicts = Counter(answers[at].correct for at in positions if at < len(answers))
    right, wrong = verdicts[True], verdicts[False]
    points = marking.points(right, wrong)
    mark = marking.mark(points, len(positions)) if answers and positions else None
    blank = len(positions) - right - wrong
    return Paper(student, work, answers[: assignment.count], right, wrong, blank, float(points), mark)
