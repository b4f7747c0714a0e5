"""Puzzles that give only the sizes of the sets: which "at least" or "at most" is certain."""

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
from tutor.questions.puzzles.sets.explaining import Explainer
from tutor.questions.puzzles.sets.filling import diagrams
from tutor.questions.puzzles.sets.limits import Limit, limits_for
from tutor.questions.puzzles.sets.program import program_for
from tutor.questions.puzzles.sets.quantities import (
    ALL,
    PAIRS,
    SETS,
    TOTAL,
    Counts,
    Quantity,
    Statement,
    Survey,
    value_of,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised


def sizes_alone(rng: Random, sets: int, shares: Sequence[int], percent: bool) -> Survey:
    """The sizes are about these percentages of the total."""
    total = 100 if percent else rng.randint(20, 24 if sets == 3 else 60)
    sizes = [total * share // 100 for share in rng.sample(shares, sets)]
    givens = (Statement(TOTAL, total), *map(Statement, SETS, sizes))
    return Survey(sets, givens, percent, 5 if percent else 1)


def certain_bound(spec: QuestionSpec) -> Puzzle:
    """No two bounds go the same way on one quantity, or the weaker would be the obvious answer."""
    rng, three = spec.rng, spec.level == 3
    survey = sizes_alone(rng, 2 + three, range(70, 95, 5) if three else range(30, 90, 5), rng.random() < 0.5)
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
        found = say.knowing(those=scene.how_many(statement.quantity), letter=letter)
        found = found.knowing(amount=scene.said(statement.quantity.of(counts)))
        feedback = explainer.diagram("counterexample", statement, letter, counts, found("counterexample_so"))
        why = say("counterexample_why", case=scene.described(counts))
        return wrong_option(say, at, text, feedback, slip, why=why)

    *why, so = sentences_of(_reason(scene, limit, extreme))
    reached = say("bound_so", letter=spec.letters[key_at])
    solution = (
        Stage(" ".join(why)),
        Stage(so),
        Stage(reached, scene.picture(extreme, key.quantity), scene.described(extreme)),
    )
    return Puzzle(
        identity=repr((survey, key)),
        ask="follows",
        passages=(explainer.passage(),),
        stem=varied(say, "stem.follows"),
        options=tuple(option(at, letter) for at, letter in enumerate(spec.letters)),
        hints=bound_hints(scene),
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


def _reason(scene: Scene, limit: Limit, counts: Counts) -> str:
    say, worked = scene.say, scene.sum(limit.terms, lambda one: one.of(counts))
    groups = [quantity for _, quantity in limit.terms if quantity in SETS] or SETS
    why = say(
        f"reason.{limit.reason}",
        who=scene.who(limit.quantity),
        first=scene.who(groups[0]),
        last=scene.who(groups[-1]),
        size=scene.said(groups[-1].of(counts)),
        does=scene.does(groups[-1], singular=scene.survey.percent),
        those_last=scene.those(groups[-1]),
        lacking=scene.lacking([sum(counts) - one.of(counts) for one in SETS[: scene.survey.sets]]),
    )
    so = "even_so" if limit.reason == "missing" else limit.relation
    return f"{capitalised(why)} {say(f'limit.{so}', those=scene.how_many(limit.quantity), sum=worked)}"


def pushed(scene: Scene, limit: Limit, extreme: Counts) -> Stage:
    """The groups pushed as far as they go."""
    return Stage(
        _reason(scene, limit, extreme), scene.picture(extreme, limit.quantity), scene.described(extreme)
    )


def bound_hints(scene: Scene) -> tuple[Hint, Hint]:
    sizes = Explainer(scene).positions(SETS)
    return Hint(scene.say("hint.sizes"), labels(sizes)), Hint(scene.say("hint.extremes"))
