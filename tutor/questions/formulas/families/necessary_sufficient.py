"""Necessary and sufficient: the same rules as "if… then", in the words that hide their direction."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from random import Random

from tutor.logic.formula import ForAll, Formula, Iff, Implies, Not, Or, atoms, subformulas
from tutor.logic.idioms import both, contrapositive
from tutor.questions.formulas.families.argument import (
    RICH_ASKINGS,
    Asking,
    in_any_order,
    pose,
    shuffled,
    weighted,
)
from tutor.questions.formulas.families.chain import Chain, rules_alone, rules_and_a_fact
from tutor.questions.formulas.families.slips import careless, tempting
from tutor.questions.formulas.families.subjects import simple_sentences
from tutor.questions.formulas.family import Family
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.wording.phrasing import Phrasing

_ASKINGS: dict[int, dict[Asking, float]] = {
    1: {"follows": 6, "none": 2, "impossible": 2, "might": 1, "not-follows": 1},
    2: {
        "follows": 5,
        "none": 2,
        "impossible": 2,
        "not-follows": 3,
        "missing-premise": 2,
        "might": 2,
        "how-many": 4,
    },
    3: {
        "follows": 5,
        "none": 2,
        "possible": 1,
        "not-follows": 3,
        "missing-premise": 2,
        "might": 2,
        "how-many": 4,
    },
}
_REWORDING_SHARE = {1: 0.35, 2: 0.15, 3: 0.1}


def _sketch(rng: Random, level: int) -> Sketch:
    general = rng.random() < 0.75
    if rng.random() < _REWORDING_SHARE[level]:
        return _rewording(rng, level, general)
    asking = weighted(rng, _ASKINGS[level])
    with_fact = asking not in ("not-follows", "how-many", "possible") and rng.random() < 0.5
    compound = level == 3 and asking != "possible" and rng.random() < 0.6
    links = max(level - compound, 2 if asking in RICH_ASKINGS else 1)
    with_side = asking != "missing-premise" and (with_fact or (links == 1 and rng.random() < 0.5))
    slots, steps = simple_sentences(
        "everyone" if general else "one-person", links + 1 + compound + with_side, "step"
    )
    while True:
        nodes = _with_two_requirements(steps, rng) if compound else rng.sample(steps, len(steps))
        side = nodes.pop(-2 if compound and len(atoms(nodes[-1])) > 1 else -1) if with_side else None
        if _is_believable(nodes):
            break
    chain = Chain(slots, nodes, general, partial(_worded, rng=rng, plain=0, unless=0.6 * (level - 1)))
    argument = rules_and_a_fact(chain, rng, side) if with_fact else rules_alone(chain, rng, side)
    return in_any_order(pose(argument, asking, rng, partial(_worded, rng=rng, plain=3)), rng)


def _is_believable(nodes: Sequence[Formula]) -> bool:
    """A first step is never enough for a goal that also needs a later step."""
    ranks = map(_rank, nodes)
    return not any(goal < needed < enough for enough, goal, needed in combinations(ranks, 3))


def _with_two_requirements(steps: Sequence[Formula], rng: Random) -> list[Formula]:
    """The two most basic steps, joined, at one end; so they are never the goal of a rule."""
    pair = both(*steps[-2:]) if rng.random() < 0.5 else Or(tuple(steps[-2:]))
    others = rng.sample(steps[:-2], len(steps) - 2)
    return [pair, *others] if rng.random() < 0.5 else [*others, pair]


def _rewording(rng: Random, level: int, general: bool) -> Sketch:
    """Which sentence says the same as this one?"""
    slots, (goal, *means) = simple_sentences(
        "everyone" if general else "one-person", 2 if level < 3 else 3, "step"
    )
    needed = rng.choice((both(*means), Or(tuple(means)))) if len(means) > 1 else means[0]
    if level == 2 and rng.random() < 0.5:
        goal, needed = Not(goal), Not(needed)

    def closed(body: Formula) -> Formula:
        return ForAll("x", body) if general else body

    rule = closed(Implies(goal, needed) if rng.random() < 0.6 else Implies(needed, goal))
    likely = shuffled(rng, [rule, contrapositive(rule), *tempting(rule), closed(Iff(goal, needed))])
    candidates = [_worded(formula, rng, plain=3) for formula in (*likely, *shuffled(rng, careless(rule)))]
    return Sketch(
        slots, "equivalent", (), tuple(candidates), statement=_worded(rule, rng, plain=0, denials=True)
    )


def _worded(
    formula: Formula, rng: Random, plain: float, unless: float = 0, denials: bool = False
) -> Sentence:
    """ "Necessary" where the rule leads from a goal to a requirement, and "sufficient" the other way."""
    body = formula.body if isinstance(formula, ForAll) else formula
    if isinstance(body, Iff):
        return Sentence(formula, "necessary")
    negative = any(isinstance(part, Not) for part in subformulas(body))
    if not isinstance(body, Implies) or (negative and not denials):
        return Sentence(formula)
    from_goal = _rank(body.condition) < _rank(body.consequence)
    phrasings: dict[Phrasing, float] = (
        {"necessary": 5, "only": 2, "unless": unless} if from_goal else {"sufficient": 6}
    )
    return Sentence(formula, weighted(rng, {**phrasings, "plain": plain}))


def _rank(formula: Formula) -> str:
    """Steps fill their slots in order, the final goal first."""
    return min(atom.predicate for atom in atoms(formula))


FAMILY = Family("necessary-sufficient", _sketch)
