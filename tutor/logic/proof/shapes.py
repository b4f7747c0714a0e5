"""The checker's view of a formula, blind to order and brackets within ∧ and ∨, and to variables' names."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor.logic.formula import (
    And,
    Atom,
    Equal,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    children,
)

_SIGNS = {Not: "¬", And: "∧", Or: "∨", Xor: "⊕", Implies: "→", Iff: "↔", ForAll: "∀", Exists: "∃"}
_QUANTIFIERS = ("∀", "∃")


class Shape(NamedTuple):
    """A bound variable is "#n", where n quantifiers stand between it and its own."""

    sign: str  # a connective, a quantifier, "=", or "." and a predicate
    parts: tuple["Shape", ...] = ()
    terms: tuple[str, ...] = ()


ABSURD = Shape("⊥")


def shape_of(formula: Formula | None, bound: tuple[str, ...] = ()) -> Shape:
    if formula is None:
        return ABSURD
    if isinstance(formula, Atom | Equal):
        terms = formula.terms if isinstance(formula, Atom) else (formula.left, formula.right)
        sign = f".{formula.predicate}" if isinstance(formula, Atom) else "="
        return _atom(sign, [f"#{bound.index(term)}" if term in bound else term for term in terms])
    if isinstance(formula, ForAll | Exists):
        bound = (formula.variable, *bound)
    return build(_SIGNS[type(formula)], *[shape_of(part, bound) for part in children(formula)])


def _atom(sign: str, terms: Iterable[str]) -> Shape:
    return Shape(sign, (), tuple(sorted(terms) if sign == "=" else terms))


def build(sign: str, *parts: Shape) -> Shape:
    if sign not in ("∧", "∨"):
        return Shape(sign, parts)
    flat = sorted([member for part in parts for member in members(sign, part)])
    return flat[0] if len(flat) == 1 else Shape(sign, tuple(flat))


def members(sign: str, shape: Shape) -> tuple[Shape, ...]:
    return shape.parts if shape.sign == sign else (shape,)


def contrary(shape: Shape) -> Shape:
    return shape.parts[0] if shape.sign == "¬" else Shape("¬", (shape,))


def opposed(one: Shape, other: Shape) -> bool:
    return one == contrary(other) or other == contrary(one)


def places(shape: Shape, depth: int = 0) -> Iterator[tuple[tuple[str, int], str, int]]:
    """Each term, after its predicate and position, and before the number of quantifiers around it."""
    for position, term in enumerate(shape.terms):
        yield (shape.sign, 0 if shape.sign == "=" else position), term, depth
    for part in shape.parts:
        yield from places(part, depth + (shape.sign in _QUANTIFIERS))


def names_in(shape: Shape) -> set[str]:
    return {term for _, term, _ in places(shape) if not term.startswith("#")}


def replaced(shape: Shape, old: str, new: str) -> Shape:
    if not shape.parts:
        return _atom(shape.sign, [new if term == old else term for term in shape.terms])
    if shape.sign in _QUANTIFIERS and old.startswith("#"):
        old = f"#{int(old[1:]) + 1}"
    return build(shape.sign, *[replaced(part, old, new) for part in shape.parts])


def instance(quantified: Shape, name: str) -> Shape:
    return replaced(quantified.parts[0], "#0", name)
