"""Argument by cases and by reductio: a tableau that looks one move ahead."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from tutor.logic.proof.branch import Branch
from tutor.logic.proof.claims import Claim
from tutor.logic.proof.derivation import Derivation
from tutor.logic.proof.elimination import narrowed

_SPLITS_COMPARED = 8
_MOST_CASES = 4


@dataclass
class _Case:
    assumption: Derivation
    branch: Branch
    result: Derivation | None


_Split = tuple[tuple[Derivation, ...], list[_Case]]  # the disjunction, unless it is "so or not so"; the cases


def at_once(branch: Branch, goal: Claim | None) -> Derivation | None:
    """The goal, or else a contradiction, with nothing more supposed."""
    branch.saturate(goal)
    return (goal and branch.facts.affirm(goal)) or branch.clash


def by_reductio(branch: Branch, goal: Claim, patience: int) -> Derivation | None:
    assumption = branch.ledger.derive(goal.opposite, "assumption")
    found = by_cases(branch.fork(assumption), None, patience)
    if found and found.uses(assumption):
        return branch.ledger.derive(goal, "reductio", assumption, found)
    return found


def by_cases(branch: Branch, goal: Claim | None, patience: int) -> Derivation | None:
    """Uses the branch up. Splits are compared until the search has spent `patience` steps."""
    ledger = branch.ledger
    while not (found := at_once(branch, goal)):
        split = _best_split(branch, goal, _SPLITS_COMPARED if ledger.spent < patience else 1)
        if split is None:
            found = by_reductio(branch, goal, patience) if goal else None
            break
        source, cases = split
        cites = list(source)
        if goal and source and source[0].claim.key == goal.key:
            return branch.conclude(source[0])
        for case in _impossible_first(cases) if goal or not source else cases:
            result = (
                case.branch.conclude(case.result) if case.result else by_cases(case.branch, goal, patience)
            )
            if not result or not result.uses(case.assumption):
                return result and branch.conclude(result)
            if result.absurd and (goal or not source):
                branch.learn(
                    ledger.derive(case.assumption.claim.opposite, "reductio", case.assumption, result)
                )
                break
            cites += [case.assumption, result]
        else:
            return branch.conclude(ledger.derive(cites[-1].claim, "cases", *cites))
    return found and branch.conclude(found)


def _impossible_first(cases: list[_Case]) -> list[_Case]:
    return sorted(
        cases, key=lambda case: (0, case.result.cost) if case.result and case.result.absurd else (1, 0)
    )


def _best_split(branch: Branch, goal: Claim | None, compared: int) -> _Split | None:
    splits = []
    for source, alternatives in islice(_possible_splits(branch, goal), compared):
        cases = []
        for alternative in alternatives:
            assumption = branch.ledger.derive(alternative, "assumption")
            fork = branch.fork(assumption)
            cases.append(_Case(assumption, fork, at_once(fork, goal)))
        splits.append((source, cases))
    return min(splits, key=_promise, default=None)


def _promise(split: _Split) -> tuple[int, int, int]:
    """The fewest cases left open, then the fewest lines, then the most learnt."""
    cases = split[1]
    unsettled = [case for case in cases if not case.result]
    lines = frozenset[int]().union(*[case.result.lines for case in cases if case.result])
    return len(unsettled), len(lines), -sum(len(case.branch.facts.known) for case in unsettled)


def _possible_splits(
    branch: Branch, goal: Claim | None
) -> Iterator[tuple[tuple[Derivation, ...], tuple[Claim, ...]]]:
    facts, seen = branch.facts, set()

    def undecided(claim: Claim) -> Iterator[tuple[tuple[Derivation, ...], tuple[Claim, ...]]]:
        for leaf in claim.leaves:
            if leaf.key not in seen:
                seen.add(leaf.key)
                if facts.truth(leaf) is None:
                    yield (), (leaf, leaf.opposite)

    for fact in branch.compounds:
        if not facts.truth(fact.claim):
            parts = fact.claim.parts
            if fact.claim.sign == "∨" and not any(part.key in facts.known for part in parts):
                rest = narrowed(fact, facts, len(parts))
                if rest.claim.sign == "∨" and len(rest.claim.parts) <= _MOST_CASES:
                    yield (rest,), rest.claim.parts
            yield from undecided(fact.claim)
    if goal and len(goal.leaves) > 1:
        yield from undecided(goal)
