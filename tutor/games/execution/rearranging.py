"""The digits of a number change places, by their positions or by their values."""

from collections.abc import Callable
from random import Random

from tutor.base.messages import Messages
from tutor.games.board import Cell
from tutor.games.execution.strings import begun, string_game, with_positions
from tutor.games.game import Execution, Step

DIGITS = "123456789"

# Each takes the digits, which all differ, and two positions from 0 that it may have no use for.
SHUFFLES: dict[str, Callable[[str, int, int], str]] = {
    "reverse": lambda text, a, b: text[::-1],
    "rotate": lambda text, a, b: text[-1] + text[:-1],
    "swap": lambda text, a, b: text[:a] + text[b] + text[a + 1 : b] + text[a] + text[b + 1 :],
    "stretch": lambda text, a, b: text[:a] + text[a : b + 1][::-1] + text[b + 1 :],
    "evens": lambda text, a, b: "".join(sorted(text, key=lambda digit: int(digit) % 2)),
    "largest": lambda text, a, b: max(text) + text.replace(max(text), ""),
    "deal": lambda text, a, b: text[::2] + text[1::2],
    "sort": lambda text, a, b: text[:a] + "".join(sorted(text[a : b + 1])) + text[b + 1 :],
}
_WHOLE, _PART, _VALUE = ("reverse", "rotate"), ("swap", "stretch"), ("evens", "largest")
# The digits, what each step is drawn from, and the rules.
_LEVELS = (
    (4, (_WHOLE,), ("same",)),
    (5, (_PART, _WHOLE), ("same", "positions")),
    (6, (_PART, _VALUE, _WHOLE), ("same", "positions", "stable")),
    (7, (_VALUE, ("deal",), _PART, ("sort",), _WHOLE), ("same", "positions", "stable", "odd")),
)


def generate(level: int, rng: Random, say: Messages) -> Execution:
    length, kinds, rules = _LEVELS[level]
    while True:
        texts, moves = ["".join(rng.sample(DIGITS, length))], []
        for names in kinds:
            name, first = rng.choice(names), rng.randrange(length - 2)
            last = rng.randrange(first + 2, length)
            moves.append(say(f"execution.rearranging.move.{name}", first=first + 1, last=last + 1))
            texts.append(SHUFFLES[name](texts[-1], first, last))
        if len(set(texts)) == len(texts):
            break
    steps = [_step(*parts, say) for parts in zip(moves, texts, texts[1:], strict=False)]
    cells = with_positions([Cell(tuple(sorted(texts[0])))] * length, say)
    return string_game("rearranging", rules, texts[0], steps, cells, say)


def _step(move: str, before: str, after: str, say: Messages) -> Step:
    reasons = {
        at: say(f"execution.rearranging.{'stays' if source == at else 'moved'}", position=source + 1)
        for at, source in enumerate(map(before.index, after))
    }
    rule = say("execution.becomes", before=before, after=after)
    hint = begun(reasons, [at for at in reasons if before[at] != after[at]][:1], say)
    return Step(move, tuple(after), rule, reasons, hint=hint)
