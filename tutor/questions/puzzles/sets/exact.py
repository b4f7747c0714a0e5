"""Puzzles whose givens settle one number."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice

from tutor.model.feedback import Remark
from tutor.model.question import Hint, Option
from tutor.questions.kit.distractors import ascending
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.sets.explaining import Explainer, nearest_miss
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.program import program_for
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    FEWER,
    NONE,
    ONE,
    PAIRS,
    SETS,
    TOTAL,
    Counts,
    Quantity,
    Statement,
    Survey,
    plus,
    value_of,
)
from tutor.questions.puzzles.sets.recounting import recounted
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.slips import Slip
from tutor.questions.puzzles.sets.three_sets import ThreeSets
from tutor.questions.puzzles.sets.two_sets import with_two_sets
from tutor.questions.source import QuestionSpec, Redraw

_DRAWS = 60
_SPARE_STEPS = 6  # on each side of the key


@dataclass(frozen=True)
class Riddle:
    survey: Survey
    counts: Counts  # a diagram that meets the givens
    asked: Quantity
    slips: dict[int, Slip]
    spacing: int = 1  # between options that no slip leads to


def exact_puzzle(draw: Callable[[QuestionSpec], Riddle], spec: QuestionSpec) -> Puzzle:
    riddle = _richest(draw, spec)
    survey, asked = riddle.survey, riddle.asked
    scene = Scene(spec, survey)
    say, explainer = scene.say, Explainer(scene)
    counts = riddle.counts
    method = (
        with_two_sets(scene, counts, asked) if survey.sets == 2 else ThreeSets(scene, counts).method(asked)
    )
    given = [one.quantity for one in survey.givens if not one.base]
    values, misses = _values(spec, riddle, lambda value: bool(recounted(scene, counts, asked, value, method)))
    options = [Statement(asked, value) for value, _ in values]
    program = program_for(survey, options, scene.set_ids)
    key_at = solved_key(spec, program, "follows")

    def option(at: int, letter: str) -> Option:
        value, slip = values[at]
        if at == key_at:
            feedback = explainer.diagram("fits", options[at], letter, counts, method.reason)
            if len(list(islice(diagrams(survey, survey.givens), 2))) > 1:
                feedback = replace(feedback, blocks=(*feedback.blocks, Remark(say("one_of_many"))))
            return right_option(say, scene.amount(value), feedback, value)
        reason = _retraced(scene, riddle, value) if slip else ""
        counted = riddle.slips[value].counted if slip else None
        # Few regions are really taken for the outside. With FEWER, naming the rest would give the key.
        is_far_fetched = NONE in (counted, asked) and ANY not in (counted, asked) and asked != ONE
        if not slip or (counted and (is_far_fetched or FEWER in given)):
            reason = recounted(scene, counts, asked, value, method) or reason
        shown = explainer.sought(counts, [*given, *filter(None, [counted])], asked)
        feedback = explainer.misfit(options[at], letter, reason, shown, misses[value])
        # The reason has told the slip, so there is no habit to add.
        return replace(wrong_option(say, at, scene.amount(value), feedback, slip, value), feedback=feedback)

    start = labels(explainer.positions([ALL, AB, NONE, FEWER])[-1:])
    look = say("hint.look" if survey.sets == 2 else "hint.look.three")
    return Puzzle(
        identity=repr((survey, asked)),
        ask="follows",
        passages=(explainer.passage(),),
        stem=scene.stem(asked),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=(Hint(look, start), Hint(method.first_step, start)),
        steps=len(method.steps),
        solution=method.solution(scene, counts),
        asp=program,
    )


def _retraced(scene: Scene, riddle: Riddle, value: int) -> str:
    """How the slip gives that value, and what is wrong with it."""
    slip, last = riddle.slips[value], riddle.survey.givens[-1]
    say = scene.say.knowing(amount=scene.amount(value))
    if slip.counted:
        counted = say(
            "slip.share" if riddle.survey.percent else "slip.counted", those=scene.how_many(slip.counted)
        )
        return f"{counted} {say('slip.asked', those=scene.those(riddle.asked))}"
    if slip.sum is None and riddle.asked == TOTAL:
        return say("slip.percentage", those=scene.how_many(last.quantity, as_share=True), counted=last.amount)
    if slip.sum is None:
        opening = say("slip.overlap", overlap=slip.overlap, those=scene.how_many(AB))
    elif riddle.asked == TOTAL and riddle.survey.givens[0].base:
        opening = say("slip.total", counted=last.amount, percent=slip.sum.value, sum=slip.sum.text)
    elif (
        riddle.survey.sets == 3
        and riddle.asked in (ALL, ANY, NONE, ONE, TOTAL)
        and slip.name != "overlap-forgotten"
    ):
        sizes, pairs = (value_of(plus(*each), riddle.counts) for each in (SETS, PAIRS))
        opening = say("slip.subtotals", sum=slip.sum.text, groups=sizes, pairs=pairs)
    elif slip.name == "triple-miscounted":
        opening = say(
            "slip.inside", sum=slip.sum.text, inside=ANY.of(riddle.counts), those=scene.how_many(ANY)
        )
    else:
        opening = say("slip.sum", sum=slip.sum.text)
    if riddle.survey.sets == 3 and slip.name == "overlap-forgotten":
        return f"{opening} {say('three.only_added')}"
    return f"{opening} {say(f'perhaps.{slip.name}')}"


def _richest(draw: Callable[[QuestionSpec], Riddle], spec: QuestionSpec) -> Riddle:
    """The key's rank is fixed, so numbers are drawn until enough slips fall on each side of it."""
    above = len(spec.letters) - 1 - spec.key_at
    best: tuple[int, Riddle] | None = None
    for _ in range(_DRAWS):
        riddle = draw(spec)
        key = riddle.asked.of(riddle.counts)
        if any(given.amount == key for given in riddle.survey.givens):  # copying a number must not work
            continue
        slips = [value for value in riddle.slips if _is_plausible(riddle, value)]
        lower, higher = sum(value < key for value in slips), sum(value > key for value in slips)
        unnamed = max(0, spec.key_at - lower) + max(0, above - higher)
        if best is None or unnamed < best[0]:
            best = unnamed, riddle
        if unnamed <= (spec.level == 3):
            break
    if best is None:
        raise Redraw
    return best[1]


def _is_plausible(riddle: Riddle, value: int) -> bool:
    totals = [given.amount for given in riddle.survey.givens if given.quantity == TOTAL]
    return value > 1 and all(value < total for total in totals)


def _values(
    spec: QuestionSpec, riddle: Riddle, is_refuted: Callable[[int], bool]
) -> tuple[list[tuple[int, str | None]], dict[int, Counts]]:
    """Only values that a slip or a check explains and whose failure can be drawn, with that drawing."""
    key = riddle.asked.of(riddle.counts)
    near = [key + side * steps * riddle.spacing for steps in range(1, _SPARE_STEPS + 1) for side in (-1, 1)]
    spare = [
        value
        for value in spec.rng.sample(near, len(near))
        if _is_plausible(riddle, value) and is_refuted(value)
    ]
    slips = {value: slip.name for value, slip in riddle.slips.items() if _is_plausible(riddle, value)}
    misses: dict[int, Counts] = {}
    while True:
        values = ascending(spec, key, slips, spare)
        value = next((value for value, _ in values if value != key and value not in misses), None)
        if value is None:
            return values, misses
        if miss := nearest_miss(riddle.survey, Statement(riddle.asked, value)):
            misses[value] = miss
        else:
            slips.pop(value, None)
            spare = [other for other in spare if other != value]
