"""Refutes a wrong value by putting it back: one of the givens then comes out differently."""

from tutor.questions.puzzles.sets.method import Method
from tutor.questions.puzzles.sets.quantities import (
    AB,
    ALL,
    ANY,
    FEWER,
    NONE,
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
)
from tutor.questions.puzzles.sets.scene import Scene
from tutor.questions.puzzles.sets.working import in_one_sum


def recounted(scene: Scene, counts: Counts, asked: Quantity, value: int, method: Method) -> str:
    """Empty where no single sum gives a given from that value."""
    survey = scene.survey
    given = [one.quantity for one in survey.givens]
    say = scene.say.knowing(those=scene.those(asked), amount=scene.said(value), total=scene.said(sum(counts)))

    def worked(terms: Terms) -> str:
        return scene.sum(terms, lambda one: value if one == asked else one.of(counts))

    def against(name: str, stated: Quantity, terms: Terms) -> str:
        total = scene.said(stated.of(counts))
        return say(f"recounted.{name}", who=scene.those(stated), sum=worked(terms), total=total)

    if asked == TOTAL and survey.givens[0].base:
        counted = survey.givens[-1].amount
        share = 100 * counted // sum(counts)
        scaled = f"{value} × {share}% = {value * share // 100}"
        return f"{method.groundwork} {say('recounted.scaled', sum=scaled, total=counted)}"
    if TOTAL not in given or any(one.base for one in survey.givens):
        return ""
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
        repeats = say("recounted.repeats", twos=each[TWO], threes=each[ALL], sum=added)
        return f"{method.groundwork} {repeats}" if each[TWO] > 1 else ""
    if asked in (NONE, ALL):
        return say("recounted", sum=worked(plus(*SETS) + minus(*PAIRS) + plus(ALL, NONE)))
    if asked in ONLY:
        pairs = (pair for pair in PAIRS if asked.sets[0] in pair.sets)
        return against("group", SETS[asked.sets[0]], plus(asked, *pairs) + minus(ALL))
    return ""
