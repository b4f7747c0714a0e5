"""Levers and gears: two products that must be equal."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, chain
from tutor.questions.puzzles.proportions.differences import add_the_difference

# Each with its usual weights and arms.
_LEVERS = {
    "seesaw": (range(15, 61, 3), range(80, 241, 20)),
    "steelyard": (range(2, 25), range(4, 61, 2)),
    "mobile": (range(20, 125, 5), range(6, 31)),
    "crane": (range(400, 3100, 200), range(3, 25)),
}
_GEARS = ("clockwork", "mill", "winch")
_TEETH = (10, 12, 15, 16, 18, 20, 24, 30, 32, 36, 40, 45, 48, 60)


def _balanced(sheet: Sheet) -> tuple[list[int], list[int]]:
    weights, arms = _LEVERS[sheet.set_in(_LEVERS)]
    pairs = [(weight, arm) for weight in weights for arm in arms]
    weight, arm = sheet.rng.choice(pairs)
    others = [one for one in pairs if one[0] * one[1] == weight * arm and one[0] not in (weight, arm)]
    need(others)
    other_weight, other_arm = sheet.rng.choice(others)
    sheet.know(weight=[weight, other_weight], arm=[arm, other_arm], moment=weight * arm)
    return [weight, other_weight], [arm, other_arm]


def _ask_the_fourth(sheet: Sheet, sought: list[int], given: list[int], written: str) -> Puzzle:
    sheet.know(like=sought[0], old=given[0], new=given[1], moment=sought[0] * given[0])
    sheet.slips(
        inverted=Fraction(sought[0] * given[1], given[0]),
        unchanged=sought[0],
    )
    if max(sought[0], given[0]) < 10 * min(sought[0], given[0]):  # nobody adds metres to tonnes
        add_the_difference(sheet, sought[0], given[0] - given[1])
    sheet.check(lambda x: {"got": x * given[1]})
    return sheet.asking(sought[1], written, chain("{like}|× {old}|{moment}|÷ {new}|{key}"))


def weight(sheet: Sheet) -> Puzzle:
    weights, arms = _balanced(sheet)
    return _ask_the_fourth(sheet, weights, arms, "mass")


def arm(sheet: Sheet) -> Puzzle:
    weights, arms = _balanced(sheet)
    return _ask_the_fourth(sheet, arms, weights, "span")


def gears(sheet: Sheet) -> Puzzle:
    sheet.case("train" if sheet.level == 3 else "pair")
    sheet.set_in(_GEARS)
    first, middle, last = sheet.rng.sample(_TEETH, 3)
    turns = sheet.rng.randint(4, 40)
    need(first * turns % last == 0 and turns not in (first, last))
    if sheet.level == 3:
        need(first * turns % middle == 0)
        sheet.know(middle=middle)
        sheet.slips(stopped_early=first * turns // middle)
    return _ask_the_fourth(sheet, [turns, first * turns // last], [first, last], "turns")


def pans(sheet: Sheet) -> Puzzle:
    """Only the ratio of the arms is given."""
    ratio = Fraction(sheet.rng.choice(("1/3", "1/4", "2/3", "3/4", "2/5", "3/5", "3", "4", "3/2", "5/2")))
    count = sheet.rng.randint(6, 40)
    key = count * ratio
    need(whole(key) and key <= 80)
    names = sheet.several("objects")
    sheet.know(ratio=ratio, count=count, things=sheet.rng.choice(names), moment=key * ratio.denominator)
    sheet.know(arm=[ratio.numerator, ratio.denominator])
    sheet.slips(inverted=count / ratio, unchanged=count)
    sheet.check(lambda x: {"got": x / ratio}, 1)
    return sheet.asking(key, "number", bars([count] * ratio.numerator, [key] * ratio.denominator))


def pivot(sheet: Sheet) -> Puzzle:
    (one, other), (key, other_arm) = _balanced(sheet)
    length = key + other_arm
    sheet.know(length=length, together=one + other)
    sheet.slips(plain_mean=Fraction(length, 2), part_for_whole=Fraction(length * other, one))
    sheet.check(lambda x: {"rest": length - x, "got": x * one, "against": (length - x) * other})
    return sheet.asking(key, "span", bars((key,), (other_arm,)), high=length - 2)


LEVERS = worksheet("proportions", "levers", (weight, gears), (weight, arm, pans, gears), (pans, pivot, gears))
