"""Tells when two formulas are the same but for the order of their parts."""

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Not, Or, Xor, children


def unordered(formula: Formula) -> object:
    """A value that ignores the order within ∧, ∨, ⊕ and ↔, and any double "not"."""
    match formula:
        case Atom():
            return formula
        case Equal(left, right):
            return frozenset((left, right))
        case Not(Not(body)):
            return unordered(body)
        case And() | Or() | Xor() | Iff():
            return type(formula), frozenset(map(unordered, children(formula)))
        case ForAll(variable, body) | Exists(variable, body):
            return type(formula), variable, unordered(body)
    return type(formula), *map(unordered, children(formula))
