"""Puzzles that give only the sizes of the sets: "at least", "at most", and what the overlap can be."""

from collections.abc import Iterator, Sequence
from random import Random

from tutor.model.brevity import sentences_of
from tutor.model.feedback import Stage
from tutor.model.question import Hint, Option
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.key import solved_key
from tutor.questions.kit.options import right_option, wrong_option
from tutor.questions.kit.register import varied
from tutor.questions.kit.words import labels
from tutor.questions.puzzles.sets.explaining import Explainer, nearest_miss
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.limits import Limit, limits_for
from tutor.questions.puzzles.sets.program import program_for
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    NONE,
    PAIRS,
    SETS,
    TOTAL,
    Counts,
    Quantity,
    Statement,
    Survey,
    minus,
    plus,
    value_of,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.source import QuestionSpec, Redraw


def _survey(rng: Random, sets: int, shares: Sequence[int], percent: bool) -> Survey:
    """The sizes are about these percentages of the total."""
    total = 100 if percent else rng.randint(20, 24 if sets == 3 else 60)
    sizes = [total * share // 100 for share in rng.sample(shares, sets)]
    givens = (Statement(TOTAL, total), *map(Statement, SETS, sizes))
    return Survey(sets, givens, percent, 5 if percent else 1)


def certain_bound(spec: QuestionSpec) -> Puzzle:
    """No two bounds go the same way on one quantity, or the weaker would be the obvious answer."""
    rng, three = spec.rng, spec.level == 3
    survey = _survey(rng, 2 + three, range(70, 95, 5) if three else range(30, 90, 5), rng.random() < 0.5)
    ways = list(diagrams(survey, survey.givens))
    limits = list(limits_for(ways[0]))
    spans = {limit.quantity: sorted({limit.quantity.of(way) for way in ways}) for limit in limits}
    relation = rng.choice(("at_least", "at_most"))
    telling = [
        one for one in limits if one.relation == relation and _is_tight(one, spans[one.quantity], ways[0])
    ]
    if not telling:
        raise Redraw
    limit = rng.choice(telling)
    key = Statement(limit.quantity, value_of(limit.terms, ways[0]), limit.relation)
    rivals = [
        one
        for one in _overstated(rng, ways[0], spans)
        if (one[0].quantity, one[0].relation) != (key.quantity, relation)
    ]
    if len(rivals) < len(spec.letters) - 1:
        raise Redraw
    chosen: list[tuple[Statement, str | None]] = [*rng.sample(rivals, len(spec.letters) - 1)]
    chosen.insert(spec.key_at, (key, None))
    options = [statement for statement, _ in chosen]
    scene = Scene(spec, survey)
    say, explainer, program = scene.say, Explainer(scene), program_for(survey, options, scene.set_ids)
    key_at = solved_key(spec, program, "follows")

    extreme = next(way for way in ways if key.quantity.of(way) == key.amount)

    def option(at: int, letter: str) -> Option:
        statement, slip = chosen[at]
        text = scene.option(statement)
        if at == key_at:
            reason = _reason(scene, limit, extreme)
            return right_option(say, text, explainer.diagram("bound", key, letter, extreme, reason))
        # The nearest counterexample, since the farthest would show where the true limit lies.
        against = (way for way in ways if not statement.holds(way))
        counts = min(against, key=lambda way: abs(statement.quantity.of(way) - statement.amount))
        found = say.knowing(those=scene.those(statement.quantity), letter=letter)
        found = found.knowing(amount=scene.said(statement.quantity.of(counts)))
        feedback = explainer.diagram("counterexample", statement, letter, counts, found("counterexample_so"))
        why = say("counterexample_why", case=scene.described(counts))
        return wrong_option(say, at, text, feedback, slip, why=why)

    why, so = sentences_of(_reason(scene, limit, extreme))
    reached = say("bound_so", letter=spec.letters[key_at])
    solution = (
        Stage(why),
        Stage(so),
        Stage(reached, scene.picture(extreme, key.quantity), scene.described(extreme)),
    )
    return Puzzle(
        identity=repr((survey, key)),
        ask="follows",
        passages=(explainer.passage(),),
        stem=varied(say, "stem.follows"),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=_hints(scene),
        steps=len(limit.terms),
        solution=solution,
        asp=program,
    )


def _is_tight(limit: Limit, span: Sequence[int], counts: Counts) -> bool:
    value = value_of(limit.terms, counts)
    return value == span[0 if limit.relation == "at_least" else -1] and 1 < value < sum(counts)


def _overstated(
    rng: Random, counts: Counts, spans: dict[Quantity, list[int]]
) -> Iterator[tuple[Statement, str | None]]:
    """Statements that are true of some diagrams but not of all."""
    total, three = sum(counts), len(counts) == 8
    for quantity, span in spans.items():
        inner = [value for value in span[1:-1] if value > 1]
        if not inner:
            continue
        for statement in (Statement(quantity, span[-1], "at_least"), Statement(quantity, span[0], "at_most")):
            if quantity == ALL and statement.relation == "at_least":
                pair = SETS[0].of(counts) + SETS[1].of(counts) - total
                if pair in inner:
                    yield Statement(ALL, pair, "at_least"), "third-group-ignored"
                    continue
            if 1 < statement.amount < total and rng.random() < 0.6:
                yield statement, "bounds-swapped"
            else:
                yield Statement(quantity, rng.choice(inner), statement.relation), None
        if quantity == (ALL if three else PAIRS[0]) and span[0] > 1:
            yield Statement(quantity, rng.choice((span[0], span[-1]))), "limit-as-exact"


def possible_value(spec: QuestionSpec) -> Puzzle:
    """One option lies between the least and the most that the quantity can be."""
    rng, level = spec.rng, spec.level
    asked = rng.choice((AB, NONE)) if level > 1 else AB
    shares = range(35, 95, 5) if asked == AB else range(15, 50, 5)
    survey = _survey(rng, 2, shares, level > 1 and rng.random() < 0.5)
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
            smaller = scene.who(min(SETS[:2], key=lambda one: one.of(ways[key])))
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
        *(_pushed(scene, limit, end) for limit, end in zip(limits, ends, strict=True)),
        Stage(between, scene.picture(ways[key], asked), scene.described(ways[key])),
    )
    return Puzzle(
        identity=repr((survey, asked, key)),
        ask="possible",
        passages=(explainer.passage(),),
        stem=scene.stem(asked, possible=True),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=_hints(scene),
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
        smaller=scene.those(smaller),
        larger=scene.those(larger),
        those=scene.those(option.quantity),
    )


def _reason(scene: Scene, limit: Limit, counts: Counts) -> str:
    say, worked = scene.say, scene.sum(limit.terms, lambda one: one.of(counts))
    groups = [quantity for _, quantity in limit.terms if quantity in SETS] or SETS
    outside = [scene.said(sum(counts) - one.of(counts)) for one in SETS[: scene.survey.sets]]
    why = say(
        f"reason.{limit.reason}",
        who=scene.who(limit.quantity),
        first=scene.who(groups[0]),
        last=scene.who(groups[-1]),
        size=scene.said(groups[-1].of(counts)),
        groups=say.listed(scene.labels),
        outside=say.listed(outside),
    )
    return f"{why} {say(f'limit.{limit.relation}', those=scene.those(limit.quantity), sum=worked)}"


def _pushed(scene: Scene, limit: Limit, extreme: Counts) -> Stage:
    """The groups pushed as far as they go."""
    return Stage(
        _reason(scene, limit, extreme), scene.picture(extreme, limit.quantity), scene.described(extreme)
    )


def _hints(scene: Scene) -> tuple[Hint, Hint]:
    sizes = Explainer(scene).positions(SETS)
    return Hint(scene.say("hint.sizes", groups=scene.say.listed(scene.labels)), labels(sizes)), Hint(
        scene.say("hint.extremes")
    )
