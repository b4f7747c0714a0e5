"""A multiple-choice problem, stated in formulas."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from tutor.logic.formula import Formula
from tutor.logic.names import name_key
from tutor.logic.parser import parse
from tutor.logic.printer import show

Ask = Literal["follows", "not-follows", "possible", "impossible", "negation", "equivalent", "missing-premise"]
ASKS: tuple[Ask, ...] = get_args(Ask)
ASKS_WITH_STATEMENT: tuple[Ask, ...] = ("negation", "equivalent", "missing-premise")
ASKS_WITH_POSSIBLY: tuple[Ask, ...] = ("follows", "not-follows")

_NONE = "none"
_POSSIBLY = re.compile(r"\s*(?:[◇◊⋄]|possibly\s|(?i:possibly)\s+(?=[\w¬∀∃]))")


@dataclass(frozen=True)
class Claim:
    formula: Formula
    possibly: bool = False  # "might be": it counts as following when it is true in some scenario


Choice = Claim | None  # None is "none of the others"


@dataclass(frozen=True)
class Problem:
    premises: tuple[Formula, ...]
    ask: Ask
    options: tuple[Choice, ...]
    statement: Formula | None = None

    @property
    def formulas(self) -> tuple[Formula, ...]:
        """The premises, the statement and the options, in that order."""
        statement = () if self.statement is None else (self.statement,)
        return (*self.premises, *statement, *(claim.formula for claim in self.options if claim))


def parse_choice(text: str, read: Callable[[str], Formula] = parse) -> Choice:
    if name_key(text.strip()) == _NONE:
        return None
    if prefix := _POSSIBLY.match(text):
        # Blanks stand in for the prefix, so that an error gives the column in the whole option.
        return Claim(read(" " * prefix.end() + text[prefix.end() :]), possibly=True)
    return Claim(read(text))


def show_choice(choice: Choice) -> str:
    if choice is None:
        return _NONE
    text = show(choice.formula)
    if name_key(text) == _NONE or _POSSIBLY.match(text):  # an atom that happens to be called so
        text = f"({text})"
    return f"◇ {text}" if choice.possibly else text
