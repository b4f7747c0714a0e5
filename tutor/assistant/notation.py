"""The formulas of a working memory, read with one spelling for each name. Nothing here is ever run."""

import re
from contextlib import suppress

from tutor.assistant.memory import Memory
from tutor.logic.formula import Atom, Formula, atoms, constants
from tutor.logic.parser import FormulaError, parse
from tutor.logic.problem import Choice, parse_choice, show_choice
from tutor.logic.spellings import Spellings

_USUAL_VARIABLE = re.compile(r"[u-z]\d?")
_WORD = re.compile(r"[A-Z]+(?![^\W\dA-Z_])|[^\W\d_][^\W\dA-ZÀ-Þ_]*|\d+")


class Notation:
    """The schema's spelling of a name wins, and otherwise that of the first sentence to use it."""

    def __init__(self, memory: Memory) -> None:
        self._spellings = Spellings()
        for meaning in memory.objects:
            self.thing(meaning.symbol)
        for meaning in memory.predicates:
            self.declared(meaning.symbol)
        self.readable: list[Formula] = []
        for statement in memory.statements.values():
            with suppress(FormulaError):
                if claim := self.choice(statement.formula):
                    self.readable.append(claim.formula)

    def formula(self, text: str) -> Formula:
        """Raises FormulaError."""
        return self._spellings.formula(text)

    def choice(self, text: str) -> Choice:
        """Raises FormulaError."""
        return parse_choice(text, self.formula)

    def thing(self, symbol: str) -> str:
        return self._spellings.thing(symbol)

    def declared(self, symbol: str) -> Atom | None:
        """The predicate of an entry of the schema. Its terms only mark places, and name nothing."""
        atom = atom_of(symbol)
        return atom and Atom(self._spellings.predicate(atom.predicate), atom.terms)


def in_symbols(text: str) -> str:
    """As it was written, if it cannot be read."""
    try:
        return show_choice(parse_choice(text))
    except FormulaError:
        return text


def atom_of(symbol: str) -> Atom | None:
    try:
        found = parse(symbol)
    except FormulaError:
        return None
    return found if isinstance(found, Atom) else None


def free_variables(formula: Formula) -> list[str]:
    """The logic takes any unbound name for a thing. These were surely meant as variables."""
    return [name for name in constants(formula) if _USUAL_VARIABLE.fullmatch(name)]


def predicates_of(*formulas: Formula) -> list[str]:
    return list(dict.fromkeys(atom.predicate for atom in atoms(*formulas)))


def words_in(name: str) -> list[str]:
    """Of PlaysChess or plays_chess: plays, chess."""
    return [word.lower() for word in _WORD.findall(name)]
