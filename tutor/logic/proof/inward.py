"""A negation worked out, as a proof."""

from tutor.logic.formula import Formula
from tutor.logic.proof.checker import check
from tutor.logic.proof.claims import claim_of
from tutor.logic.proof.negation import moves
from tutor.logic.proof.steps import Proof, Step


def inward(formula: Formula) -> Proof:
    """The formula as a premise, then a line for each move of a "not", until only atoms are negated."""
    steps, last = [Step(formula, "premise")], formula
    for rule, claim in moves(claim_of(formula)):
        last = claim.formula()
        steps.append(Step(last, rule, (len(steps) - 1,)))
    check(tuple(steps), [formula], last)
    return tuple(steps)
