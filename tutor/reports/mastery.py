"""How well a student knows a topic, and the level that suits them in it."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.model.selection import LEVELS
from tutor.store.records import Encounter

RUN = 3  # this many right in a row go up a level; two misses among this many go down
_STEP = 0.2  # how far one answer moves the score
_CEILING = {1: 0.6, 2: 0.8, 3: 1.0}  # easy questions alone do not make a master


@dataclass(frozen=True)
class Mastery:
    level: int = LEVELS[0]
    score: float = 0.0  # from 0 to 1
    questions: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.score)


def mastery_of(encounters: Iterable[Encounter]) -> Mastery:
    """From the new questions of one topic, the oldest first."""
    level, score, count = LEVELS[0], 0.0, 0
    run: list[bool] = []
    for one in encounters:
        count += 1
        score += _STEP * (max(0.0, _CEILING.get(one.level, 1.0) - score) if one.first_try else -score)
        # Success at an easier level, or failure at a harder one, says nothing about this one.
        if one.level >= level if one.first_try else one.level <= level:
            run = [*run, one.first_try][-RUN:]
        if run.count(True) == RUN:
            level, run = min(level + 1, LEVELS[-1]), []
        elif run.count(False) == 2:
            level, run = max(level - 1, LEVELS[0]), []
    return Mastery(level, score, count)
