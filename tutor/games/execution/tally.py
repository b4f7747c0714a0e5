"""A row of letters is read run by run, and each run changes a score."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Board, Cell
from tutor.games.execution.strings import with_positions
from tutor.games.execution.writing import rules_of, written_values
from tutor.games.game import Execution, Exhibit, Step

LETTERS = "ABC"
LONGEST = 13

Run = tuple[str, int]  # a letter, and how many times it comes
Award = tuple[str, int]  # a rule, and the points that it gives

# The runs, and the rules besides the first two. An instance meets each of them.
_LEVELS = (
    (3, ("pair", "alone")),
    (4, ("pair", "alone", "long")),
    (5, ("pair", "penalty", "long")),
    (7, ("pair", "penalty", "long", "longer")),
)


def awards(runs: Sequence[Run], values: Mapping[str, int], rules: Sequence[str]) -> Iterator[list[Award]]:
    for at, (letter, length) in enumerate(runs):
        if length == 1:
            its = [("penalty", -1) if "penalty" in rules else ("alone", 0)]
        elif length > 2 and "long" in rules:
            its = [("long", 2 * values[letter])]
        else:
            its = [("pair", values[letter])]
        yield its + [("longer", 1)] * ("longer" in rules and at > 0 and length > runs[at - 1][1])


def generate(level: int, rng: Random, say: Messages) -> Execution:
    count, rules = _LEVELS[level]
    values = dict(zip(LETTERS, rng.sample(range(2, 6), len(LETTERS)), strict=True))
    while True:
        row = "".join(rng.choice(LETTERS) * rng.choice((1, 1, 2, 2, 3)) for _ in range(count))
        runs = [(letter, len(list(its))) for letter, its in groupby(row)]
        given = list(awards(runs, values, rules))
        totals = list(accumulate(sum(points for _, points in its) for its in given))
        met = {rule for its in given for rule, _ in its}
        if len(runs) == count and len(row) <= LONGEST and met == set(rules) and min(totals) > 0:
            break
    starts = accumulate((length for _, length in runs), initial=0)
    steps = tuple(_step(*parts, say) for parts in zip(runs, given, totals, starts, strict=False))
    clue = say("execution.tally.values", values=", ".join(f"{one} = {values[one]}" for one in LETTERS))
    score = say("execution.tally.score")
    return Execution(
        rules_of("tally", ("runs", "read", *rules), say),
        (clue,),
        Board("numbers", (Cell(about=score),)),
        ("0",),
        written_values("tally", [clue, say("execution.tally.start", text=row)], [*map(str, totals)], say),
        steps,
        rewritten=True,
        exhibit=Exhibit(
            say("execution.tally.row"),
            Board("tokens", with_positions([Cell()] * len(row), say), is_text=True),
            tuple(row),
        ),
    )


def _step(run: Run, given: list[Award], total: int, start: int, say: Messages) -> Step:
    letter, length = run
    rule = [
        say("execution.tally.run", run=letter * length),
        *(say(f"execution.tally.gives.{name}", points=points) for name, points in given),
        say("execution.tally.total", total=total),
    ]
    move = say("execution.tally.move", position=start + 1)
    return Step(move, (str(total),), " ".join(rule), shown=(start,), hint=" ".join(rule[:-1]))
