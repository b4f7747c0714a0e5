"""Formulas as models and students write them. They are only ever parsed: nothing here is run."""

import re

from tutor.logic.formula import Atom, Exists, ForAll, Formula, atoms, constants, subformulas
from tutor.logic.parser import FormulaError, parse
from tutor.logic.problem import Choice, parse_choice, show_choice

MAX_FORMULA_LENGTH = 2_000

_SYNONYMS = {"<=>": "<->", "=>": "->", "&&": "∧", "&": "∧", "||": "∨", "|": "∨", "~": "¬", "⇒": "→", "⇔": "↔"}
_SYNONYM = re.compile("|".join(map(re.escape, _SYNONYMS)))
_USUAL_VARIABLE = re.compile(r"[u-z]\d?")
_WORD = re.compile(r"[A-Z]+(?![^\W\dA-Z_])|[^\W\d_][^\W\dA-ZÀ-Þ_]*|\d+")


def formula_of(text: str) -> Formula:
    """Raises FormulaError."""
    return parse(_tidied(text))


def choice_of(text: str) -> Choice:
    """Raises FormulaError."""
    return parse_choice(_tidied(text))


def in_symbols(text: str) -> str:
    """As it was written, if it cannot be read."""
    try:
        return show_choice(choice_of(text))
    except FormulaError:
        return text


def atom_of(symbol: str) -> Atom | None:
    """The predicate that an entry of the schema declares."""
    try:
        found = formula_of(symbol)
    except FormulaError:
        return None
    return found if isinstance(found, Atom) else None


def _tidied(text: str) -> str:
    """A full stop at the end would otherwise become part of a name."""
    if len(text) > MAX_FORMULA_LENGTH:
        raise FormulaError("logic.too_long", MAX_FORMULA_LENGTH + 1, limit=MAX_FORMULA_LENGTH)
    return _SYNONYM.sub(lambda found: _SYNONYMS[found[0]], text).rstrip(". ")


def free_variables(formula: Formula) -> list[str]:
    """The logic takes any unbound name for a thing. These were surely meant as variables."""
    bound = {part.variable for part in subformulas(formula) if isinstance(part, ForAll | Exists)}
    return [name for name in constants(formula) if name in bound or _USUAL_VARIABLE.fullmatch(name)]


def predicates_of(*formulas: Formula) -> list[str]:
    return list(dict.fromkeys(atom.predicate for atom in atoms(*formulas)))


def words_in(name: str) -> list[str]:
    """Of PlaysChess or plays_chess: plays, chess."""
    return [word.lower() for word in _WORD.findall(name)]
