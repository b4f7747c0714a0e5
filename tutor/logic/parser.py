"""Reads the formula language, in symbols, in ASCII, and as textbooks and other tools spell it.

This is a precedence parser rather than a lark grammar because importing lark and building its tables
takes longer than generating a question, and its parsing would be most of the time of `tutor solve`.
"""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from tutor.base.errors import TutorError
from tutor.logic.binders import last_uses, parted
from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Implies, Not, Or, Xor
from tutor.logic.slips import FormulaError, Scopes
from tutor.logic.tokens import CLOSING, END, NAME, QUANTIFIERS, Token, tokens_of

__all__ = ["MAX_LENGTH", "MAX_NESTING", "FormulaError", "parse", "parse_stored", "reading_of"]

MAX_LENGTH = 20_000
MAX_NESTING = 100
MAX_QUANTIFIER_NESTING = 20
MAX_ARITY = 20

_BINDING = {"↔": 1, "→": 2, "∨": 3, "⊕": 3, "∧": 4}
# In any letter case, these are signs where a name cannot stand, and names everywhere else.
_INFIX_WORDS = {"and": "∧", "or": "∨", "v": "∨", "xor": "⊕", "implies": "→", "iff": "↔"}
_PREFIX_WORDS = {"not": "¬", "forall": "∀", "exists": "∃"}
_STARTS = (NAME, "¬", *QUANTIFIERS, *CLOSING)
_USUAL_VARIABLE = re.compile(r"[u-z]\d*")


class Reading(NamedTuple):
    formula: Formula
    predicates: tuple[str, ...]
    things: tuple[str, ...]


def parse(text: str) -> Formula:
    """Of what a person or a model has written. What they cannot have meant is refused."""
    return reading_of(text, False).formula


def parse_stored(text: str) -> Formula:
    """The same reading, of a formula that was accepted when it was stored and so must always open."""
    return reading_of(text, True).formula


@lru_cache(maxsize=1024)
def reading_of(text: str, stored: bool) -> Reading:
    parser = _Parser(text)
    formula = parser.whole()
    if not stored:
        parser.scopes.refuse_slips()
    return Reading(formula, tuple(parser.predicates), parser.scopes.constants)


class _Parser:
    """Each rule returns a formula and its height, since a chain of ⊕ is deep without any bracket."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise FormulaError("logic.too_long", MAX_LENGTH + 1, limit=MAX_LENGTH)
        text = text.rstrip().removesuffix(".").rstrip()  # a full stop may end it
        self._tokens = [*tokens_of(text), Token(END, "", len(text) + 1)]
        self._position = 0
        self._token = self._tokens[0]
        self.scopes = Scopes()
        self.predicates: list[str] = []

    def whole(self) -> Formula:
        formula, _ = self._connectives(1, 0)
        if self._token.kind != END:
            raise self._expected("connective")
        return formula

    def _connectives(self, weakest: int, nesting: int) -> tuple[Formula, int]:
        left, height = self._operand(nesting)
        while (binding := _BINDING.get(symbol := self._infix(), 0)) >= weakest:
            parts = [left]
            if symbol in "∧∨":
                while self._infix() == symbol:
                    self._advance()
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

    def _infix(self) -> str:
        kind, text, _ = self._token
        return _INFIX_WORDS.get(text.lower(), kind) if kind == NAME else kind

    def _prefix(self) -> str:
        kind, text, _ = self._token
        if kind == NAME and (sign := _PREFIX_WORDS.get(text.lower())) and self._operand_follows():
            return sign
        return kind

    def _operand(self, nesting: int) -> tuple[Formula, int]:
        self._within_nesting(nesting)
        kind = self._prefix()
        if kind == NAME:
            return self._atom(), 0
        if kind == "¬":
            self._advance()
            body, height = self._operand(nesting + 1)
            return Not(body), self._within_nesting(height + 1)
        if kind in QUANTIFIERS:
            return self._quantified(self._quantifier(), nesting)
        if kind not in CLOSING:
            raise self._expected("formula")
        if self._brackets_hold_quantifiers():
            return self._quantified(self._bracketed_quantifiers(), nesting)
        self._advance()
        inner = self._connectives(1, nesting + 1)
        self._close(kind, "closing_bracket")
        return inner

    def _quantified(self, signs: list[str], nesting: int) -> tuple[Formula, int]:
        """The scopes of `signs` are open."""
        if self._token.kind in (".", ",", ":"):  # books differ on how far the quantifier then reaches
            raise FormulaError("logic.dotted_variable", self._token.column)
        formula, height = self._operand(nesting + len(signs))
        for sign in reversed(signs):
            formula = (ForAll if sign == "∀" else Exists)(self.scopes.close(), formula)
            formula = Not(formula) if sign == "∄" else formula
        return formula, self._within_nesting(height + len(signs) + signs.count("∄"))

    def _quantifier(self) -> list[str]:
        """Reads one sign with its variables. Gives a sign for each scope that it opens."""
        sign, column, count = self._prefix(), self._token.column, 0
        self._advance()
        while True:
            variables, more = self._variables(column)
            count += variables
            if more or not self._another_variable():
                return [sign, *["∀" if sign == "∀" else "∃"] * (count - 1)]

    def _variables(self, column: int) -> tuple[int, bool]:
        """Opens those in one name. Gives their number, and whether the name goes on into the formula."""
        if "." in self._token.text:
            raise FormulaError("logic.dotted_variable", self._token.column + self._token.text.index("."))
        if self._token.kind != NAME:
            raise self._expected("variable")
        variables, rest = parted(self._token, self._last_uses)
        for variable in variables:
            if self.scopes.depth == MAX_QUANTIFIER_NESTING:
                raise FormulaError("logic.too_many_quantifiers", column, limit=MAX_QUANTIFIER_NESTING)
            self.scopes.open(variable)
        self._tokens[self._position + 1 : self._position + 1] = rest
        self._advance()
        return len(variables), bool(rest)

    def _another_variable(self) -> bool:
        """As in `∀x,y` and `∀x y`. Steps over the comma, also in `∀x, ∃y`."""
        if self._token.kind == ",":
            after = self._tokens[self._position + 1]
            listed = after.kind == NAME and self._is_variable(after)
            if listed or after.kind in QUANTIFIERS:
                self._advance()
            return listed
        return bool(_USUAL_VARIABLE.fullmatch(self._token.text)) and self._operand_follows()

    def _is_variable(self, token: Token) -> bool:
        """Rather than the start of the formula, as in `∀x, P(x)` and `∀x, x = a`."""
        variables, rest = parted(token, self._last_uses)
        if rest:
            return bool(_USUAL_VARIABLE.fullmatch(variables[0].text)) and rest[0].text[0].isupper()
        at = self._position + 2
        return self._tokens[at].kind in (*_STARTS, ",", ":", *CLOSING.values()) and not self._terms_at(at)

    def _brackets_hold_quantifiers(self) -> bool:
        """As in `(∀x)P(x)`, or the older `(x)P(x)`."""
        first = at = self._position + 1
        if _USUAL_VARIABLE.fullmatch(self._tokens[at].text):
            at += 1
        elif self._tokens[at].kind in QUANTIFIERS:
            while self._tokens[at].kind in (NAME, ",", *QUANTIFIERS):
                at += 1
        closed = at > first and self._tokens[at].kind == CLOSING[self._token.kind]
        return closed and self._starts_operand(at + 1)

    def _bracketed_quantifiers(self) -> list[str]:
        opening, column, signs = self._token.kind, self._token.column, []
        self._advance()
        if self._token.kind == NAME:
            signs = ["∀"] * self._variables(column)[0]
        while self._token.kind in QUANTIFIERS:
            signs += self._quantifier()
        self._close(opening, "comma")
        return signs

    def _operand_follows(self) -> bool:
        """Then the name at hand is no atom."""
        return self._starts_operand(self._position + 1) and not self._terms_at(self._position + 1)

    def _starts_operand(self, at: int) -> bool:
        kind, text, _ = self._tokens[at]
        # The word in `(x) AND y` joins two formulas, and the one in `(x) V(x)` starts one.
        joins = kind == NAME and text.lower() in _INFIX_WORDS and not self._terms_at(at + 1)
        return kind in _STARTS and not joins

    def _terms_at(self, at: int) -> bool:
        """Whether a list of arguments starts there."""
        kinds = [token.kind for token in self._tokens[at : at + 3]]
        return kinds[0] in CLOSING and kinds[1:] in ([NAME, ","], [NAME, CLOSING[kinds[0]]])

    @cached_property
    def _last_uses(self) -> dict[str, int]:
        return last_uses(self._tokens)

    def _atom(self) -> Formula:
        name, kind = self._name(), self._token.kind
        if kind in ("=", "≠"):
            self._advance()
            equal = Equal(self.scopes.term(name), self.scopes.term(self._name()))
            return equal if kind == "=" else Not(equal)
        terms: list[str] = []
        if kind in CLOSING:
            while not terms or self._token.kind == ",":
                self._advance()
                if len(terms) == MAX_ARITY:
                    raise FormulaError("logic.too_many_terms", self._token.column, limit=MAX_ARITY)
                terms.append(self.scopes.term(self._name()))
            self._close(kind, "comma")
        self.scopes.predicate(name, len(terms))
        self.predicates.append(name.text)
        return Atom(name.text, tuple(terms))

    def _name(self) -> Token:
        if (token := self._token).kind != NAME:
            raise self._expected("name")
        self._advance()
        return token

    def _close(self, opening: str, otherwise: str) -> None:
        kind, _, column = self._token
        if kind == CLOSING[opening]:
            self._advance()
        elif kind in CLOSING.values():
            raise FormulaError("logic.wrong_bracket", column, opening=opening, closing=CLOSING[opening])
        else:
            raise self._expected(otherwise)

    def _advance(self) -> None:
        self._position += 1
        self._token = self._tokens[self._position]

    def _within_nesting(self, depth: int) -> int:
        if depth > MAX_NESTING:
            raise FormulaError("logic.too_deep", self._token.column, limit=MAX_NESTING)
        return depth

    def _expected(self, what: str) -> FormulaError:
        expected, (kind, text, column) = TutorError(f"logic.expected.{what}"), self._token
        if kind == END:
            return FormulaError("logic.ends_early", column, expected=expected)
        found = text[:40] if text.isprintable() else f"U+{ord(text[0]):04X}"
        return FormulaError("logic.unexpected", column, expected=expected, found=found)
