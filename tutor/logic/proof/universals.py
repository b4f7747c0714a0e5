"""Chooses the names to put into a universal fact."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.logic.proof.claims import ATOM, QUANTIFIERS, Claim
from tutor.logic.proof.derivation import Derivation, Ledger

Kind = tuple[str, int, bool]  # of a literal: its predicate, its arity, and whether it is affirmed
Names = tuple[str, ...]


def kind_of(atom: Claim, affirmed: bool) -> Kind:
    return atom.label, len(atom.terms), affirmed


class Universal:
    """A fact with its leading ∀ taken together.

    Several variables have too many instances to try them all, so those come first in which known literals
    work against the body: for a transitive relation, two links that meet.
    """

    def __init__(self, fact: Derivation) -> None:
        self.fact = fact
        body = fact.claim
        self.variables: list[str] = []
        while body.sign == "∀" and body.label not in self.variables:
            self.variables.append(body.label)
            body = body.parts[0]
        self._body = body
        self._instances: dict[Names, Claim] = {}
        self._triggers = list(_triggers(body, True)) if len(self.variables) > 1 else []

    def instance(self, names: Names) -> Claim:
        if names not in self._instances:
            self._instances[names] = self._body.renamed(dict(zip(self.variables, names, strict=True)))
        return self._instances[names]

    def prompted_by(
        self, kind: Kind, terms: Names, literals: Mapping[Kind, Sequence[Names]], ledger: Ledger
    ) -> Iterator[Names]:
        for trigger, pattern in self._triggers:
            if trigger == kind and (values := self._matched(pattern, terms, {})):
                yield from self._completed(values, 0, literals, ledger)

    def _completed(
        self, values: dict[str, str], start: int, literals: Mapping[Kind, Sequence[Names]], ledger: Ledger
    ) -> Iterator[Names]:
        if len(values) == len(self.variables):
            yield tuple([values[variable] for variable in self.variables])
            return
        for position, (kind, pattern) in enumerate(self._triggers[start:], start + 1):
            if any(term in self.variables and term not in values for term in pattern):
                ledger.spend(1 + len(literals.get(kind, ())) // 2)
                for terms in literals.get(kind, ()):
                    if more := self._matched(pattern, terms, values):
                        yield from self._completed(more, position, literals, ledger)

    def _matched(self, pattern: Names, terms: Names, values: dict[str, str]) -> dict[str, str] | None:
        values = values.copy()
        for wanted, term in zip(pattern, terms, strict=True):
            if (values.setdefault(wanted, term) if wanted in self.variables else wanted) != term:
                return None
        return values


def _triggers(claim: Claim, affirmed: bool) -> Iterator[tuple[Kind, Names]]:
    if claim.sign == ATOM:
        yield kind_of(claim, not affirmed), claim.terms
    elif claim.sign not in QUANTIFIERS:
        for position, part in enumerate(claim.parts):
            flipped = claim.sign in "¬→" and position == 0
            yield from _triggers(part, affirmed != flipped)
            if claim.sign in "↔⊕":
                yield from _triggers(part, not affirmed)
