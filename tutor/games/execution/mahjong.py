"""Numbered tiles are drawn one by one, and three that make a set leave the hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Cell
from tutor.games.execution.strings import string_game
from tutor.games.game import Execution, Step

TILES = "123456789"
COPIES = 4
LONGEST = 10


@dataclass(frozen=True)
class Turn:
    drawn: str
    outcome: str  # the rule that applied
    gone: str  # the tiles that were laid down or thrown away
    hand: str  # after it


def turn(hand: str, drawn: str, rules: Sequence[str]) -> Turn:
    held = Counter(hand + drawn)
    ring = TILES + TILES[:2] if "wrap" in rules else TILES
    runs = [ring[at : at + 3] for at in range(len(ring) - 2) if "run" in rules]
    runs = sorted((run for run in runs if drawn in run), key=lambda run: -run.index(drawn))
    if gone := next((tiles for tiles in (drawn * 3, *runs) if Counter(tiles) <= held), ""):
        outcome = "triple" if gone == drawn * 3 else "run" if gone in TILES else "wrap"
    else:
        outcome, gone = ("discard", hand[0]) if "discard" in rules else ("keep", "")
    return Turn(drawn, outcome, gone, "".join(sorted((held - Counter(gone)).elements())))


# The tiles in hand, the draws, and the rules. An instance meets each of them.
_LEVELS = (
    (5, 2, ("triple", "keep")),
    (7, 3, ("triple", "run", "keep")),
    (8, 4, ("triple", "run", "discard")),
    (10, 6, ("triple", "run", "wrap", "discard")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    held, draws, rules = _LEVELS[level]
    while True:
        wall = rng.sample(TILES * COPIES, held + draws)
        start = hand = "".join(sorted(wall[:held]))
        turns = []
        for drawn in wall[held:]:
            turns.append(turn(hand, drawn, rules))
            if not (hand := turns[-1].hand):
                break
        if hand and {one.outcome for one in turns} == set(rules):
            break
    steps = [_step(one, say) for one in turns]
    ordered = ("hand", *rules[:-1], *(["choice"] if "run" in rules else []), rules[-1])
    return string_game("mahjong", ordered, start, steps, (Cell(tuple(TILES)),) * min(held + 2, LONGEST), say)


def _step(one: Turn, say: Messages) -> Step:
    done = say(f"execution.mahjong.done.{one.outcome}", gone=" ".join(one.gone))
    rule = f"{done} {say('execution.mahjong.left', hand=' '.join(one.hand))}"
    return Step(say("execution.mahjong.move", tile=one.drawn), tuple(one.hand), rule, hint=done)
