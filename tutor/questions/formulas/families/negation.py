"""What makes a claim false, and what a stack of denials comes to."""

from collections.abc import Iterator
from itertools import product
from random import Random

from tutor.logic.formula import And, ForAll, Formula, Iff, Implies, Not, Or, Xor, opposite
from tutor.logic.idioms import both, every, half_negated, negated, other_connective, some
from tutor.questions.formulas.families.argument import shuffled, weighted
from tutor.questions.formulas.families.subjects import Subject, simple_sentences, some_negated
from tutor.questions.formulas.families.views import GROUP_SLOTS, views
from tutor.questions.formulas.family import Family
from tutor.questions.formulas.sketch import Sentence, Sketch, Slot
from tutor.wording.phrasing import Phrasing

_Claim = tuple[dict[str, Slot], Sentence, list[Formula]]  # the slots, a claim, and what it is confused with

_STACKS = {1: {1: 1, 2: 2}, 2: {2: 2, 3: 2}, 3: {3: 2, 4: 3, 5: 1}}


def _sketch(rng: Random, level: int) -> Sketch:
    if rng.random() < 0.35:
        return _stacked(rng, level)
    if rng.random() < 0.3:
        slots, claim, pool = _ground(rng, level)
    elif level == 3 and rng.random() < 0.6:
        slots, claim, pool = _two_quantifiers(rng)
    else:
        slots, claim, pool = _one_quantifier(rng, level)
    candidates = tuple(map(Sentence, pool))
    return Sketch(slots, "negation", (), candidates, statement=claim, offers_none=rng.random() < 0.12)


def _stacked(rng: Random, level: int) -> Sketch:
    slots, claim, pool = _one_quantifier(rng, 1, phrased=False)
    formula = claim.formula
    for _ in range(weighted(rng, _STACKS[level])):
        formula = Not(formula)
    # With "not all" among the options, the key could be found by crossing out words.
    candidates = tuple(Sentence(option) for option in pool if not isinstance(option, Not))
    if rng.random() < 0.3:
        return Sketch(slots, "follows", (Sentence(formula),), candidates)
    return Sketch(slots, "equivalent", (), candidates, statement=Sentence(formula))


def _ground(rng: Random, level: int) -> _Claim:
    subjects: tuple[Subject, ...] = ("events", "one-person", "several-people")
    subject = rng.choice(subjects)
    size = 3 if level == 3 else 2
    slots, sentences = simple_sentences(subject, size)
    parts = tuple(some_negated(sentences, 0 if level == 1 else 0.4, rng))
    claim: Formula = rng.choice((And, Or))(parts)
    if level == 2 and rng.random() < 0.25:
        claim = Xor(sentences[0], sentences[1])
    likely = [negated(claim), half_negated(claim), other_connective(claim)]
    if size == 2:
        likely.append(Xor(sentences[0], sentences[1]) if not isinstance(claim, Xor) else Iff(*sentences))
    signs = product(*((sentence, Not(sentence)) for sentence in sentences))
    others = [connective(signed) for signed in signs for connective in (And, Or)]
    return slots, Sentence(claim), [*shuffled(rng, likely), *shuffled(rng, others)]


def _one_quantifier(rng: Random, level: int, *, phrased: bool = True) -> _Claim:
    slots, (subject, *properties) = simple_sentences("everyone", 2 if level == 1 else 3)
    slots["A"] = "role" if rng.random() < 0.8 or level > 1 else "property"
    quantifier = rng.choice((every, every, some))
    phrasings: dict[Phrasing, float] = {"plain": 5, "if": 1, "only": level - 1, "no-exception": level - 1}
    if level > 1 and phrased and rng.random() < 0.3:
        properties.pop()
        del slots["C"]
    elif level > 1:
        phrasings = {"plain": 4, "if": 1}
    literals = some_negated(properties, (0.3, 0.15, 0.4)[level - 1], rng)
    said = literals[0] if len(literals) == 1 else rng.choice((And, Or))(tuple(literals))
    claim = Sentence(quantifier(subject, said), weighted(rng, phrasings) if phrased else "plain")
    variants = dict.fromkeys([said, negated(said), half_negated(said), other_connective(said)])
    likely: list[Formula] = [each(subject, variant) for each in (every, some) for variant in variants]
    if len(literals) == 1:
        likely.append(Not(every(subject, properties[0])))
    elif rng.random() < 0.5:
        likely = [_as_there_is_no(option) for option in likely]
    return slots, claim, [*shuffled(rng, likely), *shuffled(rng, _wrong_subject(subject, properties))]


def _as_there_is_no(formula: Formula) -> Formula:
    """ "Each A is not B or not C" is more often said as "there is no A that is B and C"."""
    match formula:
        case ForAll(_, Implies(subject, Or(parts) as said)) if all(isinstance(part, Not) for part in parts):
            return Not(some(subject, negated(said)))
    return formula


def _wrong_subject(subject: Formula, properties: list[Formula]) -> Iterator[Formula]:
    """The "not" lands on the subject, or on one part alone."""
    for said in properties:
        yield from (some(subject, opposite(said)), every(subject, opposite(said)))
    if len(properties) == 1:
        (said,) = properties
        yield from (some(said, Not(subject)), every(Not(subject), said), every(Not(subject), Not(said)))
        yield every(said, subject)
    else:
        yield some(subject, both(properties[0], Not(properties[1])))


def _two_quantifiers(rng: Random) -> _Claim:
    grouped = rng.random() < 0.75
    same_side = [view for related in (True, False) for view in views(related, grouped, (False,))]
    claim = rng.choice([view for view in same_side if view.related or view.to_all])
    turned = [
        view.formula for view in views(not claim.related, grouped, (True,)) if view.from_all != view.to_all
    ]
    pool = [*shuffled(rng, [*(view.formula for view in same_side), rng.choice(turned)])]
    slots = dict(GROUP_SLOTS) if grouped else {"R": GROUP_SLOTS["R"]}
    return slots, Sentence(claim.formula), pool


# One move of a "not" may already cross a whole sentence.
FAMILY = Family("negation", _sketch, (range(1, 2), range(1, 3), range(2, 10)))
