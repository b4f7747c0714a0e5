"""All, some, none: chains of classes, with someone known to be in one of them."""

from dataclasses import replace
from functools import partial
from random import Random

from tutor.logic.formula import ForAll, Formula, Implies, Not, opposite, rename
from tutor.logic.idioms import contrapositive, every, negated, some
from tutor.questions.formulas.families.argument import (
    RICH_ASKINGS,
    Argument,
    Asking,
    in_any_order,
    pose,
    weighted,
)
from tutor.questions.formulas.families.chain import Chain, rules_alone, rules_and_a_fact, with_a_compound_end
from tutor.questions.formulas.families.subjects import simple_sentences
from tutor.questions.formulas.family import Family
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.wording.phrasing import Phrasing

_ASKINGS: dict[int, dict[Asking, float]] = {
    1: {"follows": 10, "none": 4, "impossible": 2, "missing-premise": 3, "not-follows": 1},
    2: {
        "follows": 6,
        "none": 3,
        "impossible": 2,
        "not-follows": 2,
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
_PHRASINGS: dict[int, dict[Phrasing, float]] = {
    1: {"plain": 1},
    2: {"plain": 6, "only": 1, "no-exception": 1},
    3: {"plain": 4, "only": 1, "no-exception": 1},
}
# Made-up nouns, so that nothing but the form of the argument can help.
_NONSENSE = ("Drok", "Flin", "Grum", "Klap", "Murp", "Narf", "Prul", "Vorb", "Targ", "Belz")
_NONSENSE_SHARE = 0.25


def _sketch(rng: Random, level: int) -> Sketch:
    asking = weighted(rng, _ASKINGS[level])
    anchor = weighted(rng, {"someone": 5, "named": 0 if asking in RICH_ASKINGS else 2, "nobody": 4})
    if level == 2 and asking not in RICH_ASKINGS and anchor == "someone" and rng.random() < 0.5:
        sketch = pose(_false_bridge(rng), "none" if asking == "missing-premise" else asking, rng)
        return replace(in_any_order(sketch, rng), steps=range(1, 5))  # the work is in resisting the lure
    compound = level == 3 and anchor != "someone" and rng.random() < 0.6
    links = 1 if level == 1 and anchor != "nobody" and asking not in RICH_ASKINGS else 2
    links += level == 3 and not compound and (anchor == "nobody" or rng.random() < 0.4)
    with_side = anchor == "someone" or (anchor == "named" and asking != "missing-premise" and level != 2)
    slots, classes = simple_sentences("everyone", links + 1 + compound + with_side)
    slots["A"] = "role"
    if anchor != "named" and rng.random() < _NONSENSE_SHARE:
        slots = dict.fromkeys(slots, _NONSENSE)
    side = classes.pop() if with_side else None
    extra = classes.pop() if compound else None
    # From the first "not" on, every class is negated: "all A are B, no B is C, all D are C".
    cut = rng.randint(1, len(classes) + (level == 1))
    nodes = [*classes[:cut], *map(Not, classes[cut:])]
    if anchor == "nobody" and level > 1 and cut > 1 and rng.random() < 0.4:
        nodes[0] = Not(nodes[0])  # or "anyone who is not … is …" would never follow
    chain = Chain(
        slots,
        with_a_compound_end(nodes, extra, rng) if extra else nodes,
        True,
        partial(_premise, level, rng),
    )
    if anchor == "someone" and side:
        argument = _with_someone(chain, side, level, rng)
    else:
        argument = rules_and_a_fact(chain, rng, side) if anchor == "named" else rules_alone(chain, rng)
    sketch = pose(argument, asking, rng)
    return sketch if level == 1 else in_any_order(sketch, rng)


def _premise(level: int, rng: Random, rule: Formula) -> Sentence:
    if isinstance(rule, ForAll) and isinstance(rule.body, Implies) and isinstance(rule.body.consequence, Not):
        both_negative = isinstance(rule.body.condition, Not)
        rule = contrapositive(rule) if rng.random() < (0.9 if both_negative else 0.4) else rule
    return Sentence(rule, weighted(rng, _PHRASINGS[level]))


def _with_someone(chain: Chain, side: Formula, level: int, rng: Random) -> Argument:
    """At least one member of `side` is at the start of the chain, or outside its end."""
    forwards = rng.random() < 0.55
    first, *reached = chain.nodes if forwards else [negated(node) for node in reversed(chain.nodes)]
    known = some(side, first)
    said = (
        Not(every(side, opposite(first)))
        if level > 1 and isinstance(first, Not) and rng.random() < 0.5
        else known
    )
    rules = rules_alone(chain, rng)
    return replace(
        rules,
        premises=[*rules.premises, Sentence(said)],
        conclusions=[
            *(some(side, node) for node in reversed(reached)),
            *rules.conclusions[: len(reached) > 1],
        ],
        lures=[some(side, opposite(first)), every(side, first)],
        open_cases=[some(side, opposite(node)) for node in (first, *reached)],
        links=[*chain.links, known],
        depth=min(len(chain.links) + 1, 3),
    )


def _false_bridge(rng: Random) -> Argument:
    """The undistributed middle: all A are B and some B is C, which seems to join A and C."""
    slots, (small, middle, other) = simple_sentences("everyone", 3)
    slots.update(A="role", a="person")
    if rng.random() < 0.3:
        middle = Not(middle)
    if rng.random() < 0.3 and not isinstance(middle, Not):
        other = Not(other)
    outside = partial(rename, names={"x": "a"})
    premises = [every(small, middle), some(middle, other), outside(opposite(middle))]
    lures = [
        some(small, other),
        every(small, opposite(other)),
        some(small, opposite(other)),
        every(middle, small),
    ]
    lures += [outside(other), outside(opposite(other))]
    open_cases = [
        some(small, other),
        some(small, opposite(other)),
        outside(other),
        some(middle, opposite(small)),
    ]
    return Argument(slots, [*map(Sentence, premises)], [outside(opposite(small))], lures, open_cases, depth=2)


FAMILY = Family("syllogisms", _sketch)
