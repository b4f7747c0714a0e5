"""Ciphers: a word goes through shifts and rearrangements, one after another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from string import ascii_uppercase as ALPHABET

from tutor.base.messages import Messages
from tutor.games.board import Cell
from tutor.games.execution.strings import begun, string_game
from tutor.games.game import Execution, Step

# Spelt alike in Italian and in English, so that the language changes only the wording.
WORDS = (
    "TAXI", "ZERO", "IDEA", "AREA", "LAVA", "PUMA", "QUIZ", "JAZZ", "GOLF", "KIWI", "FILM", "YOGA",
    "BOOM", "CLUB", "FOLK", "GONG", "LAMA", "ROCK", "STAR", "SLOT", "SURF", "TEST", "TRAM", "TRIO",
    "RADIO", "ZEBRA", "OPERA", "PIZZA", "ROBOT", "ALBUM", "COBRA", "PANDA", "KOALA", "HOTEL", "TANGO",
    "SAFARI", "TENNIS", "CINEMA", "BANANA", "MIMOSA", "TUNNEL", "CACTUS", "PUZZLE", "POSTER", "TUNDRA",
)  # fmt: skip


@dataclass(frozen=True)
class Operation:
    name: str
    key: tuple[int, ...] = ()  # the shifts, taken in turn

    def sources(self, length: int) -> list[int]:
        """For each position, the one that its letter comes from."""
        positions = list(range(length))
        return {
            "reverse": positions[::-1],
            "rotate": positions[1:] + positions[:1],
            "pairs": [min(at ^ 1, length - 1) for at in positions],
        }.get(self.name, positions)

    def applied(self, word: str) -> str:
        places = (ALPHABET.index(word[at]) for at in self.sources(len(word)))
        if self.name == "mirror":
            return "".join(ALPHABET[-1 - one] for one in places)
        shifted = zip(places, cycle(self.key or (0,)))
        return "".join(ALPHABET[(one + shift) % len(ALPHABET)] for one, shift in shifted)


_MOVING = ("reverse", "rotate", "pairs")
# The length of the word, the operations that each step is drawn from, and the rules.
_LEVELS = (
    (4, (("forward",),), ("alphabet",)),
    (5, (("forward", "back"), _MOVING), ("alphabet", "order")),
    (5, (("alternate",), _MOVING, ("back",)), ("alphabet", "order", "positions")),
    (
        6,
        (("key",), _MOVING, ("mirror",), ("alternate",), _MOVING),
        ("alphabet", "order", "positions", "mirror"),
    ),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    length, kinds, rules = _LEVELS[level]
    word = text = rng.choice([one for one in WORDS if len(one) == length])
    steps = []
    for names in kinds:
        operation = _operation(rng.choice(names), rng)
        steps.append(_step(operation, text, say))
        text = operation.applied(text)
    return string_game("cipher", rules, word, steps, (Cell(tuple(ALPHABET)),) * length, say)


def _operation(name: str, rng: Random) -> Operation:
    first, second, third = rng.sample(range(1, 5), 3)
    keys = {
        "forward": (first,),
        "back": (-first,),
        "alternate": (first, -second),
        "key": (first, second, third),
    }
    return Operation(name, keys.get(name, ()))


def _step(operation: Operation, before: str, say: Messages) -> Step:
    after, sizes = operation.applied(before), [abs(shift) for shift in operation.key] or [0]
    move = say(
        f"execution.cipher.move.{operation.name}",
        count=sizes[0],
        second=sizes[-1],
        key=", ".join(map(str, sizes)),
    )
    reasons = dict(enumerate(_reasons(operation, before, after, say)))
    rule = say("execution.becomes", before=before, after=after)
    hint = begun(reasons, range(2), say)
    return Step(move, tuple(after), rule, reasons, hint=hint)


def _reasons(operation: Operation, before: str, after: str, say: Messages) -> Sequence[str]:
    if operation.name in _MOVING:
        return [
            say("execution.cipher.stays" if source == at else "execution.cipher.moved", position=source + 1)
            for at, source in enumerate(operation.sources(len(before)))
        ]
    if operation.name == "mirror":
        return [
            say("execution.cipher.mirrored", old=old, new=new) for old, new in zip(before, after, strict=True)
        ]
    return [
        say(f"execution.cipher.{'ahead' if shift > 0 else 'behind'}", count=abs(shift), old=old, new=new)
        for old, new, shift in zip(before, after, cycle(operation.key))
    ]
