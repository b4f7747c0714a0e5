"""What a student knows of each topic: a logistic item model with guessing, followed by a Gaussian filter.

The chance of knowing a question is logistic(ability − difficulty of its level); one that is not known is
guessed. The abilities are jointly normal, so that an answer in one topic also says a little of the others.
None of the constants has been fitted to real students.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from math import exp, sqrt

from tutor.model.selection import LEVELS
from tutor.questions.topics import TOPICS
from tutor.store.records import Encounter

DIFFICULTY = {1: -1.0, 2: 0.0, 3: 1.0}
# Variances before any answer: of what all topics share, of what a group shares, and of a topic's own part.
_GENERAL, _GROUP, _OWN = 1.0, 0.2, 0.6
# Variances gained, since a student changes: with each question of a topic, and with each day.
_BY_QUESTION, _OWN_BY_DAY, _GENERAL_BY_DAY = 0.02, 0.005, 0.005
_MOST_DAYS = 120  # of one gap, so that a wrong clock does not wipe out what is known
_SUITS = 0.62  # the chance of knowing a question at which its level suits a student
_PLACE = {topic: at for at, topic in enumerate(TOPICS)}
# Gauss–Hermite points and weights, for a standard normal.
NORMAL = (
    (-2.856970, 0.011257),
    (-1.355626, 0.222076),
    (0.0, 0.533334),
    (1.355626, 0.222076),
    (2.856970, 0.011257),
)


def logistic(value: float) -> float:
    return 1 / (1 + exp(-value))


def _prior() -> list[list[float]]:
    return [
        [_GENERAL + _GROUP * (one.group == other.group) + _OWN * (one is other) for other in TOPICS.values()]
        for one in TOPICS.values()
    ]


@dataclass(frozen=True)
class Abilities:
    means: list[float]
    covariance: list[list[float]]
    answers: int = 0
    at: datetime | None = None

    @classmethod
    def unknown(cls) -> "Abilities":
        return cls([0.0] * len(TOPICS), _prior())

    def mean(self, topic: str) -> float:
        return self.means[_PLACE[topic]]

    def between(self, topic: str, other: str) -> float:
        return self.covariance[_PLACE[topic]][_PLACE[other]]

    def knows(self, topic: str, level: int = 2, gain: float = 0) -> float:
        """The chance of knowing a question, were the ability higher by `gain`."""
        margin, spread = self.mean(topic) + gain - DIFFICULTY[level], sqrt(self.between(topic, topic))
        return sum(weight * logistic(margin + spread * point) for point, weight in NORMAL)

    def level(self, topic: str) -> int:
        """The hardest that the student more often knows than not, by a margin."""
        return max((level for level in LEVELS if self.knows(topic, level) >= _SUITS), default=LEVELS[0])

    def on(self, moment: datetime) -> "Abilities":
        """Less certain for each whole day that has passed."""
        if self.at is None:
            return replace(self, at=moment)
        if (days := min((moment - self.at).days, _MOST_DAYS)) < 1:
            return self
        covariance = [[value + days * _GENERAL_BY_DAY for value in row] for row in self.covariance]
        for place, row in enumerate(covariance):
            row[place] += days * _OWN_BY_DAY
        return replace(self, covariance=covariance, at=moment)

    def after(self, one: Encounter) -> "Abilities":
        """Anything but a right first try shows that the question was not known."""
        before, place = self.on(one.at), _PLACE[one.topic]
        mean, shared = before.means[place], before.covariance[place]
        variance, luck = shared[place], 1 / one.options
        total = first = second = 0.0
        for point, weight in NORMAL:
            shift = sqrt(variance) * point
            knows = logistic(mean + shift - DIFFICULTY.get(one.level, 0))
            weight *= luck + (1 - luck) * knows if one.first_try else 1 - knows
            total, first, second = total + weight, first + weight * shift, second + weight * shift**2
        moved = first / total
        narrowed = (variance - (second / total - moved**2)) / variance**2
        covariance = [
            [value - factor * other for value, other in zip(row, shared, strict=True)]
            for row, factor in zip(before.covariance, (narrowed * part for part in shared), strict=True)
        ]
        covariance[place][place] += _BY_QUESTION
        means = [value + part * moved / variance for value, part in zip(before.means, shared, strict=True)]
        return Abilities(means, covariance, before.answers + 1, before.at)


def abilities_of(encounters: Iterable[Encounter], now: datetime) -> Abilities:
    """From first meetings, the oldest first."""
    abilities = Abilities.unknown()
    for one in encounters:
        abilities = abilities.after(one)
    return abilities.on(now)
