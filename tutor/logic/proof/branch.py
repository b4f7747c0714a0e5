"""Forward chaining under a set of assumptions, the cheapest consequence first."""

from collections.abc import Iterable, Iterator
from copy import copy
from heapq import heappop, heappush
from itertools import product

from tutor.logic.proof.claims import ATOM, QUANTIFIERS, Claim, joined
from tutor.logic.proof.derivation import ABSURD, Derivation, Ledger
from tutor.logic.proof.elimination import consequences
from tutor.logic.proof.facts import Facts
from tutor.logic.proof.negation import opened
from tutor.logic.proof.universals import Kind, Names, Universal, kind_of


class Branch:
    """`reach` is how long a chain of witnesses may be, each owed to the one before."""

    def __init__(self, ledger: Ledger, reach: int, every_instance: bool) -> None:
        self.ledger = ledger
        self.facts = Facts(ledger)
        self.clash: Derivation | None = None
        self.compounds: tuple[Derivation, ...] = ()  # facts that give something only together with others
        self._reach, self._every_instance = reach, every_instance
        self._agenda: list[tuple[int, int, Derivation]] = []
        self._waiting: dict[str, tuple[Derivation, ...]] = {}
        self._universals: tuple[Universal, ...] = ()
        self._instantiated: set[tuple[int, Names]] = set()
        self._literals: dict[Kind, tuple[Names, ...]] = {}
        self._equalities: tuple[Derivation, ...] = ()
        self._generations: dict[str, int] = {}
        self._witnesses: list[Derivation] = []

    def fork(self, *added: Derivation) -> "Branch":
        other = copy(self)
        other.facts, other._agenda, other._waiting = self.facts.copy(), self._agenda[:], self._waiting.copy()
        other._instantiated, other._literals = self._instantiated.copy(), self._literals.copy()
        other._witnesses = []
        for fact in added:
            other.learn(fact)
        return other

    def learn(self, fact: Derivation) -> None:
        heappush(self._agenda, (len(fact.lines), fact.serial, fact))

    def name(self, name: str, *origin: Derivation) -> None:
        self.facts.names[name] = origin
        for universal in self._universals:
            self._instantiate_blindly(universal, name)

    def saturate(self, goal: Claim | None) -> None:
        """Draws consequences until the goal or a contradiction is among them, or there are no more."""
        known = self.facts.known
        while self._agenda and not self.clash and not (goal and goal.key in known):
            fact = heappop(self._agenda)[2]
            if fact.fresh:
                self.name(fact.fresh, fact)
            if fact.claim.key not in known:
                self._take(fact)

    def conclude(self, result: Derivation) -> Derivation:
        """Closes the sub-arguments of the witnesses that were named in this branch and are used."""
        for witness in reversed(self._witnesses):
            if result.uses(witness):
                result = self.ledger.derive(result.claim, "witness", witness.cites[0], witness, result)
        return result

    def _take(self, fact: Derivation) -> None:
        claim, facts, derive = fact.claim, self.facts, self.ledger.derive
        self.ledger.spend(4)
        atom = claim.atom
        if against := facts.affirm(claim.opposite) if atom else facts.known.get(claim.opposite.key):
            self.clash = derive(
                ABSURD, "contradiction", *sorted((fact, against), key=lambda each: each.serial)
            )
            return
        if claim.sign == "∃":
            self._name_witness(fact)
        facts.add(fact)
        if atom:
            self._take_literal(fact, atom)
        elif move := opened(claim):
            self.learn(derive(move[1], move[0], fact))
            if claim.parts[0].sign == "∧":
                self._wait(fact)
        elif claim.sign == "∧":
            for part in claim.parts:
                self.learn(derive(part, "conjunction-elimination", fact))
        elif claim.sign == "∀":
            self._take_universal(Universal(fact))
        elif claim.sign == "∨" and len(distinct := {p.key: p for p in claim.parts}) < len(claim.parts):
            self.learn(derive(joined("∨", *distinct.values()), "idempotence", fact))
        elif claim.sign != "∃":
            self.compounds += (fact,)
            self._wait(fact)
        self._wake(claim)

    def _wait(self, fact: Derivation) -> None:
        for topic in dict.fromkeys(topic for part in fact.claim.parts for topic in _topics(part)):
            self._waiting[topic] = (*self._waiting.get(topic, ()), fact)
        self._use(fact)

    def _wake(self, claim: Claim) -> None:
        topics = [_unsigned(claim).key]
        if claim.atom or claim.sign in QUANTIFIERS:
            topics += claim.predicates
        for fact in dict.fromkeys([fact for topic in topics for fact in self._waiting.get(topic, ())]):
            self._use(fact)

    def _use(self, fact: Derivation) -> None:
        for consequence in consequences(fact, self.facts):
            self.learn(consequence)

    def _name_witness(self, fact: Derivation) -> None:
        generation = 1 + max([self._generations.get(name, 0) for name in fact.claim.names], default=0)
        if generation <= self._reach and not self.facts.affirm(fact.claim):
            name = self.ledger.fresh_name()
            self._generations[name] = generation
            self._witnesses.append(self.ledger.derive(fact.claim.instance(name), "witness", fact, fresh=name))
            self.learn(self._witnesses[-1])

    def _take_literal(self, fact: Derivation, atom: Claim) -> None:
        kind = kind_of(atom, fact.claim is atom)
        self._literals[kind] = (*self._literals.get(kind, ()), atom.terms)
        for universal in self._universals:
            self._instantiate(universal, universal.prompted_by(kind, atom.terms, self._literals, self.ledger))
        for equality in self._equalities:
            self._substitute(equality, fact)
        if fact.claim.label == "=" and atom.terms[0] != atom.terms[1]:
            self._equalities += (fact,)
            for other in self.facts.known.values():
                self._substitute(fact, other)

    def _substitute(self, equality: Derivation, fact: Derivation) -> None:
        self.ledger.spend()
        if atom := fact.claim.atom:
            for old, new in (equality.claim.terms, equality.claim.terms[::-1]):
                for position in (position for position, term in enumerate(atom.terms) if term == old):
                    terms = (*atom.terms[:position], new, *atom.terms[position + 1 :])
                    changed = Claim(ATOM, (), atom.label, terms)
                    changed = changed if fact.claim is atom else changed.opposite
                    if changed.key not in self.facts.known:
                        self.learn(self.ledger.derive(changed, "equality", equality, fact))

    def _take_universal(self, universal: Universal) -> None:
        self._universals += (universal,)
        self._instantiate_blindly(universal, None)
        for kind, rows in self._literals.items():
            for terms in rows:
                self._instantiate(universal, universal.prompted_by(kind, terms, self._literals, self.ledger))

    def _instantiate_blindly(self, universal: Universal, newcomer: str | None) -> None:
        if len(universal.variables) == 1:
            self._instantiate(universal, [(newcomer,)] if newcomer else product(self.facts.names))
        elif self._every_instance:
            self._instantiate(universal, product(self.facts.names, repeat=len(universal.variables)))

    def _instantiate(self, universal: Universal, rows: Iterable[Names]) -> None:
        for names in rows:
            self.ledger.spend()
            if (universal.fact.serial, names) not in self._instantiated:
                self._instantiated.add((universal.fact.serial, names))
                claim = universal.instance(names)
                self.ledger.spend(len(claim.key) // 4)
                naming = [line for name in names for line in self.facts.names.get(name, ())]
                self.learn(
                    self.ledger.derive(claim, "universal-instantiation", universal.fact, naming=naming)
                )


def _unsigned(claim: Claim) -> Claim:
    while claim.sign == "¬":
        claim = claim.parts[0]
    return claim


def _topics(claim: Claim) -> Iterator[str]:
    """News of any of these may settle the claim: its parts, and the predicates under its quantifiers."""
    claim = _unsigned(claim)
    yield claim.key
    if claim.sign in QUANTIFIERS:
        yield from claim.predicates
    else:
        for part in claim.parts:
            yield from _topics(part)
