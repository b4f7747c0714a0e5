"""Only the sizes of two sets are given: which value the overlap, or the outside, can have."""

from tutor.model.feedback import Stage
from tutor.model.question import Option
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.puzzles.sets.bounds import bound_hints, pushed, sizes_alone
from tutor.questions.puzzles.sets.explaining import Explainer, nearest_miss
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.limits import limits_for
from tutor.questions.puzzles.sets.program import program_for
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ANY,
    NONE,
    SETS,
    TOTAL,
    Statement,
    minus,
    plus,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.source import QuestionSpec, Redraw


def possible_value(spec: QuestionSpec) -> Puzzle:
    """One option lies between the least and the most that the quantity can be."""
    rng, level = spec.rng, spec.level
    asked = rng.choice((AB, NONE)) if level > 1 else AB
    shares = range(35, 95, 5) if asked == AB else range(15, 50, 5)
    survey = sizes_alone(rng, 2, shares, level > 1 and rng.random() < 0.5)
    total, *sizes = (given.amount for given in survey.givens)
    ways = {asked.of(way): way for way in diagrams(survey, survey.givens)}
    # Evenly spaced, or the key would stand apart from the values that crowd beyond the limits.
    ladders = [
        [key + (at - spec.key_at) * step for at in range(len(spec.letters))]
        for key in sorted(ways.keys() - set(sizes))
        for step in range(max(2, survey.grain), total // 4, survey.grain)
    ]
    fair = [one for one in ladders if one[0] > 1 and one[-1] < total and len(ways.keys() & one) == 1]
    if not fair or (asked == AB and sum(sizes) <= total):
        raise Redraw
    # A key at a limit fits the most ladders, so the key is drawn first.
    key = rng.choice(sorted({one[spec.key_at] for one in fair}))
    values = rng.choice([one for one in fair if one[spec.key_at] == key])
    low, high = (
        ("total-exceeded", "part-exceeds-group") if asked == AB else ("groups-too-small", "total-exceeded")
    )
    options = [Statement(asked, value) for value in values]
    scene = Scene(spec, survey)
    say, explainer, program = scene.say, Explainer(scene), program_for(survey, options, scene.set_ids)
    key_at = solved_key(spec, program, "possible")

    limits = sorted(
        (one for one in limits_for(ways[key]) if one.quantity == asked), key=lambda one: one.relation
    )
    ends = ways[min(ways)], ways[max(ways)]
    least, most = (scene.sum(limit.terms, lambda one: one.of(ways[key])) for limit in limits)
    between = say("between", amount=scene.said(key))

    def option(at: int, letter: str) -> Option:
        value, text = values[at], scene.amount(values[at])
        if at == key_at:
            smaller = scene.how_many(min(SETS[:2], key=lambda one: one.of(ways[key])))
            span = say(f"range.{asked.kind}", least=least, most=most, smaller=smaller)
            reason = f"{span} {between}"
            return right_option(
                say, text, explainer.diagram("example", options[at], letter, ways[key], reason), value
            )
        miss = nearest_miss(survey, options[at], most_broken=3)
        if miss is None:
            raise Redraw
        reason, shown = _beyond(scene, options[at], value < key), explainer.sought(miss, [], asked)
        feedback = explainer.misfit(options[at], letter, reason, shown, miss)
        return wrong_option(say, at, text, feedback, low if value < key else high, value)

    solution = (
        *(pushed(scene, limit, end) for limit, end in zip(limits, ends, strict=True)),
        Stage(between, scene.picture(ways[key], asked), scene.described(ways[key])),
    )
    return Puzzle(
        identity=repr((survey, asked, key)),
        ask="possible",
        passages=(explainer.passage(),),
        stem=scene.stem(asked, possible=True),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=bound_hints(scene),
        steps=2,
        solution=solution,
        asp=program,
    )


def _beyond(scene: Scene, option: Statement, too_few: bool) -> str:
    """The sum that a value past a limit spoils."""
    sizes = {given.quantity: given.amount for given in scene.survey.givens} | {option.quantity: option.amount}
    smaller, larger = sorted(SETS[:2], key=sizes.__getitem__)
    checks = {
        (AB, True): plus(*SETS[:2]) + minus(AB),
        (AB, False): plus(smaller),
        (NONE, True): plus(*SETS[:2], NONE),
        (NONE, False): plus(larger, NONE),
    }
    return scene.say(
        f"beyond.{option.quantity.kind}.{'few' if too_few else 'many'}",
        amount=scene.said(option.amount),
        sum=scene.sum(checks[option.quantity, too_few], sizes.__getitem__),
        total=scene.said(sizes[TOTAL]),
        smaller=scene.how_many(smaller),
        larger=scene.how_many(larger),
        inside=scene.how_many(ANY),
        those=(scene.how_many if option.quantity == AB else scene.those)(option.quantity),
    )
