"""Riddles about numbers and their digits."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import bars, cases, equation


def consecutive(sheet: Sheet) -> Puzzle:
    step = 1 if sheet.level == 1 else 2
    count, first = sheet.rng.choice((3, 5)), sheet.rng.randint(8, 60)
    sheet.case("any" if step == 1 else "odd" if first % 2 else "even")
    run = list(range(first, first + count * step, step))
    sign = 1 if sheet.either("greatest", "least") == "greatest" else -1
    middle, reach = run[count // 2], count // 2 * step
    sheet.know(count=count, total=sum(run), middle=middle, run=sheet.words.listed(run))
    sheet.slips(
        other_unknown=middle - sign * reach,
        fact_ignored=middle + sign * reach // 2 if step == 2 else None,
    )
    sheet.unnamed(stopped_early=middle, off_by_one=middle + sign * (reach + step))
    sheet.check(lambda x: {"centre": x - sign * reach, "got": count * (x - sign * reach)})
    key = middle + sign * reach
    return sheet.asking(
        key, "number", cases(run), spare=[key + step * one for one in sheet.rng.sample(range(-5, 6), 11)]
    )


def thought(sheet: Sheet) -> Puzzle:
    low, high = sorted(sheet.rng.sample(range(2, 6), 2))
    key, less = sheet.rng.randint(6, 30), sheet.rng.randint(3, 25)
    more = (high - low) * key - less
    need(more > 1 and more != less)
    sheet.know(low=low, high=high, less=less, plus=more, spare=high - low, gap=less + more)
    sheet.slips(other_unknown=high * key - less)
    sheet.unnamed(
        wrong_sign=Fraction(abs(more - less), high - low), wrong_divisor=Fraction(more + less, high + low)
    )
    sheet.unnamed(stopped_early=more + less if high - low > 1 else None)
    sheet.check(lambda x: {"one": high * x - less, "two": low * x + more})
    return sheet.asking(key, "number", bars([key] * high, (low * key, more, less)))


def digits(sheet: Sheet) -> Puzzle:
    tens, units = sheet.rng.sample(range(1, 10), 2)
    key, total, gap = 10 * tens + units, tens + units, abs(tens - units)
    sheet.case("grows" if units > tens else "shrinks")
    sheet.know(total=total, change=9 * gap, digit=(tens, units), swapped=10 * units + tens)
    sheet.slips(other_unknown=10 * units + tens)
    sheet.check(lambda x: {"flipped": (flipped := 10 * (x % 10) + x // 10), "moved": abs(x - flipped)})
    alike = [10 * one + total - one for one in range(1, 10) if 0 < total - one < 10]
    return sheet.asking(
        key, "number", cases([key], [10 * units + tens]), spare=sheet.rng.sample(alike, len(alike))
    )


def squares(sheet: Sheet) -> Puzzle:
    smaller, gap = sheet.rng.randint(4, 30), sheet.rng.randint(2, 6)
    key, total = smaller + gap, 2 * smaller + gap
    sheet.know(gap=gap, total=total, difference=gap * total, smaller=smaller)
    sheet.slips(stopped_early=total)
    sheet.unnamed(
        other_unknown=smaller, equal_shares=Fraction(total, 2), moved_twice=Fraction(total, 2) + gap
    )
    sheet.check(lambda x: {"rest": x - gap, "got": gap * (2 * x - gap)})
    return sheet.asking(key, "number", equation("{total} × {gap} = {difference}"))


def fitting(sheet: Sheet) -> Puzzle:
    """Three digits: the outer two are tied to each other, and the middle one has its own condition."""
    by = sheet.rng.randint(2, 4)
    is_times = sheet.either("times", "exceeds") == "times"
    outer = [(first, last) for last in range(10) if 0 < (first := last * by if is_times else last + by) < 10]
    bound = sheet.rng.randint(2, 6)
    middle = {"odd": range(1, 10, 2), "over": range(bound + 1, 10), "under": range(bound + 1)}
    allowed = middle[sheet.either(*middle)]
    pairs, choices = len(outer), len(allowed)
    sheet.know(by=by, bound=bound, limit=bound + 1, pairs=pairs, choices=choices)
    sheet.know(outer=sheet.words.listed([f"{first}_{last}" for first, last in outer]))
    sheet.slips(
        stopped_early=pairs,
        wrong_sign=pairs + choices,
        fact_ignored=10 * pairs,
        zero_misjudged=(pairs + (1 if is_times else -1)) * choices,
        zero_misjudged_2=pairs * (choices - 1) if 0 in allowed else None,
    )
    sheet.know(tens=", ".join(map(str, allowed)))
    spare = [pairs * one for one in sheet.rng.sample(range(2, 13), 11) if pairs * one % choices]
    sketch = cases([f"{first}_{last}" for first, last in outer], allowed)
    return sheet.asking(pairs * choices, "number", sketch, spare=spare)


NUMBERS = worksheet(
    "equations",
    "numbers",
    (consecutive, thought),
    (consecutive, thought, digits, squares),
    (digits, squares, fitting),
)
