"""The ways in which students misread a sentence, as the formulas that they then believe."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.logic.formula import (
    And,
    Atom,
    Exists,
    ForAll,
    Formula,
    Iff,
    Implies,
    Not,
    Or,
    Xor,
    all_of,
    atoms,
    opposite,
    subformulas,
)
from tutor.logic.idioms import (
    affirmed,
    both,
    contrapositive,
    every,
    half_negated,
    negated,
    other_connective,
    peel,
    some,
)


@dataclass(frozen=True)
class Misreading:
    mistake: str
    believed: Formula


def as_rule(formula: Formula) -> Implies | None:
    body = formula.body if isinstance(formula, ForAll) else formula
    return body if isinstance(body, Implies) else None


def with_rule(formula: Formula, condition: Formula, consequence: Formula) -> Formula:
    """Another rule about the same individuals."""
    rule = Implies(condition, consequence)
    return ForAll(formula.variable, rule) if isinstance(formula, ForAll) else rule


def reversed_rule(formula: Formula) -> Formula | None:
    """The converse. "Every A who is B is C" turns round among the A."""
    if (rule := as_rule(formula)) is None:
        return None
    match rule.condition:
        case And((Atom() as group, rest)) if isinstance(formula, ForAll) and _has_reach(
            rest, rule.consequence
        ):
            return with_rule(formula, both(group, rule.consequence), rest)
    return None if _has_reach(rule.consequence) else with_rule(formula, rule.consequence, rule.condition)


def contraposed(formula: Formula) -> Formula:
    """The contrapositive, which likewise stays among the A."""
    match formula:
        case ForAll(_, Implies(And((Atom() as group, rest)), said)) if _has_reach(rest, said):
            return with_rule(formula, both(group, negated(said)), negated(rest))
    return contrapositive(formula)


def keeps_groups_apart(formula: Formula) -> bool:
    match affirmed(formula):
        case ForAll(_, Implies(Atom(), Not(Atom()))):
            return True
    return False


def is_about_two_groups(formula: Formula) -> bool:
    match affirmed(formula):
        case ForAll(_, Implies(Atom(), Atom())):
            return True
    return False


def denies_a_link(formula: Formula) -> bool:
    denied = (one.body for one in subformulas(affirmed(formula)) if isinstance(one, Not))
    return any(len(fact.terms) > 1 for one in denied for fact in atoms(one))


def _has_reach(*formulas: Formula) -> bool:
    return any(isinstance(formula, ForAll | Exists) for formula in formulas)


def misreadings(formula: Formula) -> Iterator[Misreading]:
    """All but the converse, the likeliest first."""
    nots, _ = peel(formula)
    plain = affirmed(formula)
    if nots > 1:
        yield Misreading("denials-miscounted", negated(formula))
    yield from _of_two_quantifiers(plain)
    match plain:
        case Exists(variable, And((subject, *rest))):
            said = all_of(*rest)
            denies = isinstance(said, Not) or nots == 1
            yield Misreading("not-all-as-none" if denies else "some-as-all", every(subject, said, variable))
            if isinstance(said, Atom) and not nots:
                yield Misreading("some-as-all", every(said, subject, variable))
            if not isinstance(said, And):
                yield Misreading("some-implies-others", some(subject, negated(said), variable))
            if isinstance(said, Not):
                yield Misreading("terms-swapped", some(said.body, opposite(subject), variable))
        case Or((left, right)):
            yield Misreading("or-as-exclusive", Xor(left, right))
            yield Misreading("and-or-confused", And((left, right)))
        case Xor(left, right):
            yield Misreading("and-or-confused", And((left, right)))
    if rule := as_rule(plain):
        yield from _of_a_rule(plain, rule.condition, rule.consequence)
    elif isinstance(plain, Not):
        yield Misreading("not-overlooked", plain.body)


def _of_a_rule(formula: Formula, condition: Formula, consequence: Formula) -> Iterator[Misreading]:
    if isinstance(formula, ForAll) and isinstance(condition, Atom) and isinstance(consequence, Atom):
        yield Misreading("converse-denied", some(consequence, Not(condition), formula.variable))
    if isinstance(condition, And | Or) and not _has_reach(*condition.parts, consequence):
        yield Misreading("and-or-confused", with_rule(formula, other_connective(condition), consequence))
    if isinstance(consequence, And | Or):
        yield Misreading("and-or-confused", with_rule(formula, condition, other_connective(consequence)))
    if isinstance(consequence, Not):
        yield Misreading("not-overlooked", with_rule(formula, condition, consequence.body))
    if isinstance(condition, Not):
        yield Misreading("not-overlooked", with_rule(formula, condition.body, consequence))
    if not _has_reach(consequence):
        # Turning a rule round needs a "not" on both sides.
        yield Misreading("half-contraposition", with_rule(formula, negated(consequence), condition))
        yield Misreading("half-contraposition", with_rule(formula, consequence, negated(condition)))


def _of_two_quantifiers(formula: Formula) -> Iterator[Misreading]:
    match formula:
        case ForAll(x, Implies(group, Exists(y, And((others, link))))) if isinstance(others, Atom):
            yield Misreading("quantifiers-swapped", some(others, every(group, link, x), y))
            yield Misreading("relation-reversed", every(others, some(group, link, x), y))
            mistake = "not-all-as-none" if isinstance(link, Not) else "some-as-all"
            yield Misreading(mistake, every(group, every(others, link, y), x))
        case Exists(x, And((group, ForAll(y, Implies(others, link))))) if isinstance(others, Atom):
            yield Misreading("relation-reversed", some(others, every(group, link, x), y))
            yield Misreading("quantifiers-swapped", every(group, some(others, link, y), x))
        case Exists(x, And((group, Exists(y, And((others, link)))))) if isinstance(others, Atom):
            yield Misreading("some-as-all", some(group, every(others, link, y), x))
        case ForAll(x, Exists(y, And((different, link)))):
            yield Misreading("quantifiers-swapped", Exists(y, every(different, link, x)))
            yield Misreading("relation-reversed", ForAll(y, some(different, link, x)))
        case Exists(x, ForAll(y, Implies(different, link))):
            yield Misreading("relation-reversed", Exists(y, every(different, link, x)))
            yield Misreading("some-as-all", ForAll(x, every(different, link, y)))


def misheard(speech: Iff) -> Iterator[Misreading]:
    """For "a says …": the words believed whoever says them, or a liar's "and" denied part by part."""
    truthful, said = speech.left, speech.right
    if isinstance(said, And | Or):
        yield Misreading(
            "de-morgan", And((Implies(truthful, said), Implies(Not(truthful), half_negated(said))))
        )
    yield Misreading("speaker-believed", said)


def wrong_negations(formula: Formula) -> Iterator[Misreading]:
    plain = affirmed(formula)
    for slip in _of_two_quantifiers(plain):
        if slip.mistake == "relation-reversed":
            yield Misreading(slip.mistake, negated(slip.believed))
    match plain:
        case And(parts) | Or(parts):
            yield Misreading("de-morgan", half_negated(plain))
            yield Misreading("not-overlooked", other_connective(plain))
            if len(parts) == 2:  # more are said as a count, in which no parts can be seen
                yield from (Misreading("one-part-negated", negated(part)) for part in parts)
                for first, second in (parts, parts[::-1]):
                    yield Misreading("one-part-negated", type(plain)((negated(first), second)))
                    yield Misreading(
                        "one-part-negated", other_connective(type(plain)((negated(first), second)))
                    )
        case ForAll(variable, Implies(subject, said)):
            yield Misreading("all-negated-as-none", every(subject, negated(said), variable))
            yield Misreading("quantifier-changed-alone", some(subject, said, variable))
            yield from _inner_slips(subject, said, variable)
            yield Misreading("converse", every(said, subject, variable))
            if isinstance(said, Atom):
                yield Misreading("terms-swapped", some(said, negated(subject), variable))
            for wrong in (every(negated(subject), said), every(negated(subject), negated(said))):
                yield Misreading("subject-negated", wrong)
            yield Misreading("subject-negated", some(negated(subject), said, variable))
        case Exists(variable, And((subject, *rest))):
            said = all_of(*rest)
            yield Misreading("some-negated-as-some-not", some(subject, negated(said), variable))
            yield Misreading("quantifier-changed-alone", every(subject, said, variable))
            yield from _inner_slips(subject, said, variable)
            yield Misreading("subject-negated", some(negated(subject), said, variable))
            for wrong in (every(negated(subject), said), every(negated(subject), negated(said))):
                yield Misreading("subject-negated", wrong)


def _inner_slips(subject: Formula, said: Formula, variable: str) -> Iterator[Misreading]:
    if isinstance(said, And | Or):
        for quantifier in (every, some):
            yield Misreading("de-morgan", quantifier(subject, half_negated(said), variable))
            yield Misreading("not-overlooked", quantifier(subject, other_connective(said), variable))
