"""Keeps a model from winning the argument by writing its answer into the premises."""

from dataclasses import replace

from rapidfuzz.fuzz import token_sort_ratio

from tutor.assistant.memory import MAX_PREMISES, Memory, Statement
from tutor.assistant.notation import Notation, free_variables, words_in
from tutor.assistant.solver import Solver, Watch
from tutor.base.errors import FaultyInput
from tutor.logic.formula import Formula, Not, constants
from tutor.logic.parser import FormulaError
from tutor.logic.reasoner import Reasoner
from tutor.logic.shape import unordered

MAX_ASSUMPTIONS = 12
_SAME_SENTENCE = 80  # out of 100


def with_assumption(memory: Memory, rule: Statement, watch: Watch) -> Memory:
    """Raises FaultyInput with the reason for refusing the rule."""
    if sum(one.assumed for one in memory.premises) >= MAX_ASSUMPTIONS or len(memory.premises) >= MAX_PREMISES:
        raise FaultyInput("assistant.refused.too_many", limit=MAX_ASSUMPTIONS)
    formula = Notation(memory).formula(rule.formula)
    if free := free_variables(formula):
        raise FaultyInput("assistant.finding.free_variable", name=free[0])
    enlarged = replace(memory, premises=(*memory.premises, replace(rule, assumed=True)))
    try:
        solver = Solver(enlarged, watch)
    except FormulaError:  # in another sentence
        raise FaultyInput("assistant.refused.mend_first") from None
    if not solver.can():
        raise FaultyInput("assistant.refused.inconsistent")
    assumed = [one for one, said in zip(solver.given, enlarged.premises, strict=True) if said.assumed]
    for claim in solver.claims.values():
        if _settles(solver.reasoner, assumed, claim) and not _settles(solver.reasoner, [], claim):
            raise FaultyInput("assistant.refused.restates")
    # "If Tom is a cat, Tom is black" is the conclusion with a premise in front of it.
    if named := set(constants(formula)).intersection(constants(*solver.claims.values())):
        raise FaultyInput("assistant.refused.particular", name=min(named))
    if not solver.reasoner.check(solver.given[:-1], [formula]).satisfiable:
        raise FaultyInput("assistant.refused.known")
    return enlarged


def with_mended(memory: Memory, label: str, text: str) -> Memory:
    """Raises FaultyInput where the formula would be another sentence's, or speak of someone else."""
    mended, is_premise = memory.read_as({label: text}), label in memory.labelled_premises
    notation = Notation(mended)
    sentence, shapes = mended.statements[label].text, _shapes(notation, text)
    for other_label, other in mended.statements.items():
        # Two options may well say the same, or deny each other.
        must_differ = other_label != label and (is_premise or other_label in memory.labelled_premises)
        alike = token_sort_ratio(sentence.casefold(), other.text.casefold()) >= _SAME_SENTENCE
        if must_differ and not alike and shapes & _shapes(notation, other.formula):
            raise FaultyInput("assistant.refused.copied")
    if name := _stranger(notation, text, f"{sentence} {memory.statements[label].formula}"):
        raise FaultyInput("assistant.refused.stranger", name=name)
    return mended


def _settles(reasoner: Reasoner, given: list[Formula], claim: Formula) -> bool:
    return not all(reasoner.check([*given, side]).satisfiable for side in (claim, Not(claim)))


def _shapes(notation: Notation, text: str) -> set[object]:
    """Of the formula and of its negation. A fault is left to the critic."""
    try:
        claim = notation.choice(text)
    except FaultyInput:
        return set()
    return {unordered(claim.formula), unordered(Not(claim.formula))} if claim else set()


def _stranger(notation: Notation, text: str, before: str) -> str | None:
    """A name with no word in `before`. It is how a small model gets rid of an unbound variable."""
    try:
        claim = notation.choice(text)
    except FaultyInput:
        return None
    names = set(constants(claim.formula)).difference(free_variables(claim.formula)) if claim else set()
    letters = "".join(filter(str.isalnum, before.casefold()))
    return min((name for name in names if not any(word in letters for word in words_in(name))), default=None)
