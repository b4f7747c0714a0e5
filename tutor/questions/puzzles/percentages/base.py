"""A base, a percentage of it, and the two put together or taken apart: from one of them to another."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.rule_of_three import rescale
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, equation
from tutor.questions.puzzles.percentages.changes import direction

_BASE, _PART, _RESULT = range(3)
# Each with its sign, the step of its usual sizes, and its usual rates.
_PRICES = {
    "sale": (-1, 10, (15, 20, 25, 30, 35, 40, 60)),
    "invoice": (1, 50, (4, 10, 22)),
    "wage": (1, 100, (2, 4, 5, 6, 8)),
    "auction": (1, 100, (12, 15, 18, 20, 25)),
    "fee": (-1, 100, (15, 20, 24, 25, 30)),
    "drying": (-1, 20, (12, 15, 20, 25, 30, 35)),
    "school": (1, 40, (5, 10, 15, 20, 25)),
}
_LOADS = {
    "jar": (-1, 50, (20, 24, 30, 35, 40)),
    "crate": (-1, 2, (5, 8, 10, 15, 20)),
    "lorry": (-1, 500, (25, 30, 35, 40, 45)),
    "paint": (-1, 200, (4, 5, 6, 8, 12)),
    "biscuits": (-1, 50, (6, 8, 12, 14, 16)),
    "barrel": (-1, 20, (10, 15, 20, 25)),
}


def _drawn(sheet: Sheet) -> tuple[int, list[int], list[Fraction]]:
    settings = _LOADS if sheet.scopes[0] == "tare" else _PRICES
    sign, size, rates = settings[sheet.set_in(settings)]
    rate, base = sheet.rng.choice(rates), size * sheet.rng.randint(5, 24)
    shares = [100, rate, 100 + sign * rate]
    amounts = [Fraction(base * share, 100) for share in shares]
    need(whole(*amounts) and min(amounts) > 1 and set(amounts).isdisjoint(shares))
    sheet.case(direction(sign))
    sheet.know(rate=rate, left=shares[_RESULT], amount=amounts)
    return sign, shares, amounts


def _converted(sheet: Sheet, given: int, asked: int) -> Puzzle:
    sign, shares, amounts = _drawn(sheet)
    amount, rate, other = amounts[given], Fraction(shares[_PART], 100), 3 - given - asked
    nouns = sheet.several("noun")
    sheet.case("converted")
    sheet.know(
        fact=sheet.several("facts")[given],
        known=nouns[given],
        asked=nouns[asked],
        other=nouns[other],
        given=amount,
        has=shares[given],
        wanted=shares[asked],
    )
    sheet.slips(other_part=amounts[other])
    if given == _BASE:
        sheet.slips(points_for_amount=amount - shares[_PART], wrong_direction=amount * (1 + rate))
    elif given == _PART:
        sheet.slips(wrong_base=amount * rate, wrong_base_2=amount * (1 + rate))
        sheet.slips(swapped=amount * 100 / shares[_RESULT] if asked == _BASE else None)
    else:
        sheet.slips(wrong_base=amount * rate, wrong_base_3=amount * (1 - sign * rate))
        sheet.slips(swapped=amount / rate if asked == _BASE else None)
    if given == _BASE:
        sheet.check(lambda x: {"tare": amount - x})
    elif asked == _BASE:
        sheet.check(lambda x: {"got": x * shares[given] / 100})
    else:
        sheet.check(
            lambda x: _against_the_base(sign, rate, *((x, amount) if asked == _PART else (amount, x)))
        )
    if _BASE in (given, asked):
        sheet.case("to_base" if asked == _BASE else "from_base")
    if given == _BASE:
        return sheet.asking(amounts[asked], "unit", equation("{amount1} − {amount2} = {key}"))
    return sheet.asking(
        amounts[asked], "unit", rescale(sheet, "scaled", amount, shares[given], shares[asked])
    )


def _against_the_base(sign: int, rate: Fraction, part: Fraction, result: Fraction) -> dict[str, Fraction]:
    base = result - sign * part
    return {"piece": part, "outcome": result, "start": base, "got": base * rate}


def net(sheet: Sheet) -> Puzzle:
    return _converted(sheet, _BASE, _RESULT)


def from_part(sheet: Sheet) -> Puzzle:
    return _converted(sheet, _PART, _BASE)


def from_result(sheet: Sheet) -> Puzzle:
    return _converted(sheet, _RESULT, _BASE)


def across(sheet: Sheet) -> Puzzle:
    return _converted(sheet, *sheet.rng.sample((_PART, _RESULT), 2))


def tare_rate(sheet: Sheet) -> Puzzle:
    _, shares, (gross, tare, contents) = _drawn(sheet)
    sheet.slips(other_part=shares[_RESULT])
    sheet.slips(wrong_base=100 * tare / contents, points_for_amount=tare)
    sheet.check(lambda x: {"got": gross * x / 100})
    return sheet.asking(shares[_PART], "percent", equation("{amount2} ÷ {amount1} = {key}%"), high=99)


def part_used(sheet: Sheet) -> Puzzle:
    _, _, (gross, tare, contents) = _drawn(sheet)
    used = sheet.rng.choice((20, 25, 40, 50, 60, 75))
    gone = contents * used / 100
    need(whole(gone))
    sheet.know(used=used, gone=gone, after=gross - gone)
    rescale(sheet, "scaled", gone, used, 100)
    sheet.slips(stopped_early=gone)
    sheet.slips(other_part=contents, other_part_2=contents - gone)
    sheet.check(lambda x: {"inside": gross - x, "got": (gross - x) * used / 100})
    return sheet.asking(tare, "unit", bars((tare, contents), (tare, contents - gone)), high=gross)


BASE = worksheet(
    "percentages", "base", (from_part,), (from_part, from_result, from_result), (from_result, across, across)
)
TARE = worksheet(
    "percentages", "tare", (net, tare_rate), (net, from_result, from_part, tare_rate), (across, part_used)
)
