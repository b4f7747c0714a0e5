"""A student plays the rule games."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from uuid import uuid4

from tutor.base.clock import Clock, milliseconds_between
from tutor.base.messages import Messages
from tutor.games.catalogue import GAMES
from tutor.games.play import Play, begin
from tutor.reports.games import ByGame, by_game
from tutor.store.records import PlayScore, Student
from tutor.store.store import Store


@dataclass(frozen=True)
class Round:
    id: str
    student: Student
    game: str
    level: int
    seed: int
    lang: str
    began: datetime
    play: Play


class Games:
    def __init__(self, store: Store, clock: Clock, random: Random) -> None:
        self._store, self._clock, self._random = store, clock, random

    def figures(self, student: Student) -> ByGame:
        return by_game(self._store.plays.results([student.id]))

    def start(self, student: Student, game: str, level: int, lang: str) -> Round:
        seed = self._random.getrandbits(48)
        play = begin(GAMES[game].instance(level, seed, Messages(lang)))
        return Round(str(uuid4()), student, game, level, seed, lang, self._clock(), play)

    def check(self, before: Round) -> Round:
        return self._stored(replace(before, play=before.play.checked()))

    def hint(self, before: Round) -> Round:
        return self._stored(replace(before, play=before.play.hinted()))

    def translate(self, before: Round, lang: str) -> Round:
        """The same instance, entries and score. The feedback was in the other language, so it goes."""
        instance = GAMES[before.game].instance(before.level, before.seed, Messages(lang))
        return replace(before, lang=lang, play=replace(before.play, instance=instance, feedback=None))

    def _stored(self, after: Round) -> Round:
        play, now = after.play, self._clock()
        self._store.plays.add(
            PlayScore(
                student_id=after.student.id,
                play_id=after.id,
                number=play.checks + play.hints,
                game=after.game,
                level=after.level,
                answer=play.answer,
                process=play.process,
                solved=play.solved,
                hints=play.hints,
                milliseconds=milliseconds_between(after.began, now),
                played_at=now,
            )
        )
        return after
