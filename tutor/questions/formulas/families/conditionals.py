"""If… then: what a chain of rules gives, and what it does not."""

from functools import partial
from random import Random

from tutor.logic.formula import And, Formula, Iff, Implies, Not, Or, Xor, opposite, subformulas
from tutor.logic.idioms import contrapositive, is_ground
from tutor.questions.formulas.families.argument import RICH_ASKINGS, Asking, in_any_order, pose, weighted
from tutor.questions.formulas.families.chain import Chain, rules_alone, rules_and_a_fact, with_a_compound_end
from tutor.questions.formulas.families.subjects import Subject, simple_sentences, some_negated
from tutor.questions.formulas.family import Family
from tutor.questions.formulas.sketch import Sentence, Sketch
from tutor.wording.phrasing import Phrasing

_ASKINGS: dict[int, dict[Asking, float]] = {
    1: {"follows": 10, "none": 3, "impossible": 3, "not-follows": 2, "missing-premise": 2},
    2: {
        "follows": 6,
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
        "impossible": 1,
        "possible": 2,
        "not-follows": 3,
        "missing-premise": 2,
        "might": 2,
        "how-many": 4,
    },
}
_SUBJECTS: dict[Subject, float] = {"events": 4, "one-person": 2, "several-people": 2, "everyone": 2}
_PHRASINGS: dict[int, dict[Phrasing, float]] = {
    1: {"if": 4, "whenever": 1},
    2: {"if": 5, "whenever": 2, "only": 2},
    3: {"if": 5, "whenever": 1, "only": 2, "unless": 2},
}


def _sketch(rng: Random, level: int) -> Sketch:
    asking, subject = weighted(rng, _ASKINGS[level]), weighted(rng, _SUBJECTS)
    with_fact = asking not in ("not-follows", "how-many", "possible") and rng.random() < 0.55
    compound = level == 3 and rng.random() < 0.6
    links = max(
        level - compound,
        2 if asking in RICH_ASKINGS or (asking == "missing-premise" and not with_fact) else 1,
    )
    if level == 3 and asking == "possible":
        links, compound = 3, False
    with_side = asking != "missing-premise" and (
        with_fact or (links < 3 and not compound and rng.random() < 0.4)
    )
    slots, sentences = simple_sentences(subject, links + 1 + compound + with_side)
    literals = some_negated(sentences, 0.15 * level, rng)
    side = literals.pop() if with_side else None
    nodes = with_a_compound_end(literals[:-1], literals[-1], rng) if compound else literals
    # A rule about everyone is as often put with "whoever" as with "if".
    usual: Phrasing = "plain" if subject == "everyone" and rng.random() < 0.5 else "if"
    chain = Chain(slots, nodes, subject == "everyone", partial(_premise, level=level, usual=usual, rng=rng))
    argument = rules_and_a_fact(chain, rng, side) if with_fact else rules_alone(chain, rng, side)
    sketch = pose(argument, asking, rng, partial(Sentence, phrasing=usual))
    return sketch if level == 1 else in_any_order(sketch, rng)


def _premise(rule: Formula, level: int, usual: Phrasing, rng: Random) -> Sentence:
    """The rule, or something that gives it: its contrapositive, an "or", an "if and only if"."""
    simple = isinstance(rule, Implies) and not any(isinstance(part, And | Or) for part in subformulas(rule))
    if level > 1 and simple and isinstance(rule, Implies) and is_ground(rule) and rng.random() < 0.25:
        condition, consequence = rule.condition, rule.consequence
        if isinstance(condition, Not) and not isinstance(consequence, Not):
            return Sentence(
                rng.choice((Or((opposite(condition), consequence)), Xor(opposite(condition), consequence)))
            )
        if not isinstance(condition, Not) and not isinstance(consequence, Not):
            return Sentence(Iff(condition, consequence))
    if level > 1 and rng.random() < 0.25:
        rule = contrapositive(rule)
    phrasing = weighted(rng, _PHRASINGS[level])
    return Sentence(rule, usual if phrasing == "if" else phrasing)


FAMILY = Family("conditionals", _sketch)
