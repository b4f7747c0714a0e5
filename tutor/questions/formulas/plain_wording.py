"""The same formulas in short, direct sentences."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from tutor.explain.exercise import Exercise, Worded
from tutor.logic.formula import And
from tutor.logic.idioms import is_ground
from tutor.wording.cast import Cast
from tutor.wording.grammar import Grammar
from tutor.wording.phrasing import Phrasing, phrasing_of
from tutor.wording.plan import Denial, Modal, Plan, Quantified, Unwordable
from tutor.wording.reshape import reshape

_DRAWS = 12  # of the grammar's wordings, to pick the plainest from


def in_plain_words(exercise: Exercise, grammar: Grammar, *, keeps_phrasing: bool) -> Exercise:
    """With `keeps_phrasing`, "necessary", "sufficient" and "only" stay, since they are what is being taught.

    A sentence stays as it is where its plain form would be that of another: seeing so is then the question.
    """
    sentences = (*exercise.told, *exercise.claims)
    plain = [_plainest(one, exercise.cast, grammar, keeps_phrasing) for one in sentences]
    texts = [one.text for one in plain]
    chosen = {
        old: new if texts.count(new.text) == 1 else old for old, new in zip(sentences, plain, strict=True)
    }
    return replace(
        exercise,
        premises=tuple(_split(chosen[one], exercise.cast, grammar) for one in exercise.premises),
        statement=exercise.statement and chosen[exercise.statement],
        claims=tuple(chosen[one] for one in exercise.claims),
    )


def _plainest(sentence: Worded, cast: Cast, grammar: Grammar, keeps_phrasing: bool) -> Worded:
    if sentence.speech:
        return sentence
    phrasing: Phrasing = sentence.phrasing if keeps_phrasing and sentence.phrasing != "unless" else "plain"
    plans = list(_wordings(sentence, cast, phrasing))
    if not plans:  # an author's own sentence, which the grammar cannot say
        return sentence
    plan = min(plans, key=lambda one: (_detours(one), len(grammar.sentence(one))))
    text = grammar.sentence(plan)
    if sentence.bare:
        framed = grammar.sentence(Modal("might" if sentence.possibly else "certain", plan))
        return replace(sentence, text=framed, bare=text)
    return replace(sentence, text=text, phrasing=phrasing_of(plan))


def _wordings(sentence: Worded, cast: Cast, phrasing: Phrasing) -> Iterator[Plan]:
    if not sentence.possibly or sentence.bare:
        with suppress(Unwordable):
            yield from (reshape(sentence.formula, cast, Random(draw), phrasing) for draw in range(_DRAWS))


def _detours(plan: Plan) -> int:
    if isinstance(plan, Denial):
        return (plan.style == "wrong-to-deny") + _detours(plan.denied)
    return isinstance(plan, Quantified) and plan.style == "none-exists"


def _split(premise: Worded, cast: Cast, grammar: Grammar) -> Worded:
    """Facts joined by "and" get a sentence each."""
    if isinstance(premise.formula, And) and is_ground(premise.formula):
        with suppress(Unwordable):
            parts = (reshape(part, cast, Random(0)) for part in premise.formula.parts)
            return replace(premise, text=" ".join(map(grammar.sentence, parts)))
    return premise
