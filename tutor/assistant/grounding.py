"""Applies the rules to the facts, round after round, and keeps what grounds each new fact."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product

from tutor.logic.formula import Atom, ForAll, Formula, Not, atoms, constants, rename
from tutor.logic.idioms import conjuncts, is_ground
from tutor.logic.scenario import Scenario, holds

MAX_DERIVED = 100
_MAX_INSTANCES = 5_000
_MAX_ATOMS = 8  # of one instance, every combination of which is tried

Known = Mapping[Atom, bool]


@dataclass(frozen=True)
class Derived:
    fact: Formula
    rule: str  # its label
    grounds: tuple[Formula, ...]  # given, or derived earlier; none is spare


def is_a_fact(formula: Formula) -> bool:
    return all(isinstance(part.body if isinstance(part, Not) else part, Atom) for part in conjuncts(formula))


def derive(premises: Mapping[str, Formula], things: tuple[str, ...]) -> list[Derived]:
    """For consistent premises. A rule works in any direction, unless it has a quantifier inside it."""
    known: dict[Atom, bool] = {}
    for part in (part for formula in premises.values() if is_a_fact(formula) for part in conjuncts(formula)):
        known[atoms(part)[0]] = not isinstance(part, Not)
    rules = {label: formula for label, formula in premises.items() if not is_a_fact(formula)}
    instances = [
        (label, instance, atoms(instance))
        for label, rule in rules.items()
        for instance in islice(_instances(rule, things), _MAX_INSTANCES // len(rules))
    ]
    derived: list[Derived] = []
    news: set[Atom] | None = None  # of the last round: only an instance that has one can give more
    while news != set() and len(derived) < MAX_DERIVED:
        before, touched, news = dict(known), news, set()
        for label, instance, mentioned in instances:
            if touched is not None and touched.isdisjoint(mentioned):
                continue
            grounds = {atom: before[atom] for atom in mentioned if atom in before}
            for atom, value in _forced(instance, grounds).items():
                if atom not in known:
                    known[atom] = value
                    news.add(atom)
                    derived.append(Derived(_literal(atom, value), label, _fewest(instance, grounds, atom)))
    return derived[:MAX_DERIVED]


def _instances(rule: Formula, things: tuple[str, ...]) -> Iterator[Formula]:
    variables, named = [], constants(rule)
    while isinstance(rule, ForAll):
        variables.append(rule.variable)
        rule = rule.body
    if is_ground(rule) and len(atoms(rule)) <= _MAX_ATOMS and not set(variables) & set(named):
        for values in product(things, repeat=len(variables)):
            yield rename(rule, dict(zip(variables, values, strict=True)))


def _forced(instance: Formula, known: Known) -> dict[Atom, bool]:
    """The atoms that have one value in every way of making the instance true."""
    true = [atom for atom, value in known.items() if value]
    unknown = [atom for atom in atoms(instance) if atom not in known]
    forced: dict[Atom, bool] | None = None
    for values in product((False, True), repeat=len(unknown)):
        way = dict(zip(unknown, values, strict=True))
        if holds(instance, Scenario((), frozenset([*true, *(atom for atom in unknown if way[atom])]))):
            forced = (
                way if forced is None else {atom: one for atom, one in forced.items() if way[atom] == one}
            )
            if not forced:
                break
    return forced or {}


def _fewest(instance: Formula, grounds: Known, atom: Atom) -> tuple[Formula, ...]:
    kept = dict(grounds)
    for ground in grounds:
        others = {one: value for one, value in kept.items() if one != ground}
        if atom in _forced(instance, others):
            kept = others
    return tuple(_literal(one, value) for one, value in kept.items())


def _literal(atom: Atom, value: bool) -> Formula:
    return atom if value else Not(atom)
