"""A chance as favourable cases over possible ones, and the bags that things are drawn from."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.hubs import off_centre, unmarked_by_denominator
from tutor.questions.kit.sheet import Sheet, need
from tutor.questions.kit.sketches import Sketch

_BAGS = ("chocolates", "socks", "pens", "tokens", "buns", "questions")
_HALF = Fraction(1, 2)
_SPARES = 10
_LEAST = Fraction(1, 1000)


def bag(sheet: Sheet, sizes: range) -> list[int]:
    """How many there are of three sorts. The story tells them in any order, and asks about the first."""
    sheet.set_in(_BAGS)
    counts, order = sheet.rng.sample(sizes, 3), sheet.rng.sample(range(3), 3)
    sheet.know(told=[counts[order.index(at)] for at in range(3)], count=counts, labels=sheet.several("sorts"))
    sheet.reorder(order, "sorts", "being")
    return counts


def by_half(sheet: Sheet, good: int, total: int) -> None:
    """The check is whether the favourable cases are more or fewer than the others."""
    sheet.between(_HALF if 2 * good > total else None, _HALF if 2 * good < total else None)


def chance(sheet: Sheet, good: int, total: int, sketch: Sketch) -> Puzzle:
    """Spare options are other numbers of favourable cases, so that the key's denominator does not mark it."""
    need(0 < good < total)
    key, written = Fraction(good, total), f"{good}/{total}"
    sheet.know(good=good, total=total, bad=total - good)
    sheet.know(result=written if written == str(key) else f"{written} = {key}")
    sheet.check(lambda x: {"got": x * total})
    refuted = [one for one in range(2, total) if sheet.is_ruled_out(Fraction(one, total))]
    near = sorted(refuted, key=lambda one: abs(one - good))[: max(_SPARES, total // 5)]
    spare = [Fraction(one, total) for one in sheet.rng.sample(near, len(near))]
    spare.sort(key=lambda one: one.denominator < key.denominator)  # or the key would be the least reduced
    puzzle = sheet.asking(key, "fraction", sketch, low=_LEAST, high=1 - _LEAST, step=None, spare=spare)
    return unmarked_by_denominator(off_centre(puzzle, sheet.rng), sheet.rng)
