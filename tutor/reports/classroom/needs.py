"""Who may need help. Practice adapts, so a student is compared only on questions of the same kind."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt

from tutor.model.selection import EXAM_STYLE, FEWER_OPTIONS
from tutor.reports.classroom.figures import Figures

Kind = tuple[str, int, int]  # topic, level and number of options

LEAST_QUESTIONS = 10
LEAST_GAP = 20  # percentage points
LEAST_CLASSMATES = 2
LEAST_OF_CLASSMATES = 5  # questions of one kind
IDLE_DAYS = 14
_DEVIATIONS = 2.0
_DEVIATIONS_IN_A_TOPIC = 3.0  # with 13 topics to look at, chance has 13 goes


@dataclass(slots=True)
class Comparison:
    """Over the questions of which classmates have done enough of the same kind."""

    questions: int = 0
    first_try: int = 0
    expected: float = 0  # right first time, at the classmates' rate in each kind
    variance: float = 0
    three_options: bool = False

    @property
    def expected_percent(self) -> int:
        return round(100 * self.expected / self.questions)

    def is_below(self, deviations: float) -> bool:
        gap = self.expected - self.first_try
        return (
            self.questions >= LEAST_QUESTIONS
            and round(100 * gap / self.questions, 6) >= LEAST_GAP
            and gap >= deviations * sqrt(self.variance)
        )


@dataclass(frozen=True)
class Needs:
    overall: Comparison
    by_topic: Mapping[str, Comparison]
    below: bool
    weak_topics: tuple[str, ...]
    skipping: bool

    @property
    def flagged(self) -> bool:
        return self.below or self.skipping or bool(self.weak_topics)


class Classmates:
    """One class's results in each kind of question."""

    def __init__(self, students: Iterable[Mapping[Kind, Figures]]) -> None:
        self._sums: dict[Kind, list[int]] = defaultdict(lambda: [0, 0, 0])
        for kinds in students:
            for kind, figures in kinds.items():
                sums = self._sums[kind]
                sums[0] += figures.questions > 0
                sums[1] += figures.questions
                sums[2] += figures.first_try

    def needs_of(self, kinds: Mapping[Kind, Figures], figures: Figures) -> Needs:
        """For one of the class, who is left out of what they are compared with."""
        overall, by_topic = Comparison(), defaultdict[str, Comparison](Comparison)
        for kind, own in kinds.items():
            if not own.questions or (others := self._others(kind, own)) is None:
                continue
            theirs, right = others
            expected, pooled = (
                own.questions * right / theirs,
                (right + own.first_try) / (theirs + own.questions),
            )
            # Of a difference between two samples: the classmates' rate is uncertain too.
            variance = own.questions * pooled * (1 - pooled) * (1 + own.questions / theirs)
            for comparison in (overall, by_topic[kind[0]]):
                comparison.questions += own.questions
                comparison.first_try += own.first_try
                comparison.expected += expected
                comparison.variance += variance
                comparison.three_options |= kind[2] == FEWER_OPTIONS
        return Needs(
            overall,
            dict(by_topic),
            overall.is_below(_DEVIATIONS),
            tuple(topic for topic, one in by_topic.items() if one.is_below(_DEVIATIONS_IN_A_TOPIC)),
            figures.showings >= LEAST_QUESTIONS and 2 * figures.skips >= figures.showings,
        )

    def _others(self, kind: Kind, own: Figures) -> tuple[int, int] | None:
        """Their questions and how many were right first time, if there are enough.

        Often one student alone has three options. The classmates' five are harder, so to fall below their
        rate is still telling, and that student is not overlooked.
        """
        students, questions, right = self._sums[kind]
        found = [(students - 1, questions - own.questions, right - own.first_try)]
        if kind[2] == FEWER_OPTIONS:
            students, questions, right = self._sums[*kind[:2], EXAM_STYLE.options]
            found.append((students, questions, right))
        for students, questions, right in found:
            if students >= LEAST_CLASSMATES and questions >= LEAST_OF_CLASSMATES:
                return questions, right
        return None
