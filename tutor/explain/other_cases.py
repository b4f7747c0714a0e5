"""Finds a scenario that differs from those already seen in more than the names or numbers of its people."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product

from tutor.explain.goal import Goal
from tutor.logic.formula import Atom, Exists, Formula, Not, all_of, any_of, atoms, constants
from tutor.logic.reasoner import Reasoner
from tutor.logic.scenario import Scenario, holds


def another_case(goal: Goal, people: Sequence[str], seen: Sequence[Scenario]) -> Scenario | None:
    features = list(_features(goal))
    unlike = [any_of(*(Not(f) if holds(f, scenario) else f for f in features)) for scenario in seen]
    everyone = [Atom("Named", (person,)) for person in people]  # only so that they all exist
    return Reasoner([*everyone, *goal.required, *unlike]).scenario(
        [*goal.required, *unlike], prefer=goal.preferred
    )


def _features(goal: Goal) -> Iterator[Formula]:
    """What tells two cases apart: the facts about named people, and which kinds of people there are."""
    mentioned, named = atoms(*goal.told), constants(*goal.told)
    yield from (atom for atom in mentioned if set(atom.terms) <= set(named))
    relations = dict.fromkeys(atom.predicate for atom in mentioned if len(atom.terms) == 2)
    yield from (Atom(relation, pair) for relation in relations for pair in permutations(named, 2))
    if goal.names_everyone:
        return
    general = dict.fromkeys(a.predicate for a in mentioned if len(a.terms) == 1 and a.terms[0] not in named)
    properties: list[Formula] = [Atom(name, ("x",)) for name in general]
    yield from (Atom(name, (person,)) for name in general for person in named)
    for relation in relations:
        properties += [Exists("y", Atom(relation, pair)) for pair in (("x", "y"), ("y", "x"))]
    for kind in product(*((has, Not(has)) for has in properties)):
        yield Exists("x", all_of(*kind))
