"""String rewriting: the first substitution that fits is made, until none does."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Literal

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell
from tutor.games.execution.strings import padded
from tutor.games.execution.writing import rules_of, written_values
from tutor.games.game import Execution, Step

LETTERS = ("A", "B", "C")
LONGEST = 8
Where = Literal["anywhere", "start", "end"]


@dataclass(frozen=True)
class Substitution:
    old: str
    new: str
    where: Where = "anywhere"

    def position(self, text: str) -> int | None:
        """The leftmost at which it fits."""
        at = {"anywhere": text.find(self.old), "start": 0, "end": len(text) - len(self.old)}[self.where]
        return at if at >= 0 and text.startswith(self.old, at) else None


@dataclass(frozen=True)
class Rewrite:
    number: int  # of the substitution, from 1
    at: int
    before: str
    after: str


def rewrites(text: str, substitutions: Sequence[Substitution]) -> Iterator[Rewrite]:
    """It may never end."""
    while True:
        for number, one in enumerate(substitutions, 1):
            if (at := one.position(text)) is not None:
                after = text[:at] + one.new + text[at + len(one.old) :]
                yield Rewrite(number, at, text, after)
                text = after
                break
        else:
            return


# The length of what each substitution puts in and where it applies, the steps, and the rules.
_LEVELS: tuple[tuple[tuple[tuple[int, Where], ...], int, tuple[str, ...]], ...] = (
    (((1, "anywhere"),), 2, ("one", "leftmost")),
    (((1, "anywhere"), (2, "anywhere")), 3, ("first", "leftmost")),
    (((0, "anywhere"), (2, "anywhere"), (3, "anywhere")), 5, ("first", "leftmost", "delete")),
    (
        ((0, "anywhere"), (2, "anywhere"), (3, "start"), (1, "end")),
        6,
        ("first", "leftmost", "delete", "ends"),
    ),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    kinds, count, rules = _LEVELS[level]
    text, substitutions, made = _draw(kinds, count, rng)
    clues = tuple(
        say(
            f"execution.rewriting.{'replace' if one.new else 'delete'}.{one.where}",
            number=number,
            **vars(one),
        )
        for number, one in enumerate(substitutions, 1)
    )
    steps = tuple(_step(one, substitutions[one.number - 1], say) for one in made)
    problem = [*clues, say("execution.rewriting.start", text=text)]
    return Execution(
        rules_of("rewriting", rules, say),
        clues,
        Board("tokens", (Cell(LETTERS),) * LONGEST, is_text=True),
        padded(text, LONGEST),
        written_values("rewriting", problem, [one.after for one in made], say),
        steps,
        rewritten=True,
    )


def _draw(
    kinds: Sequence[tuple[int, Where]], count: int, rng: Random
) -> tuple[str, list[Substitution], list[Rewrite]]:
    """One that uses every substitution, and stops by itself."""

    def word(length: int) -> str:
        return "".join(rng.choices(LETTERS, k=length))

    while True:
        olds = rng.sample([first + second for first in LETTERS for second in LETTERS], len(kinds))
        substitutions = [
            Substitution(old, word(length), where) for old, (length, where) in zip(olds, kinds, strict=True)
        ]
        rng.shuffle(substitutions)
        for _ in range(10):
            text = word(rng.randint(6, 7))
            made = list(islice(rewrites(text, substitutions), count + 1))
            if (
                len(made) == count
                and len({one.number for one in made}) == len(kinds)
                and all(0 < len(one.after) <= LONGEST for one in made)
            ):
                return text, substitutions, made


def _step(made: Rewrite, used: Substitution, say: Messages) -> Step:
    rule = [say("execution.rewriting.skipped", count=made.number - 1)] if made.number > 1 else []
    effect = "execution.rewriting.replaced" if used.new else "execution.rewriting.deleted"
    rule.append(say(effect, position=made.at + 1, **vars(made), **vars(used)))
    hint = " ".join(rule)
    rule.append(say("execution.rewriting.gives", before=made.before, after=made.after))
    return Step(say("execution.rewriting.move"), padded(made.after, LONGEST), " ".join(rule), hint=hint)
