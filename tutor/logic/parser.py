"""Reads the formula language, in symbols or in ASCII.

This is a precedence parser rather than a lark grammar because importing lark and building its tables
takes longer than generating a question, and its parsing would be most of the time of `tutor solve`.
"""

import re
import unicodedata
from functools import lru_cache

from tutor.errors import FaultyInput, TutorError
from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Implies, Not, Or, Xor

MAX_LENGTH = 20_000
MAX_NESTING = 100
MAX_QUANTIFIER_NESTING = 20
MAX_ARITY = 20

# A name may hold a hyphen, but not the one that starts "->".
_TOKEN = re.compile(r"(?P<name>[^\W_](?:[\w’'.\u0300-\u036f]|-(?!>))*)|<->|->|!=|\S")
_SPELLINGS = {
    "not": "¬",
    "forall": "∀",
    "exists": "∃",
    "and": "∧",
    "or": "∨",
    "xor": "⊕",
    "->": "→",
    "<->": "↔",
    "⟷": "↔",
    "!=": "≠",
}
_BINDING = {"↔": 1, "→": 2, "∨": 3, "⊕": 3, "∧": 4}
_NAME, _END = "name", "end"


class FormulaError(FaultyInput):
    """A fault at a column of a formula, counted from 1."""

    def __init__(self, key: str, /, column: int, **values: object) -> None:
        super().__init__(key, column=column, **values)
        self.column = column


@lru_cache(maxsize=1024)
def parse(text: str) -> Formula:
    if len(text) > MAX_LENGTH:
        raise FormulaError("logic.too_long", MAX_LENGTH + 1, limit=MAX_LENGTH)
    return _Parser(text).whole()


class _Parser:
    """Each rule returns a formula and its height, since a chain of ⊕ is deep without any bracket."""

    def __init__(self, text: str) -> None:
        self._tokens = [
            (_SPELLINGS.get(found[0]) or found.lastgroup or found[0], found[0], found.start() + 1)
            for found in _TOKEN.finditer(text)
        ]
        self._tokens.append((_END, "", len(text.rstrip()) + 1))
        self._position = 0
        self._kind, self._text, self._column = self._tokens[0]
        self._open_quantifiers = 0

    def whole(self) -> Formula:
        formula, _ = self._connectives(1, 0)
        if self._kind != _END:
            raise self._expected("connective")
        return formula

    def _connectives(self, weakest: int, nesting: int) -> tuple[Formula, int]:
        left, height = self._operand(nesting)
        while (binding := _BINDING.get(symbol := self._kind, 0)) >= weakest:
            parts = [left]
            if symbol in "∧∨":
                while self._accept(symbol):
                    part, part_height = self._connectives(binding + 1, nesting)
                    parts.append(part)
                    height = max(height, part_height)
                left = And(tuple(parts)) if symbol == "∧" else Or(tuple(parts))
            else:
                self._advance()
                right, right_height = self._connectives(binding + (symbol == "⊕"), nesting + 1)
                height = max(height, right_height)
                left = (Xor if symbol == "⊕" else Implies if symbol == "→" else Iff)(left, right)
            height = self._within_nesting(height + 1)
        return left, height

    def _operand(self, nesting: int) -> tuple[Formula, int]:
        self._within_nesting(nesting)
        if self._kind == _NAME:
            return self._atom(), 0
        if self._accept("¬"):
            body, height = self._operand(nesting + 1)
            return Not(body), self._within_nesting(height + 1)
        if self._accept("("):
            inner = self._connectives(1, nesting + 1)
            if not self._accept(")"):
                raise self._expected("closing_bracket")
            return inner
        if self._kind in ("∀", "∃"):
            return self._quantified(nesting)
        raise self._expected("formula")

    def _quantified(self, nesting: int) -> tuple[Formula, int]:
        if self._open_quantifiers == MAX_QUANTIFIER_NESTING:
            raise FormulaError("logic.too_many_quantifiers", self._column, limit=MAX_QUANTIFIER_NESTING)
        quantifier = ForAll if self._kind == "∀" else Exists
        self._advance()
        self._refuse_dot()
        variable = self._name("variable")
        if self._kind == ".":
            self._refuse_dot()
        self._open_quantifiers += 1
        body, height = self._operand(nesting + 1)
        self._open_quantifiers -= 1
        return quantifier(variable, body), self._within_nesting(height + 1)

    def _atom(self) -> Formula:
        name = self._name("name")
        if self._accept("="):
            return Equal(name, self._name("name"))
        if self._accept("≠"):
            return Not(Equal(name, self._name("name")))
        if not self._accept("("):
            return Atom(name)
        terms = [self._name("name")]
        while self._accept(","):
            if len(terms) == MAX_ARITY:
                raise FormulaError("logic.too_many_terms", self._column, limit=MAX_ARITY)
            terms.append(self._name("name"))
        if not self._accept(")"):
            raise self._expected("comma")
        return Atom(name, tuple(terms))

    def _name(self, role: str) -> str:
        if self._kind != _NAME:
            raise self._expected(role)
        # An accent typed as a combining mark must not make a second name.
        name = unicodedata.normalize("NFC", self._text)
        self._advance()
        return name

    def _accept(self, kind: str) -> bool:
        if self._kind != kind:
            return False
        self._advance()
        return True

    def _advance(self) -> None:
        self._position += 1
        self._kind, self._text, self._column = self._tokens[self._position]

    def _refuse_dot(self) -> None:
        if "." in self._text:
            raise FormulaError("logic.dotted_variable", self._column + self._text.index("."))

    def _within_nesting(self, depth: int) -> int:
        if depth > MAX_NESTING:
            raise FormulaError("logic.too_deep", self._column, limit=MAX_NESTING)
        return depth

    def _expected(self, what: str) -> FormulaError:
        expected = TutorError(f"logic.expected.{what}")
        if self._kind == _END:
            return FormulaError("logic.ends_early", self._column, expected=expected)
        found = self._text[:40] if self._text.isprintable() else f"U+{ord(self._text[0]):04X}"
        return FormulaError("logic.unexpected", self._column, expected=expected, found=found)
