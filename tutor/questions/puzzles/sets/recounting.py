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

    def against(name: str, stated: Quantity, terms: Terms) -> str:
        total = scene.said(stated.of(counts))
        return say(f"recounted.{name}", who=scene.how_many(stated), sum=worked(terms), total=total)

    if asked == TOTAL and survey.givens[0].base:
        counted = survey.givens[-1].amount
        share = 100 * counted // sum(counts)
        scaled = f"{value} × {share}% = {value * share // 100}"
        return f"{method.groundwork} {say('recounted.scaled', sum=scaled, total=counted)}"
    if any(one.base for one in survey.givens):
        return _of_a_part(scene, counts, asked, value, method)
    if asked == ONE:
        return _by_circles(scene, counts, value)
    if asked == TOTAL or (asked == ANY and survey.sets == 3):
        return _by_the_surplus(scene, counts, asked, value)
    if survey.sets == 2:
        if terms := in_one_sum([asked, *(one for one in given if one != TOTAL)], TOTAL):
            return say("recounted", sum=worked(terms))
        if AB in given and asked in ONLY:
            return against("given", SETS[asked.sets[0]], plus(asked, AB))
        is_a_union = AB in given and asked == ANY and value < A.of(counts) + B.of(counts) - 1
        return against("given", AB, plus(A, B) + minus(ANY)) if is_a_union else ""
    if FEWER in given and asked in (TWO, ALL):
        twos = value if asked == TWO else sum(counts) - value
        each = {TWO: twos, ALL: sum(counts) - twos}
        added = scene.sum(((3, ALL), (2, TWO)), each.__getitem__)
        return say("recounted.each", threes=each[ALL], twos=twos, sum=added, sizes=worked(plus(*SETS)))
    if FEWER in given:
        [third] = (one for one in SETS if one.sets[0] not in asked.sets)
        return against("others", third, plus(TOTAL) + minus(asked))
    if AB not in given:
        each = {TWO: value if asked == TWO else value - ALL.of(counts), ALL: ALL.of(counts)}
        added = scene.sum(((1, TWO), (2, ALL)), each.__getitem__)
        name = "recounted.repeats" if asked == TWO else "recounted.repeats_among"
        excess = value_of(plus(*SETS) + minus(ANY), counts)
        repeats = say(name, twos=each[TWO], threes=each[ALL], sum=added, excess=excess)
        return f"{method.groundwork} {repeats}" if each[TWO] > 1 else ""
    if asked in (NONE, ALL):
        return say("recounted", sum=worked(plus(*SETS) + minus(*PAIRS) + plus(ALL, NONE)))
    if asked == TWO:
        added = worked(((1, TWO), (3, ALL)))
        return say("recounted.pairs", middle=ALL.of(counts), sum=added, sizes=worked(plus(*PAIRS)))
    if asked in ONLY:
        pairs = (pair for pair in PAIRS if asked.sets[0] in pair.sets)
        return against("group", SETS[asked.sets[0]], plus(asked, *pairs) + minus(ALL))
    return ""


def _of_a_part(scene: Scene, counts: Counts, asked: Quantity, value: int, method: Method) -> str:
    """The two percentages have to be turned into people first."""
    say, size = scene.say, A.of(counts)

    def worked(terms: Terms) -> str:
        return scene.sum(terms, lambda one: value if one == asked else one.of(counts))

    if asked == ONE:
        say = say.knowing(does=scene.does(ONLY[0]), others=scene.those(ONLY[1]), amount=value)
        return f"{method.groundwork} {say('recounted.parts.one', part=worked(plus(A) + minus(AB)))}"
    checks: dict[Quantity, tuple[Quantity, Terms]] = {
        NONE: (TOTAL, plus(A, B) + minus(AB) + plus(NONE)),
        ONLY[0]: (A, plus(asked, AB)),
        ONLY[1]: (B, plus(asked, AB)),
        ANY: (AB, plus(A, B) + minus(ANY)),
    }
    stated, terms = checks[asked]
    if asked == ANY and value > size + B.of(counts) - 2:
        return ""
    say = say.knowing(who=scene.how_many(stated), total=stated.of(counts))
    return f"{method.groundwork} {say(f'recounted.parts.{asked.kind}', sum=worked(terms))}"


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


def _by_the_surplus(scene: Scene, counts: Counts, asked: Quantity, value: int) -> str:
    """The sizes exceed the union by what the overlaps count again."""
    inside = value - NONE.of(counts) * (asked == TOTAL)
    added = value_of(plus(*SETS[: scene.survey.sets]), counts)
    if not 1 < inside < added - 1:
        return ""
    say = scene.say.knowing(circles=f"{value} − {NONE.of(counts)} = {inside}" if asked == TOTAL else inside)
    if scene.survey.sets == 3:
        again = scene.sum(plus(*PAIRS) + minus(ALL), lambda one: one.of(counts))
        return say("recounted.surplus", added=added, surplus=added - inside, sum=again)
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
