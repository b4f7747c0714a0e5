"""Reads the problems of `tutor solve`: one JSON object a line."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from math import isfinite
from typing import TypeVar

from tutor.base.errors import FaultyInput
from tutor.logic.formula import Formula
from tutor.logic.parser import FormulaError
from tutor.logic.problem import ASKS, ASKS_WITH_POSSIBLY, ASKS_WITH_STATEMENT, Problem, parse_choice
from tutor.logic.spellings import Spellings

MAX_FILE_BYTES = 200 * 2**20
MAX_LINE_LENGTH = 1_000_000
MAX_FORMULAS = 5_000
MAX_JSON_NESTING = 100

_QUOTED_LENGTH = 200
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]')
_Parsed = TypeVar("_Parsed")


@dataclass(frozen=True)
class Argument:
    premises: tuple[Formula, ...]
    conclusion: Formula

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return (*self.premises, self.conclusion)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. `str.splitlines` would also split at U+2028, which JSON text may hold."""
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        line = line.lstrip("\ufeff")  # files that were joined keep their byte-order marks
        if line and not line.isspace():
            yield number, line


def read_record(line: str, max_length: int = MAX_LINE_LENGTH) -> dict[str, object]:
    if len(line) > max_length:
        raise FaultyInput("logic.line_too_long", limit=max_length)
    _refuse_deep_nesting(line)
    try:
        record = _DECODER.decode(line)
    except json.JSONDecodeError as fault:
        raise FaultyInput("logic.not_json", column=fault.colno) from None
    except ValueError:  # an integer of thousands of digits
        raise FaultyInput("logic.number_too_long") from None
    if not isinstance(record, dict):
        raise FaultyInput("logic.not_an_object")
    return record


def read_problem(record: Mapping[str, object]) -> Argument | Problem:
    read = Spellings().formula
    premises = _each(record, "premises", read)
    if record.get("ask") is None:
        if record.get("conclusion") is None:
            raise FaultyInput("logic.nothing_asked")
        return Argument(premises, _parsed(record["conclusion"], "conclusion", read))
    ask = next((known for known in ASKS if known == record["ask"]), None)
    if ask is None:
        raise FaultyInput("logic.unknown_ask", asks=", ".join(ASKS))
    options = _each(record, "options", lambda text: parse_choice(text, read))
    for position, claim in enumerate(options):
        if claim and claim.possibly and ask not in ASKS_WITH_POSSIBLY:
            raise FaultyInput("logic.misplaced_possibly", field=f"options[{position}]", ask=ask)
    statement = _parsed(record.get("statement"), "statement", read) if ask in ASKS_WITH_STATEMENT else None
    return Problem(premises, ask, options, statement)


def _finite_or_text(number: str) -> float | str:
    """An id such as NaN or 1e999 must come out again as valid JSON."""
    return float(number) if isfinite(float(number)) else number


_DECODER = json.JSONDecoder(parse_float=_finite_or_text, parse_constant=str)


def _refuse_deep_nesting(line: str) -> None:
    if line.count("[") + line.count("{") <= MAX_JSON_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(line):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MAX_JSON_NESTING:
            raise FaultyInput("logic.json_too_deep", column=token.start() + 1, limit=MAX_JSON_NESTING)


def _each(record: Mapping[str, object], field: str, read: Callable[[str], _Parsed]) -> tuple[_Parsed, ...]:
    texts = record.get(field)
    if not isinstance(texts, list):
        raise FaultyInput("logic.not_a_list", field=field)
    if len(texts) > MAX_FORMULAS:
        raise FaultyInput("logic.too_many_formulas", field=field, limit=MAX_FORMULAS)
    return tuple([_parsed(text, f"{field}[{position}]", read) for position, text in enumerate(texts)])


def _parsed(text: object, field: str, read: Callable[[str], _Parsed]) -> _Parsed:
    if not isinstance(text, str):
        raise FaultyInput("logic.not_text", field=field)
    try:
        return read(text)
    except FormulaError as fault:
        start = max(0, min(fault.column - _QUOTED_LENGTH // 2, len(text) - _QUOTED_LENGTH))
        end = start + _QUOTED_LENGTH
        quoted = ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
        raise FaultyInput("logic.in_formula", field=field, formula=quoted, fault=fault) from fault
