"""Scale drawings, and chains of exchange rates."""

from fractions import Fraction
from math import gcd

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.hubs import off_centre
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import chain

# Each with its usual scales, and the centimetres in the unit of its real lengths.
_DRAWINGS = {
    "hiking": ((20000, 25000, 40000, 50000), 100000),
    "atlas": ((200000, 250000, 400000, 500000), 100000),
    "town": ((2000, 4000, 5000, 7500), 100),
    "flat": ((50, 200, 250), 100),
    "model": ((200, 250, 400, 500), 100),
    "garden": ((200, 300, 400, 500), 100),
}
_MARKETS = ("barter", "stickers", "game", "measures", "coins", "kitchen")
_TENTH = Fraction(1, 10)


def _drawn(sheet: Sheet, settings: tuple[str, ...] = tuple(_DRAWINGS)) -> tuple[int, Fraction, Fraction]:
    """The scale, a length on paper, and what a centimetre stands for."""
    scales, factor = _DRAWINGS[sheet.set_in(settings)]
    scale, drawn = sheet.rng.choice(scales), Fraction(sheet.rng.randint(4, 24), sheet.by_level(1, 2, 2))
    each = Fraction(scale, factor)
    need(whole(10 * each * drawn) and each * drawn != 1)
    sheet.know(scale=scale, drawn=drawn, each=each, real=each * drawn, factor=factor, in_cm=scale * drawn)
    return scale, drawn, each


def _tenfold(sheet: Sheet, key: Fraction) -> None:
    """Only one of the two, or the key would be the one between them."""
    sheet.slips(wrong_unit=sheet.rng.choice((key * 10, key / 10)))


def _around(sheet: Sheet, length: Fraction) -> list[Fraction]:
    """Whole centimetres away, or a whole key would stand out among halves."""
    return [length + one for one in sheet.rng.sample(range(-8, 9), 17)]


def real(sheet: Sheet) -> Puzzle:
    _, drawn, each = _drawn(sheet)
    _tenfold(sheet, drawn * each)
    sheet.slips(inverted=drawn / each)
    spare = [each * one for one in _around(sheet, drawn)]
    sketch = chain("{drawn}|× {scale}|{in_cm}|÷ {factor}|{key}")
    puzzle = sheet.asking(drawn * each, "unit", sketch, low=_TENTH, step=_TENTH, spare=spare)
    return off_centre(puzzle, sheet.rng)


def on_paper(sheet: Sheet) -> Puzzle:
    _, drawn, each = _drawn(sheet)
    _tenfold(sheet, drawn)
    sheet.slips(inverted=drawn * each * each)
    sheet.check(lambda x: {"got": x * each})
    spare = _around(sheet, drawn)
    sketch = chain("{real}|× {factor}|{in_cm}|÷ {scale}|{key}")
    puzzle = sheet.asking(drawn, "cm", sketch, low=_TENTH, step=_TENTH, spare=spare)
    return off_centre(puzzle, sheet.rng)


def redrawn(sheet: Sheet) -> Puzzle:
    scale, drawn, _ = _drawn(sheet)
    ratio = Fraction(sheet.rng.choice(("2", "4", "1/2", "1/4", "5/2", "2/5", "1/5")))
    key = drawn / ratio
    need(whole(scale * ratio / 10) and key < 60)
    sheet.know(other=scale * ratio)
    sheet.slips(inverted=drawn * ratio, unchanged=drawn)
    sheet.unnamed(wrong_unit=sheet.rng.choice((key * 10, key / 10)))
    sheet.check(lambda x: {"got": x * scale * ratio})
    spare = _around(sheet, key)
    sketch = chain("{drawn}|× {scale}|{in_cm}|÷ {other}|{key}")
    puzzle = sheet.asking(key, "cm", sketch, low=_TENTH, step=_TENTH, spare=spare)
    return off_centre(puzzle, sheet.rng)


def area(sheet: Sheet) -> Puzzle:
    _, _, each = _drawn(sheet, ("flat", "garden"))
    patch = sheet.rng.randint(4, 30)
    key = patch * each * each
    sheet.know(patch=patch, square=each * each)
    sheet.slips(one_change=patch * each, one_change_2=2 * patch * each, wrong_unit=10 * key)
    spare = [each * each * (patch + one) for one in sheet.rng.sample(range(-8, 9), 17)]
    return sheet.asking(key, "area", chain("{patch}|× {square}|{key}"), spare=spare)


def exchanged(sheet: Sheet) -> Puzzle:
    sheet.set_in(_MARKETS)
    rng, count = sheet.rng, sheet.by_level(2, 2, 3)
    rates = [sorted(rng.sample(range(2, sheet.by_level(6, 10, 8)), 2)) for _ in range(count)]
    need(all(gcd(*rate) == 1 for rate in rates) and (sheet.level == 1 or rates[0][1] != rates[1][0]))
    values = [Fraction(rates[0][0] * rng.randint(2, 12))]
    for gives, gets in rates:
        values.append(values[-1] * gets / gives)
    need(whole(*values) and values[-1] <= 240)
    goods = sheet.several("goods")[: count + 1]
    stated = [
        sheet.phrase("rate", gives=gives, gets=gets, this=goods[at], that=goods[at + 1])
        for at, (gives, gets) in enumerate(rates)
    ]
    one_by_one = " ".join(sheet("known_rate", said=one) for one in stated)
    sheet.know(told=one_by_one if sheet.spec.plain else sheet.words.listed(stated))
    wanted = sheet.several("how_many")[: count + 1]
    if sheet.level > 1 and rng.random() < 0.5:
        rates, values, goods, wanted = (
            [one[::-1] for one in rates[::-1]],
            values[::-1],
            goods[::-1],
            wanted[::-1],
        )
    steps = [
        sheet.knowing(
            gives=gives,
            gets=gets,
            this=goods[at],
            that=goods[at + 1],
            before=values[at],
            after=values[at + 1],
        )
        for at, (gives, gets) in enumerate(rates)
    ]
    (gives, gets), key = rates[-1], values[-1]
    sheet.know(rates=rates, value=values, goods=goods, wanted=wanted[-1])
    sheet.know(worked="|".join(step("step") for step in steps), last=steps[-1].phrase("rate"))
    briefs = [step.phrase("brief") for step in steps]
    sheet.know(briefly=sheet.words.in_turn(briefs) if sheet.spec.plain else ", ".join(briefs))
    sheet.know(
        so_far=", ".join(briefs[:-1]),
        previous=values[-2],
        middle=goods[-2],
        final=goods[-1],
        gives=gives,
        gets=gets,
    )
    sheet.slips(
        stopped_early=values[-2],
        inverted=values[-2] * gives / gets,
        one_change=values[0] * gets / gives,
        stopped_early_2=values[-2] * gets,
    )
    # What the last rate is worth at a glance: "between two and three for each", or "under one".
    least, most = gets // gives, gets // gives + 1
    is_thinned = gets < gives
    floor = values[-2] / 2 if 2 * gets > gives else None
    ceiling = values[-2] / 2 if 2 * gets < gives else values[-2]
    sheet.case(*["thinned", *["much"] * (2 * gets < gives)] if is_thinned else ["slight"] * (least == 1))
    sheet.between(*((floor, ceiling) if is_thinned else (least * values[-2], most * values[-2])))
    sheet.know(least=least, most=most)
    spare = [key + gets * one for one in rng.sample(range(-12, 13), 25)]
    sketch = chain("|".join(["{value1}", *(step.phrase("arrow") for step in steps)]))
    sheet.know(labels="|".join(goods))
    return sheet.asking(key, "number", sketch, spare=spare)


SCALES = worksheet("proportions", "scales", (real,), (real, on_paper), (on_paper, redrawn, area))
EXCHANGES = worksheet("proportions", "exchanges", (exchanged,), (exchanged,), (exchanged,))
