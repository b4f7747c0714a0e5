"""The score to expect in a test, with its range, and the topics that could add most to it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from math import ceil, floor, sqrt
from statistics import NormalDist

from tutor.base.local_time import local_day
from tutor.model.exam import ExamKind
from tutor.questions.mock_exam import EXAM_LEVELS
from tutor.questions.topics import TOPICS
from tutor.reports.ability import Abilities
from tutor.reports.standing import Standing

LEAST_ANSWERS = 10
CONFIDENCE = 0.8  # how often the range should hold the score
_DEVIATIONS = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
_LUCK = 1 / 5
_LEVEL_SHARES = {level: count / len(EXAM_LEVELS) for level, count in Counter(EXAM_LEVELS).items()}
_NUDGE = 0.1


@dataclass(frozen=True)
class Readiness:
    """In half points: the model knows no better."""

    expected: float
    low: float
    high: float
    answers: int  # that it rests on


def known(abilities: Abilities, topic: str, gain: float = 0) -> float:
    """The share of a test's questions on a topic that the student knows."""
    levels = {1: 1.0} if TOPICS[topic].slow else _LEVEL_SHARES
    return sum(share * abilities.knows(topic, level, gain) for level, share in levels.items())


def readiness_of(abilities: Abilities, test: ExamKind) -> Readiness | None:
    """For one who answers every question. None while there is too little to go on."""
    if abilities.answers < LEAST_ANSWERS:
        return None
    count, scoring = test.questions, test.scoring
    swing = scoring.right + scoring.penalty
    chance = _LUCK + (1 - _LUCK) * sum(
        share * known(abilities, topic) for topic, share in test.shares.items()
    )
    expected = count * (swing * chance - scoring.penalty)
    slopes = {topic: points / _NUDGE for topic, points in gains(abilities, test, _NUDGE).items()}
    of_the_student = sum(
        slopes[one] * slopes[other] * abilities.between(one, other) for one in slopes for other in slopes
    )
    of_the_day = count * chance * (1 - chance) * swing**2
    margin = _DEVIATIONS * sqrt(of_the_student + of_the_day)
    worst = ceil(-2 * count * scoring.penalty) / 2

    def rounded(points: float) -> float:
        return min(max(floor(2 * points + 0.5) / 2, worst), test.out_of)

    return Readiness(
        rounded(expected), rounded(expected - margin), rounded(expected + margin), abilities.answers
    )


def gains(abilities: Abilities, test: ExamKind, reach: float) -> dict[str, float]:
    """The points that each topic would add, were the ability in it higher by `reach`. The most come first."""
    worth = test.questions * (1 - _LUCK) * (test.scoring.right + test.scoring.penalty)
    points = {
        topic: worth * share * (known(abilities, topic, reach) - known(abilities, topic))
        for topic, share in test.shares.items()
    }
    return dict(sorted(points.items(), key=lambda item: -item[1]))


def readiness_by_day(standing: Standing, test: ExamKind) -> Iterator[tuple[date, Readiness]]:
    """As it stood at the end of each day of practice, and as it stands today."""
    abilities = Abilities.unknown()
    for day, met in groupby(standing.new, lambda one: local_day(one.at)):
        for one in met:
            abilities = abilities.after(one)
        if day < standing.today and (readiness := readiness_of(abilities, test)):
            yield day, readiness
    if readiness := readiness_of(abilities.on(standing.now), test):
        yield standing.today, readiness
