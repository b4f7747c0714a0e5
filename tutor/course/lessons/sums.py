"""The arithmetic of the lessons: a small part of Python's notation, worked out in exact fractions."""

import ast
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Any

from tutor.questions.puzzles.words.classes import Classes
from tutor.questions.puzzles.words.relations import holds, links
from tutor.questions.puzzles.words.vocabulary import bare, table

Value = Fraction | bool | str
Values = Mapping[str, Value]

_ALPHABETS = {21: "ABCDEFGHILMNOPQRSTUVZ", 26: "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda a, b: Fraction(a // b),
    ast.Mod: operator.mod,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def _shifted(word: str, places: Fraction, letters: Fraction) -> str:
    alphabet = _ALPHABETS[int(letters)]
    return "".join(alphabet[(alphabet.index(letter) + int(places)) % len(alphabet)] for letter in word)


def _linked(relation: str, head: str, tail: str) -> bool:
    """In the table of the topic "words", which must have both. They are given in Italian, with no article."""
    entries = {bare(entry, "it"): entry for link in links() for entry in (link.head, link.tail)}
    return holds(relation, entries[head], entries[tail])


def _alike(*words: str) -> bool:
    """Whether one class of the topic "words" has them all. They are given as for `_linked`."""
    classes = (one for family in table("classes", Classes).families for one in family.classes)
    return any(set(words) <= {bare(member, "it") for member in one.members} for one in classes)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "min": min,
    "max": max,
    "shifted": _shifted,
    "linked": _linked,
    "alike": _alike,
}


@cache
def tree(expression: str) -> ast.expr:
    return ast.parse(expression, mode="eval").body


def names_in(expression: str) -> set[str]:
    return {node.id for node in ast.walk(tree(expression)) if isinstance(node, ast.Name)}


def value_of(expression: str, values: Values) -> Value:
    value: Value = _value(tree(expression), values)
    return value


def number_of(expression: str, values: Values) -> Fraction:
    return Fraction(value_of(expression, values))


def with_definitions(definitions: Mapping[str, str], values: Values) -> Values:
    """Each may use those before it."""
    known = dict(values)
    for name, expression in definitions.items():
        known[name] = value_of(expression, known)
    return known


def _value(node: ast.expr, values: Values) -> Any:
    match node:
        case ast.Constant(value=constant):
            return constant if isinstance(constant, str) else Fraction(str(constant))
        case ast.Name(id=name):
            return values[name]
        case ast.UnaryOp(op=sign, operand=operand):
            return _OPERATORS[type(sign)](_value(operand, values))
        case ast.BinOp(left=left, op=sign, right=right):
            return _OPERATORS[type(sign)](_value(left, values), _value(right, values))
        case ast.BoolOp(op=link, values=parts):
            return (all if isinstance(link, ast.And) else any)(_value(part, values) for part in parts)
        case ast.Compare(left=left, ops=signs, comparators=rest):
            sides = pairwise(_value(side, values) for side in (left, *rest))
            return all(_OPERATORS[type(sign)](*pair) for sign, pair in zip(signs, sides, strict=True))
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return _FUNCTIONS[name](*(_value(argument, values) for argument in arguments))
    raise ValueError(f"a lesson cannot use {ast.unparse(node)}")
