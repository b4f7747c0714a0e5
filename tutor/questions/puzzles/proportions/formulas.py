"""A formula in P, Q, R and S, and what becomes of P when another of them changes."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import chain
from tutor.questions.puzzles.proportions.differences import add_the_difference

# The powers of Q, R and S whose product is P.
_POWERS = {
    "product": (1, 1, 1),
    "balance": (-1, 1, 1),
    "quotient": (1, -1, -1),
    "ratios": (1, 1, -1),
    "square": (-1, 1, 2),
    "falling": (1, 1, -2),
    "spread": (1, -1, 2),
}
_FACTORS = [Fraction(one) for one in ("2", "3", "4", "1/2", "1/3")]
_EFFECTS = [Fraction(one) ** power for one in (2, 3, 4, 6, 8, 9, 12, 16, 18) for power in (1, -1)]


def _drawn(sheet: Sheet) -> tuple[int, int, int]:
    shapes = [name for name, powers in _POWERS.items() if sheet.level > 1 or abs(powers[2]) == 1]
    return _POWERS[sheet.set_in(shapes)]


def _role(sheet: Sheet, power: int) -> str:
    return sheet.phrase(f"power.{power}")


def rescaled(sheet: Sheet) -> Puzzle:
    power = _drawn(sheet)[2]
    before, ratio = sheet.rng.randint(2, 12), sheet.rng.choice(_FACTORS)
    known, after = sheet.rng.randint(2, 24) * sheet.rng.choice((2, 3, 4)), before * ratio
    key = known * ratio**power
    need(whole(after) and key <= 400)
    sheet.know(before=before, after=after, known=known, role=_role(sheet, power), ratio=ratio)
    sheet.know(cause=_effect(sheet, ratio), effect=_effect(sheet, ratio**power), factor=ratio**power)
    sheet.slips(
        inverted=known / ratio**power,
        square_forgotten=known * ratio ** (power // 2) if abs(power) == 2 else None,
        unchanged=known,
    )
    add_the_difference(sheet, known, after - before if power > 0 else before - after)
    sheet.know(sign="÷" if power > 0 else "×", squared="²" * (abs(power) == 2))
    return sheet.asking(key, "number", chain("{known}|× {factor:/}|{key}"))


def _fixed_part(sheet: Sheet, fixed: list[Fraction], powers: tuple[int, int]) -> str:
    """How Q and R come to one number: dividing by a fraction is the step that students miss."""
    if min(powers) > 0:
        return sheet.phrase("multiplied")
    quotient, (top, bottom) = ("Q/R", fixed) if powers[0] > 0 else ("R/Q", fixed[::-1])
    name = "divided" if whole(bottom) else "divided_by_a_fraction"
    return sheet.phrase(name, quotient=quotient, top=top, bottom=bottom, reciprocal=1 / bottom)


def variation(sheet: Sheet) -> Puzzle:
    first, second, power = _drawn(sheet)
    fixed = [Fraction(sheet.rng.choice(("1/2", "2/3", "3/4", "1/3", "3/2", "2/5", "4", "6"))) for _ in "QR"]
    before, after = sheet.rng.sample(range(2, 25 if abs(power) == 1 else 9), 2)
    constant = fixed[0] ** first * fixed[1] ** second
    old, new = (constant * Fraction(one) ** power for one in (before, after))
    need(whole(old, new) and constant != 1 and fixed[0] != fixed[1] and max(old, new) <= 150)
    sheet.know(fixed=fixed, constant=constant, before=before, after=after, old=old, new=new)
    sheet.know(high=max(old, new), low=min(old, new))
    sheet.know(first=sheet.phrase("put", value=before), second=sheet.phrase("put", value=after))
    sheet.know(with_s=sheet.phrase("put", value="S"), fixed_part=_fixed_part(sheet, fixed, (first, second)))
    sheet.case("rises" if new > old else "falls")
    sheet.slips(other_amount=new, other_amount_2=old, difference_added=abs(after - before))
    sheet.check(lambda x: {"reached": old + x if new > old else old - x})
    return sheet.asking(abs(new - old), "number", chain("{old}|{sign}{key}|{new}"))


def _effect(sheet: Sheet, factor: Fraction) -> str:
    name = "same" if factor == 1 else "times" if factor > 1 else "over"
    return sheet.phrase(name, by=max(factor, 1 / factor))


def combined(sheet: Sheet) -> Puzzle:
    first, _, power = _drawn(sheet)
    one, other = sheet.rng.choices(_FACTORS, k=2)
    effects = [one**first, other**power]
    key = effects[0] * effects[1]
    need(key in _EFFECTS)
    sheet.know(factor=[one, other], role=[_role(sheet, first), _role(sheet, power)], by=effects)
    sheet.know(effect=[_effect(sheet, each) for each in effects])
    slips = {
        "one_change": effects[0],
        "one_change_2": effects[1],
        "inverted": effects[1] / effects[0],
        "inverted_2": effects[0] / effects[1],
        "inverted_3": 1 / key,
        "factors_added": sum(effects) if min(effects) > 1 else None,
        "square_forgotten": effects[0] * other ** (power // 2) if abs(power) == 2 else None,
    }
    sheet.slips(**{name: one for name, one in slips.items() if one in (1, *_EFFECTS)})
    return sheet.asking(
        key,
        lambda x: _effect(sheet, x),
        chain("1|× {by1:/}|{by1:/}|× {by2:/}|{key:/}"),
        low=min(_EFFECTS),
        high=max(_EFFECTS),
        step=None,
        spare=[one for one in sheet.rng.sample(_EFFECTS, len(_EFFECTS)) if one / effects[0] in _EFFECTS],
    )


FORMULAS = worksheet("proportions", "formulas", (rescaled,), (rescaled, variation), (variation, combined))
