"""Truth-tellers and liars: what their words say about each other."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from random import Random

from tutor.logic.formula import Atom, Formula, Iff, Implies, Not, Or, Xor, atoms, opposite
from tutor.logic.idioms import both, conjuncts, count_among, peel
from tutor.logic.scenario import Scenario, holds
from tutor.questions.formulas.families.argument import Asking, shuffled, task_of, weighted
from tutor.questions.formulas.families.subjects import PEOPLE
from tutor.questions.formulas.family import FINER_STEPS, Family
from tutor.questions.formulas.sketch import Sentence, Sketch, Slot
from tutor.wording.lexicon import TRUTHFUL

_ASKINGS: dict[int, dict[Asking, float]] = {
    1: {"follows": 8, "none": 1, "impossible": 2},
    2: {"follows": 6, "none": 2, "impossible": 2, "possible": 1, "might": 1},
    3: {"follows": 5, "none": 1, "impossible": 1, "possible": 2, "not-follows": 2, "how-many": 2, "might": 1},
}
_PUZZLES_TRIED = 30


def _sketch(rng: Random, level: int) -> Sketch:
    people = PEOPLE[: level + 1]
    natures = [Atom(TRUTHFUL, (person,)) for person in people]
    events = [Atom("A")] if rng.random() < (0.5, 0.3, 0)[level - 1] else []
    asking = weighted(rng, _ASKINGS[level])
    # Most puzzles keep several cases open, so that a wrong answer can be shown one.
    cases = (1,) if asking == "follows" and rng.random() < 0.3 else (2, 3)
    for _ in range(_PUZZLES_TRIED):
        premises = _puzzle(natures, events, level, rng)
        if len(left := _cases(premises, [*natures, *events])) in cases:
            break
    slots: dict[str, Slot] = {**dict.fromkeys(people, "person"), TRUTHFUL: (TRUTHFUL,)}
    slots.update({event.predicate: "statement" for event in events})
    situations = _situations(natures, events, rng)
    claims = situations if asking in ("possible", "impossible") else _claims(natures, events, rng)
    candidates = [Sentence(claim) for claim in claims if _can_be_tried(claim, left)]
    if asking == "might":
        mights = (Sentence(situation, possibly=True) for situation in situations)
        candidates = [sentence for pair in zip(mights, candidates, strict=False) for sentence in pair]
    return Sketch(
        slots,
        task_of(asking),
        tuple(premises),
        tuple(candidates),
        offers_none=asking == "none",
        depth=2 if asking in ("follows", "none", "impossible") and (events or level > 1) else 1,
    )


def _puzzle(natures: Sequence[Atom], events: Sequence[Atom], level: int, rng: Random) -> list[Sentence]:
    silent = level > 1 and rng.random() < 0.4
    speeches = [_speech(own, natures, level, rng) for own in natures[: len(natures) - silent]]
    for event in events:
        speeches[rng.randrange(len(speeches))] = rng.choice((event, Not(event)))
    premises = [Sentence(Iff(own, speech), "says") for own, speech in zip(natures, speeches, strict=False)]
    if level > 1 and rng.random() < 0.25:
        size = len(natures)
        premises.append(
            Sentence(count_among(rng.choice(([1], [size - 1], range(size), range(1, size + 1))), natures))
        )
    told = atoms(*(premise.formula for premise in premises))
    return (
        premises
        if set(natures) <= set(told)
        else [*premises, Sentence(Iff(natures[-1], Not(natures[0])), "says")]
    )


def _speech(own: Atom, natures: Sequence[Atom], level: int, rng: Random) -> Formula:
    others = rng.sample([nature for nature in natures if nature != own], len(natures) - 1)
    kind = weighted(rng, {"one": 4, "with-me": 3, "two-others": 3 * (level > 1), "count": level - 1})
    if kind == "one":
        return Not(others[0]) if rng.random() < 0.65 else others[0]
    if kind == "count":
        size = len(natures)
        return count_among(rng.choice(([0], [1], [size - 1], range(size), range(2, size + 1))), natures)
    pair = (own, others[0]) if kind == "with-me" else (others[0], others[1])
    return rng.choice(list(_about_two(*pair)))


def _about_two(one: Formula, other: Formula) -> Iterator[Formula]:
    yield from (both(one, other), both(Not(one), Not(other)), Or((one, other)), Or((Not(one), Not(other))))
    yield from (Iff(one, other), Xor(one, other), both(one, Not(other)))


def _cases(premises: Sequence[Sentence], unknowns: Sequence[Atom]) -> list[Scenario]:
    """Only to choose a puzzle worth asking; the key comes from the solver."""
    subsets = (chosen for size in range(len(unknowns) + 1) for chosen in combinations(unknowns, size))
    scenarios = (Scenario(tuple(PEOPLE), frozenset(chosen)) for chosen in subsets)
    return [one for one in scenarios if all(holds(premise.formula, one) for premise in premises)]


def _can_be_tried(claim: Formula, cases: Sequence[Scenario]) -> bool:
    """To refute a false "if" or "or" is to solve the puzzle, whereas plain facts can be supposed."""
    is_plain = all(isinstance(peel(part)[1], Atom) for part in conjuncts(claim))
    return is_plain or any(holds(claim, case) for case in cases)


def _literals(unknowns: Sequence[Atom]) -> list[Formula]:
    return [literal for atom in unknowns for literal in (atom, Not(atom))]


def _situations(natures: Sequence[Atom], events: Sequence[Atom], rng: Random) -> list[Formula]:
    pairs = combinations([*natures, *events], 2)
    both_ways = [both(*signed) for pair in pairs for signed in product(*(_literals([atom]) for atom in pair))]
    return shuffled(rng, [*_literals([*natures, *events]), *both_ways])


def _claims(natures: Sequence[Atom], events: Sequence[Atom], rng: Random) -> list[Formula]:
    of_pairs = [claim for pair in combinations(natures, 2) for claim in _about_two(*pair)]
    if len(natures) > 2:
        of_pairs += [count_among([count], natures) for count in range(1, len(natures))]
    ties = [
        Implies(condition, consequence)
        for one, other in permutations([*natures, *events], 2)
        for condition in (one, opposite(one))
        for consequence in (other, opposite(other))
    ]
    others = [*shuffled(rng, of_pairs), *shuffled(rng, ties)[:8]]
    # Taking a speaker at their word, or for a liar, is the commonest slip: so single people come up more.
    return sorted(
        [*_literals([*natures, *events]), *others], key=lambda claim: rng.random() + 0.1 * len(atoms(claim))
    )


FAMILY = Family("truth-tellers", _sketch, FINER_STEPS)
