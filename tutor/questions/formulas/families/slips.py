"""What students confuse a formula with. Some of these do follow; the solver sorts them out."""

from collections.abc import Iterator
from dataclasses import replace

from tutor.logic.formula import And, Exists, ForAll, Formula, Implies, Not, Or, all_of, opposite
from tutor.logic.idioms import both, conjuncts, every, half_negated, negated, other_connective, some


def tempting(formula: Formula) -> Iterator[Formula]:
    """The mistakes that are made most."""
    match formula:
        case Implies(condition, consequence):
            yield Implies(consequence, condition)  # converse
            yield Implies(negated(condition), negated(consequence))  # inverse
            if isinstance(condition, And | Or) or isinstance(consequence, And | Or):
                yield Implies(half_negated(consequence), half_negated(condition))
                yield Implies(other_connective(condition), other_connective(consequence))
                for one in _parts(condition):
                    for other in _parts(consequence):
                        yield Implies(one, other)  # one part taken for the whole
                        yield Implies(opposite(other), opposite(one))
        case ForAll(variable, Implies(subject, said) as body):
            yield from (ForAll(variable, slip) for slip in tempting(body))
            if not isinstance(said, Not | And | Or) and not isinstance(subject, And | Or):
                yield some(said, negated(subject), variable)  # "all A are B" heard as "and not all B are A"
        case Exists(variable, And((subject, *rest))):
            said = all_of(*rest)
            yield every(subject, said, variable)  # "some" taken for "all"
            if not isinstance(said, And):
                yield some(subject, negated(said), variable)  # "some are" heard as "and some are not"
                yield (
                    every(said, subject, variable)
                    if not isinstance(said, Not)
                    else some(said.body, opposite(subject))
                )
        case And(parts) | Or(parts):
            yield other_connective(formula)
            yield from parts


def careless(formula: Formula) -> Iterator[Formula]:
    """A "not" lost or misplaced."""
    match formula:
        case Implies(condition, consequence):
            yield Implies(condition, negated(consequence))
            yield Implies(negated(condition), consequence)
            yield Implies(negated(consequence), condition)
        case ForAll(variable, Implies(subject, said) as body):
            yield from (ForAll(variable, slip) for slip in careless(body))
            yield from (Exists(variable, case) for case in _cases(subject, negated(said)))
        case Exists(variable, And((subject, *rest))):
            yield every(subject, negated(all_of(*rest)), variable)
        case And(parts) | Or(parts):
            yield replace(formula, parts=(*parts[:-1], opposite(parts[-1])))
            yield negated(formula)
        case _:
            yield opposite(formula)


def ruled_out(conclusion: Formula) -> Iterator[Formula]:
    """States of affairs that the conclusion excludes."""
    match conclusion:
        case Implies(condition, consequence):
            yield from _cases(condition, negated(consequence))
        case ForAll(variable, body):
            yield from (Exists(variable, case) for case in ruled_out(body))
        case And((*others, last)):
            yield both(*others, negated(last))
        case _:
            yield negated(conclusion)


def left_open(conclusion: Formula) -> Iterator[Formula]:
    """States of affairs that the conclusion allows, the most surprising first."""
    match conclusion:
        case Implies(condition, consequence):
            yield from _cases(consequence, negated(condition))
            yield from _cases(negated(condition), negated(consequence))
            yield from _cases(condition, consequence)
        case ForAll(variable, body):
            yield from (Exists(variable, case) for case in left_open(body))
        case Exists():
            yield from (slip for slip in tempting(conclusion) if isinstance(slip, Exists))


def _parts(formula: Formula) -> tuple[Formula, ...]:
    return formula.parts if isinstance(formula, Or) else conjuncts(formula)


def _cases(first: Formula, second: Formula) -> Iterator[Formula]:
    """Both together, once for each alternative of an "or", so that no sentence nests "and" and "or"."""
    for one in first.parts if isinstance(first, Or) else (first,):
        for other in second.parts if isinstance(second, Or) else (second,):
            yield both(one, other)
