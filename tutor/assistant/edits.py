"""What a student's change to the premises would bring with it."""

from dataclasses import dataclass, replace

from tutor.assistant.beliefs import Belief, contraction, revision
from tutor.assistant.memory import Memory, Statement
from tutor.assistant.notation import Notation
from tutor.assistant.solver import timed_reasoner
from tutor.base.errors import FaultyInput
from tutor.logic.formula import Formula


@dataclass(frozen=True)
class Proposal:
    plain: Memory  # with the one statement added or taken away, and nothing else touched
    affected: tuple[str, ...]  # the labels, as they are now, of the other premises that would have to go
    thorough: Memory  # without those


def adding(memory: Memory, statement: Statement) -> Proposal:
    """Expansion, and revision."""
    notation = Notation(memory)
    labels, base = _readable(memory, notation)
    affected: tuple[str, ...] = ()
    if formula := _formula(notation, statement):
        reasoner, _ = timed_reasoner([formula, *(belief.formula for belief in base)], lambda: None)
        affected = tuple(labels[at] for at in revision(base, formula, reasoner))

    def with_it(before: Memory) -> Memory:
        return replace(before, premises=(*before.premises, statement)).within_limits()

    return Proposal(with_it(memory), affected, with_it(memory.changed(dict.fromkeys(affected))))


def withdrawing(memory: Memory, label: str) -> Proposal:
    """Removal, and contraction: the statement may still follow from the others."""
    notation = Notation(memory)
    labels, base = _readable(memory, notation, but=label)
    affected: tuple[str, ...] = ()
    if label in memory.labelled_premises and (formula := _formula(notation, memory.statements[label])):
        reasoner, _ = timed_reasoner([formula, *(belief.formula for belief in base)], lambda: None)
        affected = tuple(labels[at] for at in contraction(base, formula, reasoner))
    return Proposal(
        memory.changed({label: None}), affected, memory.changed(dict.fromkeys((label, *affected)))
    )


def _readable(memory: Memory, notation: Notation, but: str = "") -> tuple[list[str], list[Belief]]:
    found = {
        label: Belief(formula, premise.assumed)
        for label, premise in memory.labelled_premises.items()
        if label != but and (formula := _formula(notation, premise))
    }
    return list(found), list(found.values())


def _formula(notation: Notation, statement: Statement) -> Formula | None:
    try:
        return notation.formula(statement.formula)
    except FaultyInput:
        return None
