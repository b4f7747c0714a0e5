"""Derivations as a graph, and the ledger that makes them and counts the work."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count

from tutor.logic.effort import OutOfSteps
from tutor.logic.proof.claims import Claim
from tutor.logic.proof.negation import moves

ANYTHING = "?0"  # the working name of the thing that must exist where nothing is named
_STEPS_BETWEEN_WATCHES = 5_000


@dataclass(eq=False, slots=True)
class Derivation:
    claim: Claim
    rule: str
    cites: tuple["Derivation", ...]
    serial: int  # the order of making
    lines: frozenset[int]  # the serials of every derived line that it takes, its own too
    fresh: str | None = None

    @property
    def cost(self) -> int:
        return len(self.lines)

    @property
    def absurd(self) -> bool:
        return self.claim is ABSURD

    def uses(self, other: "Derivation") -> bool:
        return other.serial in self.lines


ABSURD = Claim("⊥")


def cheapest(found: Iterable[Derivation | None]) -> Derivation | None:
    best = None
    for each in found:
        if each and (best is None or len(each.lines) < len(best.lines)):
            best = each
    return best


class Ledger:
    """What all the branches of one search share."""

    def __init__(self, named: Iterable[str], steps: int, watch: Callable[[], None]) -> None:
        self.named = frozenset(named)
        self.spent = 0
        self._limit, self._watch, self._next_watch = steps, watch, _STEPS_BETWEEN_WATCHES
        self._serials, self._numbers = count(), count(1)

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise OutOfSteps
        if self.spent > self._next_watch:
            self._next_watch = self.spent + _STEPS_BETWEEN_WATCHES
            self._watch()

    @contextmanager
    def at_most(self, steps: int) -> Iterator[None]:
        """Abandons the block once the whole search has spent this much."""
        limit, self._limit = self._limit, min(self._limit, steps)
        try:
            yield
        except OutOfSteps:
            pass
        finally:
            self._limit = limit

    def fresh_name(self) -> str:
        """A working name; the finished proof numbers those that it uses afresh."""
        return f"?{next(self._numbers)}"

    def premise(self, claim: Claim) -> Derivation:
        return Derivation(claim, "premise", (), next(self._serials), frozenset())

    def derive(
        self,
        claim: Claim,
        rule: str,
        *cites: Derivation,
        fresh: str | None = None,
        naming: Iterable[Derivation] = (),
    ) -> Derivation:
        """`naming` holds the lines that introduced the names which this one puts for variables."""
        serial = next(self._serials)
        lines = frozenset((serial,)).union(*[each.lines for each in (*cites, *naming)])
        self.spend(2 + len(lines) // 8)
        return Derivation(claim, rule, cites, serial, lines, fresh)

    def reworded(self, source: Derivation, goal: Claim) -> Derivation:
        """Joins two claims that are the same once each "not" has moved inward."""
        back = [("", goal), *moves(goal)]
        meeting = {claim.key: position for position, (_, claim) in enumerate(back)}
        ahead = moves(source.claim)
        while source.claim.key not in meeting:
            rule, claim = next(ahead)
            source = self.derive(claim, rule, source)
        for position in range(meeting[source.claim.key], 0, -1):
            source = self.derive(back[position - 1][1], back[position][0], source)
        return source
