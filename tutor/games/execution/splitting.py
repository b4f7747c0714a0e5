"""A string of letters and digits is cut into pieces, by one kind of cut after another."""

from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import EMPTY, Board, Cell, State, Symbol
from tutor.games.execution.writing import numbered, rules_of
from tutor.games.game import Execution, Reference, Step, Written

CUT = "/"
SIGNS = "AABBCC234567"

BETWEEN: dict[str, Callable[[str, str], bool]] = {
    "change": lambda left, right: left.isalpha() and right.isdigit(),
    "twins": lambda left, right: left == right,
    "drop": lambda left, right: (left + right).isdigit() and left > right,
}
# The length of the string, and the kinds of cut.
_LEVELS = (
    (5, ("change",)),
    (6, ("change", "twins")),
    (7, ("change", "twins", "drop")),
    (10, ("change", "twins", "drop", "long")),
)


def cuts_of(kind: str, text: str, made: Collection[int]) -> set[int]:
    """Each as the number of signs before it."""
    if kind == "long":
        return {start + 2 for start, end in pairwise([0, *sorted(made), len(text)]) if end - start > 2}
    return {at for at in range(1, len(text)) if BETWEEN[kind](text[at - 1], text[at])}


def generate(level: int, rng: Random, say: Messages) -> Execution:
    length, kinds = _LEVELS[level]
    while True:
        text, order = "".join(rng.choices(SIGNS, k=length)), rng.sample(kinds, len(kinds))
        if order[0] == "long":  # it needs pieces to look at
            order.reverse()
        stages: list[set[int]] = [set()]
        for kind in order:
            stages.append(stages[-1] | cuts_of(kind, text, stages[-1]))
        if all(old < new for old, new in pairwise(stages)) and len(kinds) < len(stages[-1]) < length - 1:
            break
    steps = tuple(_step(kind, text, *cuts, say) for kind, cuts in zip(order, pairwise(stages), strict=True))
    process = tuple("".join(step.state) for step in steps)
    problem = [say("execution.splitting.start", text=text), *numbered(step.move for step in steps)]
    reference = Reference(tuple(process[-1].split(CUT)), process)
    symbols = {
        CUT: Symbol(say("execution.splitting.cut"), "cut"),
        EMPTY: Symbol(say("execution.splitting.no_cut")),
    }
    return Execution(
        rules_of("splitting", ("cuts", *kinds), say),
        (),
        Board("tokens", tuple(_cells(text, say)), symbols=symbols),
        _tokens(text, ()),
        Written("\n".join(problem), say("execution.splitting.output"), (reference,)),
        steps,
        shows_before=False,
    )


def _tokens(text: str, cuts: Collection[int]) -> State:
    return tuple(token for at, sign in enumerate(text) for token in (CUT if at in cuts else EMPTY, sign))[1:]


def _cells(text: str, say: Messages) -> Iterator[Cell]:
    for at, sign in enumerate(text):
        if at:
            yield Cell((CUT,), about=say("execution.splitting.gap", number=at, left=text[at - 1], right=sign))
        yield Cell(about=say("games.position", number=at + 1))


def _step(kind: str, text: str, before: set[int], after: set[int], say: Messages) -> Step:
    state, name = _tokens(text, after), say(f"execution.splitting.name.{kind}")
    reasons = {}
    for at in range(1, len(text)):
        reason = "earlier" if at in before else kind if at in after else "none"
        reasons[2 * at - 1] = say(f"execution.splitting.why.{reason}", name=name)
    rule = say("execution.splitting.done", count=len(after - before), pieces="".join(state))
    hint = [
        say(f"execution.splitting.rule.{kind}"),
        say("execution.splitting.hint", count=len(after - before)),
    ]
    return Step(say("execution.splitting.move", name=name), state, rule, reasons, hint=" ".join(hint))
