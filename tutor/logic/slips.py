"""Follows the quantifiers of a formula as it is read, and notes what its writer cannot have meant."""

import re
from dataclasses import dataclass

from tutor.base.errors import FaultyInput
from tutor.logic.names import name_key
from tutor.logic.tokens import Token

_LETTER_AND_TERMS = re.compile(r"([A-Z]\d*)_?([a-z]{1,4})")
# No word has an x after a consonant, so Catx and Rxa are told from Tax and Exam.
_AGAINST_X = re.compile(r"(.*[^aeiouAEIOU_])_?(x[a-z]{0,2})")
_LETTERS_JOINED_BY_V = re.compile(r"[A-Z](?:v[A-Z])+")
_QUOTED_LENGTH = 40


class FormulaError(FaultyInput):
    """A fault at a column of a formula, counted from 1."""

    def __init__(self, key: str, /, column: int, **values: object) -> None:
        super().__init__(key, column=column, **values)
        self.column = column


@dataclass
class _Variable:
    token: Token
    used: bool = False
    suspect: Token | None = None  # a name in its scope that may hide it, as Rax does


class Scopes:
    def __init__(self) -> None:
        self._open: list[_Variable] = []
        self._closed: list[_Variable] = []
        self._free: list[Token] = []
        self._slips: list[FormulaError] = []

    @property
    def depth(self) -> int:
        return len(self._open)

    @property
    def constants(self) -> tuple[str, ...]:
        return tuple(token.text for token in self._free)

    def open(self, variable: Token) -> None:
        self._open.append(_Variable(variable))

    def close(self) -> str:
        self._closed.append(self._open.pop())
        return self._closed[-1].token.text

    def term(self, token: Token) -> str:
        """The name, which if it is a variable is spelt as its quantifier spells it."""
        if variable := self._binding(token.text):
            variable.used = True
            return variable.token.text
        if variable := self._binding(token.text.swapcase()):
            self._note("variable_case", token, variable=variable.token.text)
        self._free.append(token)
        return token.text

    def predicate(self, token: Token, arity: int) -> None:
        name = token.text
        if arity:
            if arity == 1 and name.lower() == "not":
                self._note("not_as_predicate", token)
        elif self._binding(name):
            self._note("variable_as_formula", token)
        elif _LETTERS_JOINED_BY_V.fullmatch(name):
            self._note("joined_or", token, meant=name.replace("v", " ∨ "))
        elif (found := _LETTER_AND_TERMS.fullmatch(name)) and all(map(self._binding, found[2])):
            self._note_joined(token, found)
        elif (with_x := _AGAINST_X.fullmatch(name)) and self._binding("x"):
            self._note_joined(token, with_x)
        elif found:
            for variable in filter(None, map(self._binding, found[2])):
                variable.suspect = token

    def refuse_slips(self) -> None:
        bound = {name_key(variable.token.text) for variable in self._closed}
        for token in self._free:
            if name_key(token.text) in bound:
                self._note("outside_quantifier", token)
        for variable in (one for one in self._closed if not one.used):
            if variable.suspect and (found := _LETTER_AND_TERMS.fullmatch(variable.suspect.text)):
                self._note_joined(variable.suspect, found)
            else:
                self._note("binds_nothing", variable.token)
        if self._slips:
            raise self._slips[0]

    def _binding(self, name: str) -> _Variable | None:
        for variable in reversed(self._open):
            if name_key(variable.token.text) == name_key(name):
                return variable
        return None

    def _note_joined(self, token: Token, found: re.Match[str]) -> None:
        self._note("joined_terms", token, meant=f"{found[1][:_QUOTED_LENGTH]}({', '.join(found[2])})")

    def _note(self, slip: str, token: Token, **values: str) -> None:
        if not self._slips:
            name = token.text[:_QUOTED_LENGTH]
            self._slips.append(FormulaError(f"logic.slip.{slip}", token.column, name=name, **values))
