"""What a formula says about one individual, as a verb phrase can say it."""

from tutor.logic.formula import And, Atom, Equal, Exists, ForAll, Formula, Implies, Not, Or, Xor
from tutor.wording.cast import Cast
from tutor.wording.plan import Among, Combined, Connective, Has, Property, Relates, Simple, combine, flip
from tutor.wording.words import NOUNS, Word


def property_of(formula: Formula, subject: str, cast: Cast) -> Property | None:
    """None where the formula is not about `subject` alone, or nests "and" and "or"."""
    match formula:
        case And(parts):
            return _combined("and", parts, subject, cast)
        case Or(parts):
            return _combined("or", parts, subject, cast)
        case Xor(left, right):
            return _combined("xor", (left, right), subject, cast)
        case _:
            return _simple(formula, subject, cast)


def _combined(
    connective: Connective, parts: tuple[Formula, ...], subject: str, cast: Cast
) -> Property | None:
    simples: list[Simple] = []
    for part in parts:
        said = property_of(part, subject, cast)
        if isinstance(said, Has | Relates):
            simples.append(said)
        elif isinstance(said, Combined) and said.connective == connective != "xor":
            simples.extend(said.parts)
        else:
            return None
    return combine(connective, tuple(simples))


def _simple(formula: Formula, subject: str, cast: Cast) -> Simple | None:
    match formula:
        case Not(body):
            inner = _simple(body, subject, cast)
            return inner and flip(inner)
        case Atom(predicate, (term,)) if term == subject:
            return Has(cast.words[predicate])
        case Atom(predicate, (first, second)) if subject in (first, second):
            other = second if first == subject else first
            if other != subject and other in cast.people:
                return Relates(cast.words[predicate], first != subject, cast.people[other])
        case ForAll(other, Implies(range_, link)) if other != subject:
            return _towards_many(True, range_, link, subject, other, cast)
        case Exists(other, And((range_, link))) if other != subject:
            return _towards_many(False, range_, link, subject, other, cast)
    return None


def _towards_many(
    universal: bool, range_: Formula, link: Formula, subject: str, other: str, cast: Cast
) -> Relates | None:
    group: Word | None
    match range_:
        case Atom(predicate, (term,)) if term == other and cast.words[predicate].kind in NOUNS:
            group = cast.words[predicate]
        case Not(Equal(left, right)) if {left, right} == {subject, other}:
            group = None
        case _:
            return None
    positive = not isinstance(link, Not)
    match link.body if isinstance(link, Not) else link:
        case Atom(predicate, (first, second)) if {first, second} == {subject, other}:
            # A "not" inside the quantifier moves out, and swaps "all" and "some".
            target = Among("all" if universal == positive else "some", group)
            return Relates(cast.words[predicate], first != subject, target, positive)
    return None
