"""Chooses the exam's turns of phrase for a question, as far as they leave its key beyond doubt."""

from random import Random

from tutor.explain.exercise import Exercise
from tutor.logic.formula import Exists, Or, atoms, constants, subformulas
from tutor.logic.idioms import affirmed, peel
from tutor.logic.printer import show
from tutor.questions.formulas.verifying import survives_an_exclusive_or
from tutor.wording.cast import Cast
from tutor.wording.manner import Manner
from tutor.wording.words import NOUNS

_BARE_OR_SHARE = 0.8


def plain_manner(cast: Cast) -> Manner:
    return Manner(avoids_persona=any(word.kind in NOUNS for word in cast.words.values()), says_sentence=True)


def exam_manner(exercise: Exercise, size: int, fitting: tuple[int, ...]) -> Manner:
    rng = Random(" ".join(show(exercise.cast.public(one)) for one in exercise.formulas))
    has_an_or = not exercise.has_speakers and any(
        isinstance(part, Or)
        for one in (*exercise.told, *exercise.claims)
        for part in subformulas(one.formula)
    )
    is_bare = (
        has_an_or and rng.random() < _BARE_OR_SHARE and survives_an_exclusive_or(exercise, size, fitting)
    )
    return Manner(
        rng.choice(("several", "several", "several", "a-few", "at-least-one"))
        if _can_be_loose(exercise)
        else "at-least-one",
        not is_bare,
        rng.choice(("plain", "ruling-out", "refuting")),
        plain_manner(exercise.cast).avoids_persona,
        drops_then=rng.random() < 0.4,
        says_possible=rng.random() < 0.5,
        is_terse=exercise.task not in ("negation", "equivalent") and not exercise.piled_up,
    )


def _can_be_loose(exercise: Exercise) -> bool:
    """ "Some" may be heard as "two or more". That matters under a denial, and beside one named person."""
    said = [one.formula for one in (*exercise.told, *exercise.claims)]
    if exercise.task in ("negation", "equivalent") or exercise.has_speakers:
        return False
    if any(len(atom.terms) > 1 for atom in atoms(*said)) or any(peel(one)[0] > 1 for one in said):
        return False
    can_rest_on_a_name = constants(*said) and any(
        isinstance(affirmed(one.formula), Exists)
        for one in (*exercise.claims, *filter(None, [exercise.statement]))
    )
    return not can_rest_on_a_name and any(isinstance(affirmed(one), Exists) for one in said)
