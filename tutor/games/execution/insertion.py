"""Letters are slipped into a string wherever a command finds its pattern."""

from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Cell
from tutor.games.execution.strings import string_game
from tutor.games.game import Execution, Step

LETTERS = "ABC"
LONGEST = 12


@dataclass(frozen=True)
class Insertion:
    kind: str  # "after", "before", "last" or "twins"
    pattern: str
    new: str

    def gaps(self, text: str) -> list[int]:
        """Each as the number of letters before it."""
        if self.kind == "twins":
            return [at for at in range(1, len(text)) if text[at - 1] == text[at]]
        starts = [at for at in range(len(text)) if text.startswith(self.pattern, at)]
        ends = [at + len(self.pattern) for at in starts]
        return {"before": starts, "after": ends, "last": ends[-1:]}[self.kind]

    def applied(self, text: str, marks: str = "{}") -> str:
        for gap in reversed(self.gaps(text)):
            text = text[:gap] + marks.format(self.new) + text[gap:]
        return text


# Each command's kind and the length of its pattern, and the rules.
_LEVELS = (
    ((("after", 1),), ("every",)),
    ((("before", 1), ("after", 2)), ("every", "pairs")),
    ((("after", 2), ("before", 2), ("twins", 0)), ("every", "pairs", "twins")),
    ((("after", 2), ("before", 2), ("twins", 0), ("last", 1)), ("every", "pairs", "twins", "last")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    kinds, rules = _LEVELS[level]
    while True:
        start = text = "".join(rng.choices(LETTERS, k=5))
        made = []
        for kind, length in rng.sample(kinds, len(kinds)):
            one = Insertion(kind, "".join(rng.sample(LETTERS, length)), rng.choice(LETTERS))
            made.append((one, text))
            text = one.applied(text)
        if len(start) + len(kinds) < len(text) <= LONGEST and all(one.gaps(its) for one, its in made):
            break
    steps = [_step(one, before, say) for one, before in made]
    return string_game("insertion", rules, start, steps, (Cell(tuple(LETTERS)),) * LONGEST, say)


def _step(one: Insertion, before: str, say: Messages) -> Step:
    rule = say(
        "execution.insertion.done",
        count=len(one.gaps(before)),
        before=before,
        marked=one.applied(before, "({})"),
    )
    move = say(f"execution.insertion.move.{one.kind}", **vars(one))
    hint = say("execution.insertion.hint", count=len(one.gaps(before)), before=before)
    return Step(move, tuple(one.applied(before)), rule, hint=hint)
