"""Formulas as immutable values. A term is a name: a variable where a quantifier binds it, else a constant."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Atom:
    predicate: str
    terms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Equal:
    left: str
    right: str


@dataclass(frozen=True, slots=True)
class Not:
    body: Formula


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple[Formula, ...]


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple[Formula, ...]


@dataclass(frozen=True, slots=True)
class Xor:
    left: Formula
    right: Formula


@dataclass(frozen=True, slots=True)
class Implies:
    condition: Formula
    consequence: Formula


@dataclass(frozen=True, slots=True)
class Iff:
    left: Formula
    right: Formula


@dataclass(frozen=True, slots=True)
class ForAll:
    variable: str
    body: Formula


@dataclass(frozen=True, slots=True)
class Exists:
    variable: str
    body: Formula


Formula = Atom | Equal | Not | And | Or | Xor | Implies | Iff | ForAll | Exists


def all_of(*parts: Formula) -> Formula:
    return parts[0] if len(parts) == 1 else And(parts)


def any_of(*parts: Formula) -> Formula:
    return parts[0] if len(parts) == 1 else Or(parts)


def opposite(formula: Formula) -> Formula:
    """The negation, without a double "not"."""
    return formula.body if isinstance(formula, Not) else Not(formula)


def children(formula: Formula) -> tuple[Formula, ...]:
    # Generation spends much of its time here, and class patterns are several times slower than these tests.
    if isinstance(formula, (Atom, Equal)):
        return ()
    if isinstance(formula, (Not, ForAll, Exists)):
        return (formula.body,)
    if isinstance(formula, (And, Or)):
        return formula.parts
    if isinstance(formula, Implies):
        return (formula.condition, formula.consequence)
    return (formula.left, formula.right)


def subformulas(formula: Formula) -> Iterator[Formula]:
    """The formula and all its parts, in reading order."""
    pending = [formula]
    while pending:
        yield (current := pending.pop())
        pending.extend(reversed(children(current)))


def atoms(*formulas: Formula) -> tuple[Atom, ...]:
    """The distinct atoms, in reading order."""
    found = (part for formula in formulas for part in subformulas(formula) if isinstance(part, Atom))
    return tuple(dict.fromkeys(found))


def constants(*formulas: Formula) -> tuple[str, ...]:
    """The distinct names that no quantifier binds, in reading order."""
    found: dict[str, None] = {}
    for formula in formulas:
        _add_constants(formula, (), found)
    return tuple(found)


def _add_constants(formula: Formula, bound: tuple[str, ...], found: dict[str, None]) -> None:
    if isinstance(formula, (Atom, Equal)):
        for term in formula.terms if isinstance(formula, Atom) else (formula.left, formula.right):
            if term not in bound:
                found[term] = None
    elif isinstance(formula, (ForAll, Exists)):
        _add_constants(formula.body, (*bound, formula.variable), found)
    else:
        for child in children(formula):
            _add_constants(child, bound, found)


def rename(
    formula: Formula, names: Mapping[str, str], predicates: Mapping[str, str] | None = None
) -> Formula:
    """Replaces free names and predicates. No new name may be one that a quantifier binds."""
    match formula:
        case Atom(predicate, terms):
            renamed = predicates.get(predicate, predicate) if predicates else predicate
            return Atom(renamed, tuple(names.get(term, term) for term in terms))
        case Equal(left, right):
            return Equal(names.get(left, left), names.get(right, right))
        case Not(body):
            return Not(rename(body, names, predicates))
        case And(parts) | Or(parts):
            return type(formula)(tuple(rename(part, names, predicates) for part in parts))
        case Xor(left, right) | Implies(left, right) | Iff(left, right):
            return type(formula)(rename(left, names, predicates), rename(right, names, predicates))
        case ForAll(variable, body) | Exists(variable, body):
            free = {old: new for old, new in names.items() if old != variable}
            return type(formula)(variable, rename(body, free, predicates))


def with_atoms(formula: Formula, change: Callable[[Atom], Formula]) -> Formula:
    """Replaces each atom."""
    match formula:
        case Atom():
            return change(formula)
        case Equal():
            return formula
        case Not(body):
            changed = with_atoms(body, change)
            return opposite(changed) if isinstance(body, Atom) else Not(changed)
        case ForAll(variable, body) | Exists(variable, body):
            return type(formula)(variable, with_atoms(body, change))
        case And(parts) | Or(parts):
            return type(formula)(tuple(with_atoms(part, change) for part in parts))
    return type(formula)(*(with_atoms(part, change) for part in children(formula)))
