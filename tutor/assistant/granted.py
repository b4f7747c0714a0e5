"""The premises that no sentence states, since the language itself grants them."""

from collections.abc import Iterator

from tutor.base.messages import Messages
from tutor.logic.formula import Atom, ForAll, Formula, Implies, Not, Or, atoms
from tutor.wording.reader.evident import kinds_of_things, properties
from tutor.wording.reader.meanings import abilities, contraries
from tutor.wording.reader.phrases import COMPARED, Phrasebook


def granted_by(formulas: list[Formula], book: Phrasebook, say: Messages) -> dict[Formula, str]:
    """Each with the reason for it."""
    granted = dict.fromkeys(_laws_of_comparison(formulas), say("reader.granted.comparison"))
    for one, other in contraries(properties(formulas), book.language):
        granted |= dict.fromkeys(_never_both(one, other, formulas), say("reader.granted.opposites"))
    for done, able in abilities(properties(formulas), book.language):
        granted[ForAll("x", Implies(Atom(done, ("x",)), Atom(able, ("x",))))] = say("reader.granted.ability")
    return granted | dict.fromkeys(kinds_of_things(formulas, book), say("reader.granted.kind"))


def _never_both(one: str, other: str, formulas: list[Formula]) -> Iterator[Formula]:
    first, second = (
        {atom.terms[0] for atom in atoms(*formulas) if atom.predicate == key} for key in (one, other)
    )
    if all(term.startswith("@") for term in first | second):
        yield from (Implies(Atom(one, (at,)), Not(Atom(other, (at,)))) for at in sorted(first & second))
    else:
        yield ForAll("x", Implies(Atom(one, ("x",)), Not(Atom(other, ("x",)))))


def _laws_of_comparison(formulas: list[Formula]) -> Iterator[Formula]:
    """Two may be equally tall, and the rest follows from these."""
    for scale in dict.fromkeys(
        one.predicate for one in atoms(*formulas) if one.predicate.startswith(COMPARED)
    ):
        xy, yx, xz, zy = (Atom(scale, tuple(terms)) for terms in ("xy", "yx", "xz", "zy"))
        yield ForAll("x", ForAll("y", Implies(xy, Not(yx))))
        yield ForAll("x", ForAll("y", ForAll("z", Implies(xy, Or((xz, zy))))))
