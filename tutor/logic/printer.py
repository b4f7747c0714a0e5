"""Writes a formula in symbols, so that parsing the text gives the same formula back."""

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Implies, Not, Or, Xor

_IFF, _IF, _OR, _AND, _EQUALITY, _TIGHT = range(6)


def show(formula: Formula) -> str:
    return _written(formula)[0]


def _within(formula: Formula, weakest: int) -> str:
    text, binding = _written(formula)
    return text if binding >= weakest else f"({text})"


def _written(formula: Formula) -> tuple[str, int]:
    """The text and how tightly it binds. Chains of →, ↔ and ⊕ get brackets, to spare the reader."""
    match formula:
        case Atom(predicate, terms):
            return f"{predicate}({', '.join(terms)})" if terms else predicate, _TIGHT
        case Equal(left, right):
            return f"{left} = {right}", _EQUALITY
        case Not(Equal(left, right)):
            return f"{left} ≠ {right}", _EQUALITY
        case Not(body):
            return f"¬{_within(body, _TIGHT)}", _TIGHT
        case ForAll(variable, body):
            return f"∀{variable} {_within(body, _TIGHT)}", _TIGHT
        case Exists(variable, body):
            return f"∃{variable} {_within(body, _TIGHT)}", _TIGHT
        case And(parts):
            return " ∧ ".join(_within(part, _EQUALITY) for part in parts), _AND
        case Or(parts):
            return " ∨ ".join(_within(part, _AND) for part in parts), _OR
        case Xor(left, right):
            return f"{_within(left, _AND)} ⊕ {_within(right, _AND)}", _OR
        case Implies(condition, consequence):
            return f"{_within(condition, _OR)} → {_within(consequence, _OR)}", _IF
        case Iff(left, right):
            return f"{_within(left, _IF)} ↔ {_within(right, _IF)}", _IFF
