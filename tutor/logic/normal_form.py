"""Negation normal form, with each quantifier around only the parts that mention its variable."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Iff, Implies, Not, Or, Xor

EQUALS = "="  # the predicate of an equality; no name can be spelled so


@dataclass(slots=True, eq=False)
class _Measured:
    free: tuple[str, ...]  # the free variables, sorted
    depth: int = 0  # of nested quantifiers
    width: int = 0  # the most variables that are free at once in a part
    equality: bool = False
    witnesses: float = 0  # how many things its ∃ call for: infinite once one of them depends on a ∀
    witnesses_depend_on: frozenset[str] = frozenset()


@dataclass(slots=True, eq=False, kw_only=True)
class Signed(_Measured):
    positive: bool
    predicate: str
    terms: tuple[str, ...]


@dataclass(slots=True, eq=False, kw_only=True)
class Junction(_Measured):
    conjunction: bool
    parts: tuple[Node, ...]
    shared: bool  # from ↔ or ⊕, whose sides occur twice: kept whole, or a chain would grow exponentially


@dataclass(slots=True, eq=False, kw_only=True)
class Quantified(_Measured):
    universal: bool
    variable: str
    body: Node


Node = Signed | Junction | Quantified


@lru_cache(maxsize=1024)
def normal_forms(formula: Formula) -> tuple[Node, Node]:
    """The normal form of the formula, and that of its negation."""
    return _both(formula, frozenset())


def _both(formula: Formula, bound: frozenset[str]) -> tuple[Node, Node]:
    match formula:
        case Atom(predicate, terms):
            return _signed(predicate, terms, bound)
        case Not(body):
            true, false = _both(body, bound)
            return false, true
        case And(parts) | Or(parts):
            pairs = [_both(part, bound) for part in parts]
            conjunction = isinstance(formula, And)
            return (
                _junction(conjunction, [true for true, _ in pairs]),
                _junction(not conjunction, [false for _, false in pairs]),
            )
        case Implies(condition, consequence):
            (met, unmet), (true, false) = _both(condition, bound), _both(consequence, bound)
            return _junction(False, (unmet, true)), _junction(True, (met, false))
        case ForAll(variable, body) | Exists(variable, body):
            true, false = _both(body, bound | {variable})
            universal = isinstance(formula, ForAll)
            return _scoped(universal, variable, true), _scoped(not universal, variable, false)
        case Iff(left, right) | Xor(left, right):
            (first, not_first), (second, not_second) = _both(left, bound), _both(right, bound)
            same = _either((first, second), (not_first, not_second))
            different = _either((first, not_second), (not_first, second))
            return (same, different) if isinstance(formula, Iff) else (different, same)
        case Equal(left, right):
            return _signed(EQUALS, (left, right), bound)


def _signed(predicate: str, terms: tuple[str, ...], bound: frozenset[str]) -> tuple[Node, Node]:
    free = tuple(sorted(bound.intersection(terms)))
    equality = predicate == EQUALS
    return (
        Signed(free, 0, len(free), equality, positive=True, predicate=predicate, terms=terms),
        Signed(free, 0, len(free), equality, positive=False, predicate=predicate, terms=terms),
    )


def _either(*cases: tuple[Node, Node]) -> Node:
    return _junction(False, [_junction(True, case) for case in cases], shared=True)


def _junction(conjunction: bool, operands: Iterable[Node], shared: bool = False) -> Node:
    parts: list[Node] = []
    for operand in operands:
        if isinstance(operand, Junction) and operand.conjunction == conjunction and not operand.shared:
            parts.extend(operand.parts)
        else:
            parts.append(operand)
    if len(parts) == 1:
        return parts[0]
    free = tuple(sorted({variable for part in parts for variable in part.free}))
    whole = Junction(free, 0, len(free), conjunction=conjunction, parts=tuple(parts), shared=shared)
    for part in parts:
        whole.equality |= part.equality
        if part.depth:
            whole.depth = max(whole.depth, part.depth)
            whole.width = max(whole.width, part.width)
            whole.witnesses += part.witnesses
            whole.witnesses_depend_on |= part.witnesses_depend_on
    return whole


def _scoped(universal: bool, variable: str, body: Node) -> Node:
    """Moving a part out of a quantifier that it ignores is sound because there is at least one thing."""
    if variable not in body.free:
        return body
    if isinstance(body, Junction) and not body.shared:
        outside = [part for part in body.parts if variable not in part.free]
        if outside:
            inside = _junction(body.conjunction, [part for part in body.parts if variable in part.free])
            return _junction(body.conjunction, [*outside, _scoped(universal, variable, inside)])
    free = tuple(name for name in body.free if name != variable)
    if universal:
        witnesses = inf if variable in body.witnesses_depend_on else body.witnesses
        depend_on = body.witnesses_depend_on - {variable}
    else:
        witnesses, depend_on = body.witnesses + 1, frozenset(free)
    return Quantified(
        free,
        body.depth + 1,
        body.width,
        body.equality,
        witnesses,
        depend_on,
        universal=universal,
        variable=variable,
        body=body,
    )
