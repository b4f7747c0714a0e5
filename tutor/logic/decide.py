"""Which options of a problem fit, and whether a conclusion follows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.logic.formula import Formula
from tutor.logic.problem import Ask, Claim, Problem
from tutor.logic.reasoner import Finding, Reasoner

Verdict = Literal["true", "false", "uncertain", "inconsistent"]


@dataclass(frozen=True)
class Judgement:
    fits: bool
    certain: bool  # the same for domains of every size


@dataclass(frozen=True)
class Answer:
    correct: tuple[int, ...]
    certain: bool


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    certain: bool


def fits(
    reasoner: Reasoner, ask: Ask, premises: Sequence[Formula], claim: Claim, statement: Formula | None = None
) -> Judgement:
    certain = True
    for finding, wanted in _conditions(reasoner, ask, premises, claim, statement):
        if finding.satisfiable != wanted:
            return Judgement(False, finding.certain)
        certain &= finding.certain
    return Judgement(True, certain)


def _conditions(
    reasoner: Reasoner, ask: Ask, premises: Sequence[Formula], claim: Claim, statement: Formula | None
) -> Iterator[tuple[Finding, bool]]:
    """Searches, each with whether it must find a scenario for the claim to fit."""

    def search(true: Iterable[Formula] = (), false: Iterable[Formula] = ()) -> Finding:
        return reasoner.check([*premises, *true], false)

    option = claim.formula
    if ask in ("possible", "impossible"):
        yield search([option]), ask == "possible"
    elif ask in ("follows", "not-follows"):
        if claim.possibly:
            yield search([option]), ask == "follows"
        else:
            yield search(false=[option]), ask == "not-follows"
    elif statement is None:
        raise ValueError(f"{ask} needs a statement")
    elif ask == "negation":
        yield search([option, statement]), False
        yield search(false=[option, statement]), False
    elif ask == "equivalent":
        yield search([option], [statement]), False
        yield search([statement], [option]), False
    else:
        yield search([option], [statement]), False
        yield search([option]), True


def decide(problem: Problem, reasoner: Reasoner | None = None) -> Answer:
    reasoner = reasoner or Reasoner(problem.formulas)
    judgements = {
        position: fits(reasoner, problem.ask, problem.premises, claim, problem.statement)
        for position, claim in enumerate(problem.options)
        if claim is not None
    }
    fitting = [position for position, judgement in judgements.items() if judgement.fits]
    none_of_the_others = [position for position, claim in enumerate(problem.options) if claim is None]
    return Answer(
        tuple(fitting or none_of_the_others), all(judgement.certain for judgement in judgements.values())
    )


def rule_on(premises: Sequence[Formula], conclusion: Formula, reasoner: Reasoner | None = None) -> Ruling:
    reasoner = reasoner or Reasoner([*premises, conclusion])
    true, false = reasoner.check([*premises, conclusion]), reasoner.check(premises, [conclusion])
    can_hold, can_fail = true.satisfiable, false.satisfiable
    if not (can_hold or can_fail):
        # Premises that have no small scenario and no refutation most likely have a large or infinite one.
        can_hold, can_fail = not true.certain, not false.certain
    certain = true.certain and false.certain
    if can_hold:
        return Ruling("uncertain" if can_fail else "true", certain)
    return Ruling("false" if can_fail else "inconsistent", certain)
