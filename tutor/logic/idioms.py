"""The everyday forms of formulas: "all A are B", "some A is B", "exactly two of"."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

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
    all_of,
    any_of,
    atoms,
    constants,
    opposite,
    subformulas,
)


def conjuncts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, And) else (formula,)


def both(*parts: Formula) -> Formula:
    """A conjunction with no conjunction inside it."""
    return all_of(*(conjunct for part in parts for conjunct in conjuncts(part)))


def every(subject: Formula, said: Formula, variable: str = "x") -> Formula:
    return ForAll(variable, Implies(subject, said))


def some(subject: Formula, said: Formula, variable: str = "x") -> Formula:
    return Exists(variable, both(subject, said))


def count_among(counts: Collection[int], parts: Sequence[Formula]) -> Formula:
    """True where the number of true parts is one of `counts`."""
    rows = (row for row in product((True, False), repeat=len(parts)) if sum(row) in counts)
    return any_of(
        *(all_of(*(p if true else opposite(p) for p, true in zip(parts, row, strict=True))) for row in rows)
    )


def is_ground(formula: Formula) -> bool:
    return not any(isinstance(part, ForAll | Exists) for part in subformulas(formula))


def peel(formula: Formula) -> tuple[int, Formula]:
    """How many times "not" stands in front, and what it stands in front of."""
    count = 0
    while isinstance(formula, Not):
        count, formula = count + 1, formula.body
    return count, formula


def negated(formula: Formula) -> Formula:
    """The negation with its "not" moved all the way in, keeping "all A are B" and "some A is B" in form."""
    match formula:
        case Not(body):
            return affirmed(body)
        case And(parts):
            return Or(tuple(negated(part) for part in parts))
        case Or(parts):
            return both(*(negated(part) for part in parts))
        case Xor(left, right):
            return Iff(left, right)
        case Iff(left, right):
            return Xor(left, right)
        case Implies(condition, consequence):
            return both(affirmed(condition), negated(consequence))
        case ForAll(variable, body):
            return Exists(variable, negated(body))
        case Exists(variable, And((subject, *said))):
            return every(subject, negated(all_of(*said)), variable)
        case Exists(variable, body):
            return ForAll(variable, negated(body))
        case _:
            return Not(formula)


def affirmed(formula: Formula) -> Formula:
    """The same formula with no stack of "not" in front."""
    return negated(formula.body) if isinstance(formula, Not) else formula


def other_connective(formula: Formula) -> Formula:
    """ "And" taken for "or", or the other way round."""
    if isinstance(formula, And | Or):
        return Or(formula.parts) if isinstance(formula, And) else And(formula.parts)
    return formula


def half_negated(formula: Formula) -> Formula:
    """The De Morgan slip: each part is negated, and the connective is left as it was."""
    return other_connective(negated(formula))


def contrapositive(formula: Formula) -> Formula:
    match formula:
        case ForAll(variable, body):
            return ForAll(variable, contrapositive(body))
        case Implies(condition, consequence):
            return Implies(negated(consequence), negated(condition))
    return formula


def mirrored(formula: Formula, relations: Collection[str]) -> Formula:
    """With those relations read from the other side."""
    match formula:
        case Atom(predicate, terms) if predicate in relations:
            return Atom(predicate, terms[::-1])
        case Not(body):
            return Not(mirrored(body, relations))
        case And(parts) | Or(parts):
            return type(formula)(tuple(mirrored(part, relations) for part in parts))
        case Xor(left, right) | Implies(left, right) | Iff(left, right):
            return type(formula)(mirrored(left, relations), mirrored(right, relations))
        case ForAll(variable, body) | Exists(variable, body):
            return type(formula)(variable, mirrored(body, relations))
    return formula


def existential_imports(*formulas: Formula) -> tuple[Formula, ...]:
    """ "There are A", for each "all A" and "no A": what a reader assumes, and the logic does not."""
    return tuple(dict.fromkeys(found for formula in formulas for found in _imports(formula)))


def _imports(formula: Formula) -> Iterator[Formula]:
    named = set(constants(formula))
    for part in subformulas(formula):
        match part:
            case ForAll(variable, Implies(subject, _)) | Not(Exists(variable, And((subject, *_)))):
                if isinstance(subject, Not) and isinstance(subject.body, Equal):
                    yield Exists("x", Exists("y", Not(Equal("x", "y"))))
                elif set(constants(there_are := Exists(variable, subject))) <= named:
                    yield there_are


def has_relations(*formulas: Formula) -> bool:
    return any(len(one.terms) > 1 for one in atoms(*formulas))


def has_an_or(formula: Formula) -> bool:
    return any(isinstance(part, Or) for part in subformulas(formula))
