"""One student's own progress."""

from collections.abc import Mapping
from dataclasses import dataclass

from tutor.reports.games import ByGame, by_game
from tutor.reports.standing import Standing
from tutor.store.records import Outcome, Student, Tally
from tutor.store.store import Store

RECENT_QUESTIONS = 10


@dataclass(frozen=True)
class Scores:
    by_topic_and_level: Mapping[tuple[str, int], Tally]

    def of(self, topic: str | None = None, level: int | None = None) -> Tally:
        """None stands for all topics, or all levels."""
        return sum(
            (
                tally
                for (its_topic, its_level), tally in self.by_topic_and_level.items()
                if topic in (None, its_topic) and level in (None, its_level)
            ),
            Tally(),
        )


@dataclass(frozen=True)
class Progress:
    scores: Scores
    standing: Standing
    recent: tuple[Outcome, ...]  # the newest first
    games: ByGame


def scores_of(store: Store, student: Student) -> Scores:
    return Scores(store.history.tally_by_topic_and_level(student.id))


def progress_of(store: Store, student: Student, standing: Standing) -> Progress:
    recent = store.history.recent_outcomes(student.id, RECENT_QUESTIONS)
    return Progress(
        scores_of(store, student), standing, tuple(recent), by_game(store.plays.results([student.id]))
    )
