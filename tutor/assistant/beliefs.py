"""Contraction and revision of a list of premises, after Alchourrón, Gärdenfors and Makinson.

Expansion is only adding to the list. Each operation gives the positions to withdraw: enough, and none spare.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.assistant.grounding import is_a_fact
from tutor.logic.formula import Formula, Not
from tutor.logic.reasoner import Reasoner


@dataclass(frozen=True)
class Belief:
    formula: Formula
    assumed: bool = False


def contraction(base: Sequence[Belief], formula: Formula, reasoner: Reasoner) -> tuple[int, ...]:
    """So that the formula no longer follows. Nothing can be done about a tautology."""
    return revision(base, Not(formula), reasoner)


def revision(base: Sequence[Belief], formula: Formula, reasoner: Reasoner) -> tuple[int, ...]:
    """So that the formula can be added. Nothing makes room for a contradiction."""
    if _is_impossible([formula], reasoner):
        return ()
    kept, withdrawn = [formula], []
    for position in _firmest_first(base):
        if _is_impossible([*kept, base[position].formula], reasoner):
            withdrawn.append(position)
        else:
            kept.append(base[position].formula)
    return tuple(sorted(withdrawn))


def _firmest_first(base: Sequence[Belief]) -> list[int]:
    """Assumptions give way first, then facts, which change, and rules last; the older before the newer."""
    return sorted(range(len(base)), key=lambda at: (base[at].assumed, is_a_fact(base[at].formula), -at))


def _is_impossible(formulas: Sequence[Formula], reasoner: Reasoner) -> bool:
    """Nothing is withdrawn on a guess."""
    finding = reasoner.check(formulas)
    return finding.certain and not finding.satisfiable
