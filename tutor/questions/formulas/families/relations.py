"""Who stands in a relation to whom: the order of two quantifiers, and rankings."""

from dataclasses import replace
from itertools import pairwise, permutations, product
from random import Random

from tutor.logic.formula import Atom, Formula, Not, opposite, rename
from tutor.logic.idioms import both, every, negated, some
from tutor.questions.formulas.families.argument import Asking, in_any_order, shuffled, task_of, weighted
from tutor.questions.formulas.families.subjects import PEOPLE
from tutor.questions.formulas.families.views import GROUP_SLOTS, View, views
from tutor.questions.formulas.family import FINER_STEPS, Family
from tutor.questions.formulas.sketch import Sentence, Sketch, Slot

_RANKINGS = {"TallerThan": None, "YoungerThan": None, "FasterThan": "sport"}  # with the theme that each needs
_IN_A, _HAS_P = Atom("A", ("x",)), Atom("P", ("x",))
_ASKINGS: dict[int, dict[Asking, float]] = {
    1: {"follows": 5, "none": 1},
    2: {"follows": 5, "none": 2, "impossible": 1},
    3: {"follows": 5, "none": 2, "impossible": 1},
}


def _sketch(rng: Random, level: int) -> Sketch:
    if rng.random() < 0.25:
        return _ranking(rng, level)
    if level == 1 or (level == 2 and rng.random() < 0.4):
        sketch = _about_two_people(rng) if level == 1 and rng.random() < 0.6 else _other_side(rng, level)
    else:
        sketch = _through_a_property(rng, level)
    sketch, asking = _with_likely_options_first(sketch, rng), weighted(rng, _ASKINGS[level])
    if asking == "impossible":
        return replace(sketch, task="impossible", candidates=_denials(sketch))
    return replace(sketch, offers_none=asking == "none")


def _with_likely_options_first(sketch: Sketch, rng: Random) -> Sketch:
    """A claim about all of the other group is hardly ever the key, so it must not be a common option."""
    sweeping = {
        view.formula
        for related, grouped in product((True, False), repeat=2)
        for view in views(related, grouped)
        if view.to_all and (view.from_all or rng.random() < 0.5)
    }
    return replace(
        sketch, candidates=tuple(sorted(sketch.candidates, key=lambda one: one.formula in sweeping))
    )


def _sentences(*groups: list[Formula]) -> tuple[Sentence, ...]:
    return tuple(Sentence(formula) for formula in dict.fromkeys(f for group in groups for f in group))


def _denials(sketch: Sketch) -> tuple[Sentence, ...]:
    """A claim follows just where its negation is impossible."""
    return _sentences([negated(candidate.formula) for candidate in sketch.candidates])


def _random_view(rng: Random, grouped: bool = True) -> View:
    """One that says something on the other side too."""
    choices = [view for view in views(rng.random() < 0.65, grouped, (False,)) if view.turned]
    choices = [view for view in choices if view.to_all or view.related]
    # Only from "all … all" does a sentence with no "some" follow.
    return rng.choices(choices, [1 + 2 * view.from_all for view in choices])[0]


def _other_side(rng: Random, level: int) -> Sketch:
    """One premise, and options that swap its quantifiers or its direction."""
    view = _random_view(rng, grouped=level == 1 or rng.random() < 0.5)
    if level == 2:
        view = replace(view, from_all=False, to_all=True, passive=rng.random() < 0.5)
    alike = [other.formula for other in views(view.related, view.grouped)]
    unlike = shuffled(
        rng, [other.formula for other in views(not view.related, view.grouped) if not other.from_all]
    )
    slots = dict(GROUP_SLOTS) if view.grouped else {"R": GROUP_SLOTS["R"]}
    return Sketch(
        slots, "follows", (Sentence(view.formula),), _sentences(shuffled(rng, [*alike, unlike[0]]), unlike)
    )


def _about_two_people(rng: Random) -> Sketch:
    """A general sentence, and what it says of one named member of each group."""
    view = View(True, to_all=rng.random() < 0.6, related=True)
    if rng.random() < 0.5:
        view = rng.choice(
            (View(True, True, related=False), View(False, True), View(False, True, related=False))
        )
    link = Atom("R", ("a", "b"))
    of_a = [
        other.reach("a")
        for related in (True, False)
        for other in views(related, True, (False,))
        if other.from_all
    ]
    of_b = [
        other.reach("b")
        for related in (True, False)
        for other in views(related, True, (True,))
        if other.from_all
    ]
    general = [other.formula for other in views(view.related)]
    premises = (view.formula, both(Atom("A", ("a",)), Atom("B", ("b",))))
    candidates = _sentences(shuffled(rng, [link, Not(link), *of_a, *of_b]), shuffled(rng, general))
    slots: dict[str, Slot] = {"a": "person", "b": "person", **GROUP_SLOTS}
    return Sketch(slots, "follows", tuple(map(Sentence, premises)), candidates, depth=2)


def _through_a_property(rng: Random, level: int) -> Sketch:
    """A rule ties the relation to a property. At level 3, one step is taken from the other side."""
    view = (
        _random_view(rng) if level == 3 else View(rng.random() < 0.65, rng.random() < 0.5, rng.random() < 0.6)
    )
    quantifier = every if view.from_all else some
    has = _HAS_P if rng.random() < 0.7 else Not(_HAS_P)
    to_property = rng.random() < 0.5
    start, end = (view.reach(), has) if to_property else (has, view.reach())
    rule = every(both(_IN_A, start), end)
    if isinstance(start, Not) or (to_property and not view.related):
        rule = every(both(_IN_A, negated(end)), negated(start))
    slots: dict[str, Slot] = {**GROUP_SLOTS, "P": "trait"}
    anchor = quantifier(_IN_A, start)
    of_property = [each(_IN_A, said) for each in (every, some) for said in (has, opposite(has))]
    alike = [other.formula for other in views(view.related)]
    if level == 3 and to_property:
        turned = [other for other in views(view.related, True, (True,)) if other.turned]
        source = next((other for other in turned if other.turned == view), None)
        anchor = source.formula if source else anchor
    elif level == 3:
        alike.remove(view.formula)
    converse = every(both(_IN_A, end), start)
    likely = [*of_property, converse, *rng.sample(alike, 2)] if to_property else [*alike, converse]
    if level == 2 and rng.random() < 0.4:
        slots["a"] = "person"
        anchor = rename(both(_IN_A, start), {"x": "a"})
        of_a = [other.reach("a") for related in (True, False) for other in views(related, True, (False,))]
        likely = [*of_a, Atom("P", ("a",)), Not(Atom("P", ("a",))), converse, *rng.sample(alike, 2)]
    candidates = _sentences(shuffled(rng, likely), shuffled(rng, [*alike, *of_property]))
    return in_any_order(
        Sketch(slots, "follows", (Sentence(rule), Sentence(anchor)), candidates, depth=2), rng
    )


def _ranking(rng: Random, level: int) -> Sketch:
    """Comparisons that settle some pairs and leave others open."""
    people = PEOPLE[: 4 if level < 3 else 5]
    order = rng.sample(people, len(people))
    # A line of three or four, and one more person tied to it at a single place.
    *line, loose = order
    pairs = list(pairwise(line))
    joint = rng.randrange(1, len(line))
    pairs.append((loose, line[joint]) if rng.random() < 0.5 else (line[joint - 1], loose))

    def compared(pair: tuple[str, ...]) -> Sentence:
        return Sentence(Atom("R", pair), "inverse" if rng.random() < 0.2 * level else "plain")

    # A premise turned round tempts nobody, so it is the last resort.
    options = sorted(shuffled(rng, permutations(people, 2)), key=lambda pair: pair[::-1] in pairs)
    forms: dict[Asking, float] = {"follows": 4, "none": 1, "impossible": 2, "how-many": 2 * (level == 3)}
    asking, ranking = weighted(rng, forms), rng.choice(list(_RANKINGS))
    sketch = Sketch(
        {**dict.fromkeys(people, "person"), "R": (ranking,)},
        task_of(asking),
        tuple(map(compared, pairs)),
        tuple(map(compared, options)),
        offers_none=asking == "none",
        depth=2,
        steps=range(1, 10),  # a level adds people and turns comparisons round; the chain stays short
        theme=_RANKINGS[ranking],
    )
    return sketch if level == 1 else in_any_order(sketch, rng)


FAMILY = Family("relations", _sketch, FINER_STEPS)
