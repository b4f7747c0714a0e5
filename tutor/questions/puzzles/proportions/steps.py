"""A fraction is taken, and then a fraction of what is left."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import chain, equation

_SETTINGS = ("tickets", "novel", "bakery", "bulbs", "photographs", "route")
_WELL_OFF = Fraction(13, 10)
_SHARES = [Fraction(one) for one in ("1/2", "1/3", "1/4", "1/5", "1/6", "2/5", "2/3", "3/4", "3/8")]


def _drawn(sheet: Sheet, extras: list[int]) -> tuple[list[Fraction], list[Fraction]]:
    """The two shares, and what there is at first and after each step."""
    sheet.case("extras" if any(extras) else "bare")
    sheet.set_in(_SETTINGS)
    shares = sheet.rng.sample(_SHARES[: sheet.by_level(5, 7, 9)], 2)
    values, parts = [Fraction(shares[0].denominator * sheet.rng.randint(12, 70))], []
    for share, extra in zip(shares, extras, strict=True):
        parts.append(values[-1] * share)
        values.append(values[-1] - parts[-1] - extra)
    need(whole(*values) and values[-1] > 5)
    sheet.know(share=shares, kept=[1 - one for one in shares], extra=extras, value=values, portion=parts)
    return shares, values


def left(sheet: Sheet) -> Puzzle:
    extras = [0, 0] if sheet.level == 1 else sheet.rng.sample(range(2, 10), 2)
    (_, second), (start, middle, key) = _drawn(sheet, extras)
    sheet.slips(share_of_the_whole=middle - start * second - extras[1], stopped_early=middle)
    sheet.slips(
        other_amount=start - key,
        other_amount_2=middle - key,
        extra_forgotten=key + extras[1] if extras[1] else None,
    )
    # An estimate of the second step refutes only what is well off.
    gone = middle - key
    sheet.between(middle - gone * _WELL_OFF, middle - middle * second / _WELL_OFF)
    sheet.check(lambda x: {"got": middle - x})
    sheet.know(gone=[start - middle, middle - key])
    return sheet.asking(key, "number", chain("{value1}|− {gone1}|{value2}|− {gone2}|{key}"), high=start)


def start(sheet: Sheet) -> Puzzle:
    extras = [0, 0] if sheet.level < 3 else sheet.rng.sample(range(2, 10), 2)
    (first, second), (key, middle, end) = _drawn(sheet, extras)
    sheet.know(before=[middle + extras[0], end + extras[1]])
    sheet.slips(
        share_of_the_whole=(end + sum(extras)) / (1 - first - second) if first + second < 1 else None,
        stopped_early=middle,
        extra_forgotten=end / (1 - first) / (1 - second) if any(extras) else None,
    )
    sheet.slips(other_amount=key - end)
    sheet.check(
        lambda x: {"second": (rest := x * (1 - first) - extras[0]), "got": rest * (1 - second) - extras[1]}, 1
    )
    spare = [key + first.denominator * one for one in sheet.rng.sample(range(-24, 25), 49)]
    sheet.know(gone=[key - middle, middle - end])
    kept = [1 - first, 1 - second]
    sheet.know(undo=[f"÷ {one.numerator} " * (one.numerator > 1) + f"× {one.denominator}" for one in kept])
    back = "{value3}|{undo2}|{value2}|{undo1}|{key}"
    if any(extras):
        back = "{value3}|+ {extra2}|{before2}|{undo2}|{value2}|+ {extra1}|{before1}|{undo1}|{key}"
    return sheet.asking(key, "number", chain(back), spare=spare)


def fraction(sheet: Sheet) -> Puzzle:
    (first, second), _ = _drawn(sheet, [0, 0])
    key, grain = (1 - first) * (1 - second), first.denominator * second.denominator
    sheet.between(1 - first - second if first + second < 1 else None, 1 - first)
    sheet.slips(
        share_of_the_whole=1 - first - second,
        other_amount_2=(1 - first) * second,
        stopped_early=1 - first,
        inverted=first * second,
    )
    sheet.slips(other_amount=1 - key, one_change=1 - second, inverted_2=first * (1 - second))
    spare = [Fraction(one, grain) for one in sheet.rng.sample(range(1, grain), grain - 1)]
    sketch = equation("{kept1:/} × {kept2:/} = {key:/}")
    return sheet.asking(key, "fraction", sketch, low=Fraction(1, 50), high=1, step=None, spare=spare)


STEPS = worksheet("proportions", "steps", (left,), (left, left, start, fraction), (left, start))
