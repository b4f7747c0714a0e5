"""A student plays the rule games."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from random import Random
from typing import Any
from uuid import uuid4

from tutor.app.student.paused_game import MOST_UNDONE, PausedGame, fingerprint_of
from tutor.base.clock import Clock, milliseconds_between
from tutor.base.messages import Messages
from tutor.games.catalogue import GAMES
from tutor.games.example import Example, example_of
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
    is_kept: bool = True  # whether leaving now would lose nothing


class Games:
    def __init__(self, store: Store, clock: Clock, random: Random) -> None:
        self._store, self._clock, self._random = store, clock, random

    def figures(self, student: Student) -> ByGame:
        return by_game(self._store.plays.results([student.id]))

    def paused(self, student: Student) -> list[PausedGame]:
        """The one that was played last comes first."""
        found = map(PausedGame.read, self._store.bookmarks.all(student.id, "game"))
        solved = {one.play_id for one in self._store.plays.results([student.id]) if one.solved}
        return [one for one in found if one and one.id not in solved]

    def example(self, game: str, level: int, lang: str) -> Example:
        return example_of(GAMES[game], level, Messages(lang))

    def start(self, student: Student, game: str, level: int, lang: str) -> Round:
        """It takes the place of any that was paused at this level."""
        for one in self._paused_at(student, game, level):
            self._store.bookmarks.remove(one.id)
        seed = self._random.getrandbits(48)
        play = begin(GAMES[game].instance(level, seed, Messages(lang)))
        return Round(str(uuid4()), student, game, level, seed, lang, self._clock(), play)

    def resume(self, student: Student, game: str, level: int, lang: str) -> Round | None:
        for paused in self._paused_at(student, game, level):
            if play := paused.play(GAMES[game].instance(level, paused.seed, Messages(lang))):
                # Another computer may have scored it further, and a score's number is never used twice.
                scores = [
                    one.number for one in self._store.plays.results([student.id]) if one.play_id == paused.id
                ]
                play = replace(play, checks=max([play.checks, *(number - play.hints for number in scores)]))
                began = self._clock() - timedelta(milliseconds=paused.milliseconds)
                return Round(paused.id, student, game, level, paused.seed, lang, began, play)
        return None

    def keep(self, played: Round) -> None:
        self._store.bookmarks.put(played.student.id, "game", played.id, self._bookmark(played))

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
            ),
            None if play.solved else self._bookmark(after),
        )
        return replace(after, is_kept=True)

    def _paused_at(self, student: Student, game: str, level: int) -> list[PausedGame]:
        return [one for one in self.paused(student) if (one.game, one.level) == (game, level)]

    def _bookmark(self, played: Round) -> dict[str, Any]:
        play = played.play
        paused = PausedGame(
            id=played.id,
            game=played.game,
            level=played.level,
            seed=played.seed,
            fingerprint=fingerprint_of(play.instance),
            milliseconds=milliseconds_between(played.began, self._clock()),
            entries=play.entries,
            earlier=play.earlier[-MOST_UNDONE:],
            confirmed=tuple(sorted(play.confirmed)),
            missed=tuple(sorted(play.missed)),
            answer=play.answer,
            checks=play.checks,
            hints=play.hints,
        )
        return asdict(paused)
