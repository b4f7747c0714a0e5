"""A number or a card drawn at random, which may have two properties at once."""

from fractions import Fraction
from math import lcm

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import cases, equation
from tutor.questions.puzzles.probability.chances import chance

_SIZES = {
    "tombola": (90,),
    "raffle": (50, 60, 80, 100),
    "register": (24, 25, 28, 30),
    "wheel": (20, 24, 36, 40),
    "lockers": (40, 48, 60, 72),
}
_SUIT_SIZES = {"italian": 10, "french": 13}
_RANKS = {"court": 3, "ace": 1, "low": 4}  # cards in a suit
_MOST_LISTED = 4


def multiple(sheet: Sheet) -> Puzzle:
    total, step = sheet.rng.choice(_SIZES[sheet.set_in(_SIZES)]), sheet.rng.randint(3, 13)
    good = total // step
    need(total % step and 3 <= good <= 14)
    sheet.know(step=step, top=good * step)
    sheet.slips(sorts_counted=Fraction(1, step), odds=Fraction(good, total - good))
    sheet.slips(complement=Fraction(total - good, total), one_case=Fraction(1, total))
    sheet.unnamed(bound_included=Fraction(good + 1, total), part_missed=Fraction(good - 1, total))
    return chance(sheet, good, total, cases(range(step, total + 1, step)))


def _overlapping(sheet: Sheet, one: int, other: int, both: int, total: int) -> Puzzle:
    sheet.know(size=[one, other], both=both)
    if sheet.either("or", "but") == "or":
        sheet.slips(
            counted_twice=Fraction(one + other, total),
            part_missed=Fraction(one, total),
            part_missed_2=Fraction(one + other - 2 * both, total),
            other_event=Fraction(both, total),
        )
        sheet.slips(
            complement=Fraction(total - one - other + both, total), part_missed_3=Fraction(other, total)
        )
        sheet.know(most=max(one, other), larger=sheet.several("set")[other > one])
        sheet.between(Fraction(max(one, other), total), Fraction(one + other, total))
        return chance(sheet, one + other - both, total, equation("{size1} + {size2} − {both} = {good}"))
    sheet.slips(
        change_ignored=Fraction(one, total),
        counted_twice=Fraction(one - other, total),
        other_event=Fraction(both, total),
        wrong_total=Fraction(one - both, one),
    )
    sheet.slips(reversed=Fraction(other - both, total))
    sheet.between(Fraction(one // 2, total), Fraction(one, total))
    return chance(sheet, one - both, total, equation("{size1} − {both} = {good}"))


def multiples(sheet: Sheet) -> Puzzle:
    total, steps = sheet.rng.choice(_SIZES[sheet.set_in(_SIZES)]), sheet.rng.sample(range(2, 11), 2)
    common = lcm(*steps)
    need(max(steps) < common <= total // 2 and (sheet.level == 3 or common == steps[0] * steps[1]))
    shared = range(common, total + 1, common)
    overlap = sheet.phrase("and_so_on", early=shared, top=shared[-1]) if shared[_MOST_LISTED:] else ""
    sheet.know(step=steps, overlap=overlap or sheet.words.listed(shared))
    return _overlapping(sheet, total // steps[0], total // steps[1], total // common, total)


def cards(sheet: Sheet) -> Puzzle:
    suit = _SUIT_SIZES[sheet.set_in(_SUIT_SIZES)]
    ranks = _RANKS[sheet.either(*_RANKS)]
    sheet.know(suit=sheet.rng.choice(sheet.several("suits")))
    return _overlapping(sheet, suit, 4 * ranks, ranks, 4 * suit)


NUMBERED = worksheet("probability", "numbered", (multiple,), (multiple, multiples, cards), (multiples,))
