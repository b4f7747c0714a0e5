"""Works back from the goal, as its form suggests. Any result may be a contradiction in place of the goal."""

from collections.abc import Callable, Iterator

from tutor.logic.proof.branch import Branch
from tutor.logic.proof.chains import chained
from tutor.logic.proof.claims import Claim, equal, joined
from tutor.logic.proof.derivation import ANYTHING, Derivation, Ledger, cheapest
from tutor.logic.proof.negation import opened, settled
from tutor.logic.proof.splitting import at_once, by_cases, by_reductio

_Method = Callable[[Branch, Claim], Derivation | None]


class Strategy:
    """Looks for a shorter proof than the first until the search has spent `patience` steps."""

    def __init__(self, ledger: Ledger, patience: int) -> None:
        self._ledger, self._patience = ledger, patience

    def reach(self, branch: Branch, goal: Claim) -> Derivation | None:
        """Uses the branch up."""
        found = at_once(branch, goal)
        if not goal.atom and goal.key not in branch.facts.known:
            found = cheapest([self._reworded(branch, goal), chained(branch.facts, goal), found])
        if not found:
            for method in self._methods(goal):
                if not found:
                    found = method(branch, goal)
                    continue
                with self._ledger.at_most(self._patience):
                    found = min(found, method(branch, goal) or found, key=_awkwardness)
        return found and branch.conclude(found)

    def forced(self, found: Derivation, goal: Claim) -> Derivation:
        """Anything follows from a contradiction."""
        if not found.absurd:
            return found
        return self._ledger.derive(goal, "reductio", self._ledger.derive(goal.opposite, "assumption"), found)

    def _reworded(self, branch: Branch, goal: Claim) -> Derivation | None:
        wanted, predicates = settled(goal).key, sorted(goal.predicates)
        self._ledger.spend(len(branch.facts.known))
        return cheapest(
            self._ledger.reworded(fact, goal)
            for fact in branch.facts.known.values()
            if sorted(fact.claim.predicates) == predicates and settled(fact.claim).key == wanted
        )

    def _methods(self, goal: Claim) -> Iterator[_Method]:
        """The first one finds a proof if any does."""
        if goal.sign == "∀":
            yield self._generalised
        elif goal.sign == "→":
            yield self._conditional
        elif goal.sign in "∧↔⊕":
            yield self._part_by_part
            yield self._cases
        elif opened(goal):
            yield self._inside_out
            yield self._reductio
        else:
            yield self._reductio
            if goal.sign == "∃":
                yield self._by_example
            yield self._cases
            if goal.sign == "∨" and len(goal.parts) == 2:
                yield self._otherwise

    def _cases(self, branch: Branch, goal: Claim) -> Derivation | None:
        return by_cases(branch.fork(), goal, self._patience)

    def _reductio(self, branch: Branch, goal: Claim) -> Derivation | None:
        return by_reductio(branch, goal, self._patience)

    def _otherwise(self, branch: Branch, goal: Claim) -> Derivation | None:
        """If not the one, then the other."""
        found = self._conditional(branch, joined("→", goal.parts[0].opposite, goal.parts[1]))
        fits = (
            found
            and found.rule == "conditional-proof"
            and goal.parts[0].opposite.opposite.key == goal.parts[0].key
        )
        return self._ledger.derive(goal, "material-implication", found) if found and fits else None

    def _inside_out(self, branch: Branch, goal: Claim) -> Derivation | None:
        move = opened(goal)
        found = move and self.reach(branch.fork(), move[1])
        return self._ledger.derive(goal, move[0], found) if move and found and not found.absurd else found

    def _conditional(self, branch: Branch, goal: Claim, fresh: str | None = None) -> Derivation | None:
        derive, (condition, consequence) = self._ledger.derive, goal.parts
        assumption = derive(condition, "assumption", fresh=fresh)
        inside = branch.fork(assumption)
        if fresh:
            inside.name(fresh, assumption)
        found = self.reach(inside, consequence)
        if not found or not found.absurd:
            return found and derive(goal, "conditional-proof", assumption, found)
        denial = derive(condition.opposite, "reductio", assumption, found)
        either = derive(joined("∨", denial.claim, consequence), "disjunction-introduction", denial)
        return derive(goal, "material-implication", either)

    def _generalised(self, branch: Branch, goal: Claim) -> Derivation | None:
        name = self._ledger.fresh_name()
        body = goal.instance(name)
        # "Take any A" both names and supposes, unless it would be the first mention of another name too.
        if body.sign == "→" and name in (names := body.parts[0].names) and ANYTHING not in names:
            found = self._conditional(branch, body, name)
            return found and self._ledger.derive(goal, "generalisation", found)
        opening = self._ledger.derive(equal(name, name), "generalisation", fresh=name)
        inside = branch.fork()
        inside.name(name, opening)
        found = self.reach(inside, body)
        return found and self._ledger.derive(goal, "generalisation", opening, self.forced(found, body))

    def _part_by_part(self, branch: Branch, goal: Claim) -> Derivation | None:
        rule, parts = "conjunction-introduction", goal.parts
        if goal.sign == "↔":
            rule, parts = "biconditional-introduction", (joined("→", *parts), joined("→", *parts[::-1]))
        elif goal.sign == "⊕":
            left, right = parts
            rule = "exclusive-or-introduction"
            parts = (joined("→", left, right.opposite), joined("→", left.opposite, right))
        branch, proved = branch.fork(), []
        for part in parts:
            branch.saturate(part)
            found = self.reach(branch.fork(), part)
            if not found or found.absurd:
                return found and branch.conclude(found)
            proved.append(found)
            branch.learn(found)
        return branch.conclude(self._ledger.derive(goal, rule, *proved))

    def _by_example(self, branch: Branch, goal: Claim) -> Derivation | None:
        """Tries the things that are known to have the plain properties wanted."""
        for name, origin in branch.facts.names.items():
            body = goal.instance(name)
            parts = body.parts if body.sign == "∧" else (body,)
            if all(branch.facts.affirm(part) for part in parts if part.atom):
                found = self.reach(branch.fork(), body)
                if found and not found.absurd:
                    return self._ledger.derive(goal, "existential-introduction", found, naming=origin)
        return None


def _awkwardness(found: Derivation) -> int:
    """Supposing the opposite of the goal must save lines to be preferred: more for a longer goal."""
    return found.cost + (2 * len(found.claim.leaves) if found.rule == "reductio" else 0)
