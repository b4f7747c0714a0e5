"""A tiny text editor obeys commands that add, cut, copy and undo."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Cell
from tutor.games.execution.strings import string_game, with_positions
from tutor.games.game import Execution, Step

LETTERS = "ABCDEFG"
SHORTEST, LONGEST = 3, 10


@dataclass(frozen=True)
class Command:
    name: str
    first: int  # a position, from 1
    last: int
    letters: str

    def piece(self, text: str) -> str:
        return text[self.first - 1 : self.last]

    def applied(self, history: Sequence[str]) -> str:
        """To the last of the texts so far."""
        text = history[-1]
        if self.name == "undo":
            return history[-2]
        return {
            "add": text + self.letters,
            "cut": text[: self.first - 1] + text[self.last :],
            "keep": self.piece(text),
            "put": text[: self.first - 1] + self.letters + text[self.first - 1 :],
            "copy": text + self.piece(text),
        }[self.name]


_LEVELS = (
    ("add", "cut"),
    ("add", "keep", "put"),
    ("cut", "keep", "put", "copy"),
    ("add", "cut", "keep", "put", "copy", "undo"),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    names = _LEVELS[level]
    while not (drawn := _draw(rng.sample(names, len(names)), rng)):
        pass
    commands, texts = drawn
    steps = [_step(*parts, say) for parts in zip(commands, texts, texts[1:], strict=False)]
    cells = with_positions([Cell(tuple(LETTERS))] * LONGEST, say)
    return string_game("editing", ("positions", *names), texts[0], steps, cells, say)


def _draw(names: Sequence[str], rng: Random) -> tuple[list[Command], list[str]] | None:
    if "undo" in (names[0], names[-1]):
        return None
    commands, texts = [], ["".join(rng.sample(LETTERS, 5))]
    for name in names:
        first, last = sorted(rng.sample(range(1, len(texts[-1]) + 1), 2))
        commands.append(Command(name, first, last, "".join(rng.sample(LETTERS, 2))))
        texts.append(commands[-1].applied(texts))
        if texts[-1] == texts[-2] or not SHORTEST <= len(texts[-1]) <= LONGEST:
            return None
    return commands, texts


def _step(command: Command, before: str, after: str, say: Messages) -> Step:
    values = vars(command) | {"piece": command.piece(before), "letter": before[command.first - 1]}
    rule = [
        say(f"execution.editing.done.{command.name}", **values),
        say("execution.becomes", before=before, after=after),
    ]
    return Step(
        say(f"execution.editing.move.{command.name}", **values), tuple(after), " ".join(rule), hint=rule[0]
    )
