"""Families draw the logical structure itself, so that no shape can be learnt by heart."""

from tutor.quiz.families.conditionals import Conditionals
from tutor.quiz.families.necessary_sufficient import NecessarySufficient
from tutor.quiz.families.negation import Negation
from tutor.quiz.families.relations import Relations
from tutor.quiz.families.syllogisms import Syllogisms
from tutor.quiz.families.truth_tellers import TruthTellers
from tutor.quiz.sketch import Source


def all_families() -> tuple[Source, ...]:
    return (Conditionals(), NecessarySufficient(), Negation(), Syllogisms(), TruthTellers(), Relations())
