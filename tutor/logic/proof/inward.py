"""A negation worked out, as a proof."""

from tutor.logic.formula import Formula
from tutor.logic.proof.checker import check
from tutor.logic.proof.claims import claim_of
from tutor.logic.proof.derivation import Ledger
from tutor.logic.proof.layout import laid_out
from tutor.logic.proof.negation import settled
from tutor.logic.proof.steps import Proof

_STEPS = 100_000


def rewriting(source: Formula, target: Formula) -> Proof | None:
    """From one to the other by moving a "not" a step at a time; None where that is not enough."""
    start, end = claim_of(source), claim_of(target)
    if settled(start).key != settled(end).key:
        return None
    ledger = Ledger((), _STEPS, lambda: None)
    premise = ledger.premise(start)
    proof = laid_out(ledger.reworded(premise, end), {premise: source}, target, ())
    check(proof, [source], target)
    return proof
