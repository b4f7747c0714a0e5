"""An answer and its process in the form in which they are compared, and how a response gives them."""

import json
import re
from dataclasses import dataclass

from tutor.llm.thoughts import without_thoughts

MAX_NESTING = 20

Value = str | tuple["Value", ...]

_FENCE = re.compile(r"`{3,}")
_JSON_TAG = re.compile(r"[ \t]*json[ \t]*(?=[\r\n{\[])", re.IGNORECASE)


@dataclass(frozen=True)
class Solution:
    answer: tuple[Value, ...] | None
    process: tuple[Value, ...] | None


def solution_in(data: object) -> Solution:
    """A field that is absent or null is None. Raises `ValueError` for one that is nested too deeply."""
    fields = data if isinstance(data, dict) else {}
    return Solution(_as_list(fields.get("answer")), _as_list(fields.get("process")))


def given_solution(response: str) -> Solution | None:
    """None if the response has no JSON that can be parsed, outside the model's thoughts."""
    block = _last_block(without_thoughts(response))
    try:
        # A number keeps its spelling, so that 7 is "7".
        data = json.loads(block, parse_int=str, parse_float=str, parse_constant=_refuse)
        return solution_in(data)
    except (ValueError, RecursionError):
        return None


def joined(value: Value) -> str:
    return value if isinstance(value, str) else "".join(map(joined, value))


def _last_block(response: str) -> str:
    """The last fenced JSON block, which runs to the end if it is not closed; without one, the whole text."""
    before, *pieces = _FENCE.split(response)
    block, inside = before if not pieces else "", False
    for piece in pieces:
        tag = _JSON_TAG.match(piece)
        # A tagged fence always opens a block: models also quote the fence in their prose.
        inside = bool(tag) or not inside
        if tag and piece[tag.end() :].strip():
            block = piece[tag.end() :]
        elif inside and piece.lstrip().startswith("{"):
            block = piece
    return block


def _as_list(data: object) -> tuple[Value, ...] | None:
    if data is None:
        return None
    value = _comparable(data, 0)
    return (value,) if isinstance(value, str) else value


def _comparable(data: object, depth: int) -> Value:
    if depth > MAX_NESTING:
        raise ValueError("nested too deeply")
    if isinstance(data, dict):
        # The braces keep an object from being equal to a list.
        return ("{", *(_comparable([*pair], depth + 1) for pair in data.items()), "}")
    if isinstance(data, list):
        return tuple(_comparable(item, depth + 1) for item in data)
    return data.strip() if isinstance(data, str) else json.dumps(data)


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not JSON")
