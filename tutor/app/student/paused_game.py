"""All that is needed to take a rule game up again. The instance itself is made anew from its seed."""

import json
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from pydantic import ValidationError

from tutor.base.entry import Entry, from_json
from tutor.games.board import EMPTY, State
from tutor.games.catalogue import GAMES
from tutor.games.game import LEVELS, Execution, Instance, Planning
from tutor.games.play import Play, begin

MOST_UNDONE = 10  # of the changes before the pause


class PausedGame(Entry):
    id: str  # of the play
    game: str
    level: int
    seed: int
    fingerprint: str
    milliseconds: int
    entries: tuple[State, ...]
    earlier: tuple[tuple[State, ...], ...]
    confirmed: tuple[int, ...]
    missed: tuple[int, ...]
    answer: bool | None
    checks: int
    hints: int

    @classmethod
    def read(cls, body: dict[str, Any]) -> "PausedGame | None":
        """None for one that a later release has written."""
        try:
            paused = from_json(cls, json.dumps(body))
        except ValidationError:
            return None
        return paused if paused.game in GAMES and paused.level in LEVELS else None

    def play(self, instance: Execution | Planning) -> Play | None:
        """None if the seed now gives another instance, as it may in another release."""
        most = len(instance.steps) if isinstance(instance, Execution) else 1
        if self.fingerprint != fingerprint_of(instance) or not all(
            0 < len(entries) <= most and all(_fits(instance, state) for state in entries)
            for entries in (self.entries, *self.earlier)
        ):
            return None
        return replace(
            begin(instance),
            entries=self.entries,
            earlier=self.earlier,
            confirmed=frozenset(self.confirmed),
            missed=frozenset(self.missed),
            answer=self.answer,
            checks=self.checks,
            hints=self.hints,
        )


def fingerprint_of(instance: Instance) -> str:
    """The same in every language."""
    return blake2b(repr((instance.start, instance.written.references)).encode(), digest_size=8).hexdigest()


def _fits(instance: Instance, state: State) -> bool:
    if len(state) != len(instance.start):
        return False
    if instance.board.layout == "numbers":
        return all(value == EMPTY or value.isdecimal() for value in state)
    return all(
        value in ((EMPTY, *cell.choices) if cell.choices else (given,))
        for cell, value, given in zip(instance.board.cells, state, instance.start, strict=True)
    )
