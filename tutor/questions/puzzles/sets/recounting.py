"""Refutes a wrong value by putting it back: one of the givens then comes out differently."""

from tutor.questions.puzzles.sets.method import Method
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    FEWER,
    NONE,
    ONE,
    ONLY,
    PAIRS,
    SETS,
    TOTAL,
    TWO,
    A,
    B,
    Counts,
    Quantity,
    Terms,
    minus,
    plus,
    value_of,
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.working import in_one_sum
from tutor.wording.text import capitalised


def recounted(scene: Scene, counts: Counts, asked: Quantity, value: int, method: Method) -> str:
    """Empty where no single sum gives a given from that value."""
    survey = scene.survey
    given = [one.quantity for one in survey.givens]
    say = scene.say.knowing(
        those=scene.how_many(asked), amount=scene.said(value), total=scene.said(sum(counts))
    )

    def worked(terms: Terms) -> str:
        return scene.sum(terms, lambda one: value if one == asked else one.of(counts))

    def against(name: str, stated: Quantity, terms: Terms, **more: object) -> str:
        total = scene.said(stated.of(counts))
        return say(f"recounted.{name}", who=scene.how_many(stated), sum=worked(terms), total=total, **more)

    if asked == TOTAL and survey.givens[0].base:
        counted = survey.givens[-1].amount
        share = 100 * counted // sum(counts)
        scaled = f"{value} × {share}% = {value * share // 100}"
        return f"{method.groundwork} {say('recounted.scaled', sum=scaled, total=counted)}"
    if any(one.base for one in survey.givens):
        return _of_a_part(scene, counts, asked, value, method)
    if asked == ONE:
        return _by_circles(scene, counts, value)
    if asked in (TOTAL, ANY) and survey.sets == 3:
        return _from_the_centre(scene, counts, asked, value)
    if asked == TOTAL:
        return _by_the_surplus(scene, counts, value)
    if survey.sets == 2:
        if terms := in_one_sum([asked, *(one for one in given if one != TOTAL)], TOTAL):
            return say("recounted", sum=worked(terms))
        if AB in given and asked in ONLY:
            return against("given", SETS[asked.sets[0]], plus(asked, AB))
        return _of_a_union(scene, counts, value) if AB in given and asked == ANY else ""
    if FEWER in given and asked in (TWO, ALL):
        twos = value if asked == TWO else sum(counts) - value
        each = {TWO: twos, ALL: sum(counts) - twos}
        added = scene.sum(((3, ALL), (2, TWO)), each.__getitem__)
        return say("recounted.each", threes=each[ALL], twos=twos, sum=added, sizes=worked(plus(*SETS)))
    if FEWER in given:
        [third] = (one for one in SETS if one.sets[0] not in asked.sets)
        return against(
            "others", third, plus(TOTAL) + minus(asked), do=scene.does(asked), does=scene.does(third)
        )
    if AB not in given:
        threes, is_exact = ALL.of(counts), asked == TWO
        heads: Terms = (*plus(*SETS), (-1, asked), (-1 - is_exact, ALL))
        say = say.knowing(threes=threes, sum=worked(heads), inside_sum=worked(plus(TOTAL) + minus(NONE)))
        twos = value if is_exact else value - threes
        is_sensible = twos > 1 and twos + threes < ANY.of(counts)
        return say("recounted.repeats" if is_exact else "recounted.repeats_among") if is_sensible else ""
    if asked in (NONE, ALL):
        return say("recounted", sum=worked(plus(*SETS) + minus(*PAIRS) + plus(ALL, NONE)))
    if asked == TWO:
        added = worked(((1, TWO), (3, ALL)))
        return say("recounted.pairs", middle=ALL.of(counts), sum=added, sizes=worked(plus(*PAIRS)))
    if asked in ONLY:
        pairs = (pair for pair in PAIRS if asked.sets[0] in pair.sets)
        named = {"label": scene.labels[asked.sets[0]], "own": scene.those(asked), "middle": ALL.of(counts)}
        return against("group", SETS[asked.sets[0]], plus(asked, *pairs) + minus(ALL), **named)
    return ""


def _of_a_part(scene: Scene, counts: Counts, asked: Quantity, value: int, method: Method) -> str:
    """The two percentages have to be turned into people first."""
    say, size = scene.say, A.of(counts)

    def worked(terms: Terms) -> str:
        return scene.sum(terms, lambda one: value if one == asked else one.of(counts))

    if asked == ONE:
        say = say.knowing(does=scene.does(ONLY[0]), others=scene.those(ONLY[1]), amount=value)
        return f"{method.groundwork} {say('recounted.parts.one', part=worked(plus(A) + minus(AB)))}"
    if asked == ANY:
        rest, both = value - size, AB.of(counts)
        if not 1 < rest < B.of(counts) - 1:
            return ""
        say = say.knowing(amount=value, rest=rest, does_other=scene.does(ONLY[1]), does=scene.does(B))
        broken = say("recounted.parts.any", sum=f"{rest} + {both} = {rest + both}", total=B.of(counts))
        return f"{method.groundwork} {broken}"
    checks: dict[Quantity, tuple[Quantity, Terms]] = {
        NONE: (TOTAL, plus(A, B) + minus(AB) + plus(NONE)),
        ONLY[0]: (A, plus(asked, AB)),
        ONLY[1]: (B, plus(asked, AB)),
    }
    stated, terms = checks[asked]
    say = say.knowing(who=scene.how_many(stated), total=stated.of(counts))
    return f"{method.groundwork} {say(f'recounted.parts.{asked.kind}', sum=worked(terms))}"


def _of_a_union(scene: Scene, counts: Counts, value: int) -> str:
    """What lies beyond the larger set must complete the smaller."""
    smaller, larger = sorted((A, B), key=lambda one: one.of(counts))
    own, rest = ONLY[smaller.sets[0]], value - larger.of(counts)
    if not 1 < rest < smaller.of(counts) - 1:
        return ""
    sizes = {ANY: value, larger: larger.of(counts), own: rest, AB: AB.of(counts)}
    return scene.say(
        "recounted.union",
        those=scene.how_many(ANY),
        amount=scene.said(value),
        others=scene.how_many(own),
        part=scene.sum(plus(ANY) + minus(larger), sizes.__getitem__),
        who=scene.how_many(smaller),
        sum=scene.sum(plus(own, AB), sizes.__getitem__),
        total=scene.said(smaller.of(counts)),
    )


def _by_circles(scene: Scene, counts: Counts, value: int) -> str:
    """Works out one circle's own region, and asks whether the others can hold the rest."""
    own = min(ONLY[: scene.survey.sets], key=lambda one: one.of(counts))
    (at,), part = own.sets, own.of(counts)
    if value - part < 2:
        return ""
    if scene.survey.sets == 3:
        pairs = (pair for pair in PAIRS if at in pair.sets)
        name, terms = "other_circles", plus(SETS[at]) + minus(*pairs) + plus(ALL)
    elif any(one.quantity == AB for one in scene.survey.givens):
        name, terms = "other_half", plus(SETS[at]) + minus(AB)
    else:
        name, terms = "other_side", plus(TOTAL) + minus(NONE, SETS[1 - at])
    said = scene.say(
        f"recounted.{name}",
        amount=scene.said(value),
        who=scene.how_many(own),
        others=scene.how_many(ONLY[not at]),
        those_other=scene.who(SETS[not at]),
        part=scene.sum(terms, lambda one: one.of(counts)),
        sum=scene.sum(plus(ONE) + minus(own), {ONE: value, own: part}.__getitem__),
    )
    return capitalised(said)


def _from_the_centre(scene: Scene, counts: Counts, asked: Quantity, value: int) -> str:
    """With three sets no short sum leads back to a given, so the diagram is begun instead."""
    inside = value - NONE.of(counts) * (asked == TOTAL)
    if not 1 < inside < value_of(plus(*SETS), counts) - 1:
        return ""
    return scene.say(
        f"recounted.centre.{asked.kind}",
        amount=value,
        middle=ALL.of(counts),
        do_all=scene.does(ALL, briefly=True),
        part=scene.sum(plus(AB) + minus(ALL), lambda one: one.of(counts)),
        does=scene.does(Quantity("only_pair", AB.sets)),
    )


def _by_the_surplus(scene: Scene, counts: Counts, value: int) -> str:
    """The two sizes exceed the union by the overlap. `value` is taken for the total."""
    inside, added = value - NONE.of(counts), value_of(plus(A, B), counts)
    if not 1 < inside < added - 1:
        return ""
    say = scene.say.knowing(circles=f"{value} − {NONE.of(counts)} = {inside}")
    larger = max(A, B, key=lambda one: one.of(counts))
    if inside < larger.of(counts):
        say = say.knowing(who=scene.how_many(ANY), others=scene.how_many(larger))
        return say("recounted.too_few", amount=value, total=larger.of(counts))
    return say(
        "recounted.whole",
        amount=value,
        who=scene.how_many(ANY),
        others=scene.how_many(AB),
        sum=f"{A.of(counts)} + {B.of(counts)} − {inside} = {added - inside}",
        total=AB.of(counts),
    )
