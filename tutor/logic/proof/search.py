"""Finds a proof such as a teacher would write."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from tutor.logic.effort import OutOfSteps
from tutor.logic.formula import Formula, constants
from tutor.logic.proof.branch import Branch
from tutor.logic.proof.checker import check
from tutor.logic.proof.claims import claim_of
from tutor.logic.proof.derivation import ANYTHING, Ledger
from tutor.logic.proof.layout import laid_out
from tutor.logic.proof.splitting import by_reductio
from tutor.logic.proof.steps import Proof
from tutor.logic.proof.strategy import Strategy

# Steps in all, and steps within which a shorter proof is still looked for.
_QUICK = (12_000, 5_000)
_THOROUGH = (600_000, 60_000)
# How long a chain of witnesses may be, and whether every instance of ∀x ∀y is tried.
_ROUNDS = ((1, False), (2, False), (1, True), (2, True), (3, False), (3, True), (5, True), (8, True))


def prove(
    premises: Sequence[Formula],
    goal: Formula,
    *,
    thorough: bool = False,
    indirect: bool = False,
    names: Sequence[str] = (),
    watch: Callable[[], None] = lambda: None,
) -> Proof | None:
    """A checked proof, or None where the search gives up.

    An `indirect` proof starts by supposing the opposite of the goal.
    `names` are the other constants of the problem: they exist, they differ, and no fresh name is one of them.
    `watch` is called now and then, and may raise to end the search.
    """
    steps, patience = _THOROUGH if thorough else _QUICK
    mentioned = constants(*premises, goal)
    named = tuple(dict.fromkeys((*mentioned, *names)))
    ledger = Ledger(named, steps, watch)
    given = {ledger.premise(claim_of(premise)): premise for premise in premises}
    wanted, strategy = claim_of(goal), Strategy(ledger, patience)
    with suppress(OutOfSteps, RecursionError):
        for reach, every_instance in _ROUNDS:
            branch = Branch(ledger, reach, every_instance)
            for name in (named or (ANYTHING,)) if every_instance else mentioned:
                branch.name(name)
            branch = branch.fork(*given)
            if found := by_reductio(branch, wanted, patience) if indirect else strategy.reach(branch, wanted):
                proof = laid_out(strategy.forced(found, wanted), given, goal, named)
                check(proof, premises, goal, names=names)
                return proof
    return None
