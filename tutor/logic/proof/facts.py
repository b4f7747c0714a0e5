"""What is known in one branch, and what can be put together from it without supposing anything."""

from tutor.logic.proof.claims import ATOM, QUANTIFIERS, Claim, joined
from tutor.logic.proof.derivation import Derivation, Ledger, cheapest
from tutor.logic.proof.negation import opened, settled


class Facts:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.known: dict[str, Derivation] = {}
        self.names: dict[str, tuple[Derivation, ...]] = {}  # each with the line that introduced it, if any
        self._quantified: dict[str, Derivation] = {}  # by their keys with each "not" moved inward

    def copy(self) -> "Facts":
        self.ledger.spend(3 + len(self.known) // 32)
        other = Facts(self.ledger)
        other.known, other.names = self.known.copy(), self.names.copy()
        other._quantified = self._quantified.copy()
        return other

    def add(self, fact: Derivation) -> None:
        self.known[fact.claim.key] = fact
        if fact.claim.sign in QUANTIFIERS:
            self._quantified.setdefault(settled(fact.claim).key, fact)

    def affirm(self, claim: Claim) -> Derivation | None:
        self.ledger.spend()
        return self.known.get(claim.key) or self._introduce(claim)

    def deny(self, claim: Claim) -> Derivation | None:
        """The opposite of the claim or, if it is a conjunction, of one of its parts."""
        if claim.sign != "∧":
            return self.affirm(claim.opposite)
        whole = self.known.get(claim.opposite.key)
        return cheapest([whole, *[self.affirm(part.opposite) for part in claim.parts]])

    def truth(self, claim: Claim) -> bool | None:
        """What the known parts make of the claim, with no derivation."""
        self.ledger.spend()
        if claim.sign == ATOM or claim.sign in QUANTIFIERS:
            return True if self.affirm(claim) else False if self.affirm(claim.opposite) else None
        values = [self.truth(part) for part in claim.parts]
        if claim.sign in "¬→" and values[0] is not None:
            values[0] = not values[0]
        if claim.sign in "↔⊕":
            return None if None in values else (values[0] == values[1]) == (claim.sign == "↔")
        decisive = claim.sign != "∧"
        return decisive if decisive in values else None if None in values else not decisive

    def _introduce(self, claim: Claim) -> Derivation | None:
        derive = self.ledger.derive
        if atom := claim.atom:
            return self._about_names(claim, *atom.terms) if atom.label == "=" else None
        match claim.sign:
            case "∧":
                parts = []
                for part in claim.parts:
                    if not (found := self.affirm(part)):
                        return None
                    parts.append(found)
                return derive(claim, "conjunction-introduction", *parts)
            case "∨":
                found = cheapest([self.affirm(part) for part in claim.parts])
                return found and derive(claim, "disjunction-introduction", found)
            case "→":
                found = self.affirm(joined("∨", claim.parts[0].opposite, claim.parts[1]))
                return found and derive(claim, "material-implication", found)
            case "↔" | "⊕":
                return self._compared(claim)
            case "∀" | "∃":
                alike = self._quantified.get(settled(claim).key) if self._quantified else None
                found = alike and self.ledger.reworded(alike, claim)
                return found or (self._exemplified(claim) if claim.sign == "∃" else None)
        move = opened(claim)
        found = move and self.affirm(move[1])
        return derive(claim, move[0], found) if move and found else None

    def _about_names(self, claim: Claim, one: str, other: str) -> Derivation | None:
        if claim.sign == ATOM:
            return self.ledger.derive(claim, "equality") if one == other else None
        differ = one != other and one in self.ledger.named and other in self.ledger.named
        return self.ledger.derive(claim, "unique-names") if differ else None

    def _compared(self, claim: Claim) -> Derivation | None:
        left, right = claim.parts
        alike = claim.sign == "↔"
        if first := self.affirm(left):
            second = self.affirm(right) if alike else self.deny(right)
        elif first := self.deny(left):
            second = self.deny(right) if alike else self.affirm(right)
        else:
            return None
        rule = "biconditional-introduction" if alike else "exclusive-or-introduction"
        return second and self.ledger.derive(claim, rule, first, second)

    def _exemplified(self, claim: Claim) -> Derivation | None:
        return cheapest(
            self.ledger.derive(claim, "existential-introduction", found, naming=origin)
            for name, origin in self.names.items()
            if (found := self.affirm(claim.instance(name)))
        )
