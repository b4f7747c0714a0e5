"""Arithmetic on a row of tokens: numbers, signs and at most one pair of brackets."""

from collections.abc import Sequence
from dataclasses import dataclass

PLUS, MINUS, TIMES, DIVIDED = SIGNS = ("+", "−", "×", "÷")
_PRECEDENCE = ((TIMES, DIVIDED), (PLUS, MINUS))


@dataclass(frozen=True)
class Operation:
    left: int
    sign: str
    right: int
    result: int


def operations(tokens: Sequence[str]) -> list[Operation] | None:
    """In the order in which they are done, so the last gives the value. None if a division is not exact."""
    done: list[Operation] = []
    if "(" in tokens:
        opens, closes = tokens.index("("), tokens.index(")")
        inside = operations(tokens[opens + 1 : closes])
        if inside is None:
            return None
        done += inside
        tokens = [*tokens[:opens], str(inside[-1].result), *tokens[closes + 1 :]]
    numbers, signs = [int(token) for token in tokens[::2]], list(tokens[1::2])
    for rank in _PRECEDENCE:
        at = 0
        while at < len(signs):
            if signs[at] not in rank:
                at += 1
                continue
            left, sign, right = numbers[at], signs.pop(at), numbers.pop(at + 1)
            result = _result(left, sign, right)
            if result is None:
                return None
            numbers[at] = result
            done.append(Operation(left, sign, right, result))
    return done


def signed(number: int) -> str:
    return str(number).replace("-", MINUS)


def _result(left: int, sign: str, right: int) -> int | None:
    if sign == DIVIDED:
        return left // right if right and left % right == 0 else None
    return left + right if sign == PLUS else left - right if sign == MINUS else left * right
