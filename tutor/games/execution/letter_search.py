"""A circle hops along a row of letters, each time to the one that a command describes."""

from dataclasses import dataclass
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell, Symbol
from tutor.games.execution.strings import with_positions
from tutor.games.execution.writing import all_of, numbered, rules_of, written_values
from tutor.games.game import Execution, Step
from tutor.games.rings import RING, circled, ring_symbols

LETTERS = "ABCD"


@dataclass(frozen=True)
class Search:
    wanted: str  # a letter; or, beside the circled one, "same" or "later"
    direction: str
    count: int

    def hits(self, row: str, start: int, *, wraps: bool) -> list[int]:
        """The letters that fit, as they are met, up to the one that is wanted."""
        step = 1 if self.direction == "right" else -1
        way = (start + step * distance for distance in range(1, len(row)))
        met = (at % len(row) for at in way if wraps or 0 <= at < len(row))
        return [at for at in met if self._fits(row[at], row[start])][: self.count]

    def _fits(self, letter: str, circled: str) -> bool:
        return {"same": letter == circled, "later": letter > circled}.get(self.wanted, letter == self.wanted)


Hop = tuple[Search, int, list[int]]  # with where it starts, and its hits

# The length of the row, how far each command counts, what some of them look for, and the rules.
_LEVELS = (
    (8, (1, 1), (), ("circle",)),
    (10, (1, 2, 2), (), ("circle", "count")),
    (10, (1, 2, 2, 3), (), ("circle", "count", "wrap")),
    (10, (1, 1, 2, 2, 2, 3), ("same", "later", "same"), ("circle", "count", "wrap", "compare")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    length, counts, relative, rules = _LEVELS[level]
    while True:
        row, start = "".join(rng.choices(LETTERS, k=length)), rng.randrange(length)
        wanted = rng.sample([*relative, *rng.choices(LETTERS, k=len(counts) - len(relative))], len(counts))
        searches = [
            Search(one, rng.choice(("left", "right")), count)
            for one, count in zip(wanted, counts, strict=True)
        ]
        hops = _hops(row, start, searches, wraps="wrap" in rules)
        if hops and any(map(_wraps, hops)) == ("wrap" in rules):
            break
    steps = tuple(_step(row, hop, say) for hop in hops)
    problem = [
        say("execution.letter-search.start", text=" ".join(row), position=start + 1),
        *numbered(step.move for step in steps),
    ]
    cells = with_positions((Cell((RING,), ground=Symbol(letter)) for letter in row), say)
    return Execution(
        rules_of("letter-search", rules, say),
        (),
        Board("tokens", cells, symbols=ring_symbols(say)),
        circled([start], length),
        written_values("letter-search", problem, [str(hits[-1] + 1) for *_, hits in hops], say),
        steps,
        rewritten=True,
    )


def _hops(row: str, at: int, searches: list[Search], *, wraps: bool) -> list[Hop]:
    """None at all if a command finds nothing."""
    hops = []
    for search in searches:
        hits = search.hits(row, at, wraps=wraps)
        if len(hits) < search.count:
            return []
        hops.append((search, at, hits))
        at = hits[-1]
    return hops


def _wraps(hop: Hop) -> bool:
    search, start, hits = hop
    return (hits[-1] > start) != (search.direction == "right")


def _step(row: str, hop: Hop, say: Messages) -> Step:
    search, start, hits = hop
    move = say(
        f"execution.letter-search.move.{'letter' if search.wanted in LETTERS else search.wanted}",
        letter=search.wanted,
        nth=say(f"execution.letter-search.nth.{search.count}"),
        towards=say(f"execution.towards.{search.direction}"),
    )
    rule = [say("execution.letter-search.from", letter=row[start], position=start + 1)]
    rule += [say("execution.letter-search.wraps")] * _wraps(hop)
    if passed := [at + 1 for at in hits[:-1]]:
        rule.append(say("execution.letter-search.passes", count=len(passed), positions=all_of(passed, say)))
    hint = " ".join([rule[0], say("execution.letter-search.hint"), *rule[1:]])
    rule.append(say("execution.letter-search.stops", letter=row[hits[-1]], position=hits[-1] + 1))
    return Step(move, circled(hits[-1:], len(row)), " ".join(rule), hint=hint)
