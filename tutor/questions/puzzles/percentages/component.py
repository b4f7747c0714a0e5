"""The share of one component in a whole, from the ratios between the components."""

from fractions import Fraction
from math import gcd

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import bars, equation

_BLENDS = ("mortar", "tea", "syrup", "feed", "alloy", "soil")
_ASSEMBLIES = ("molecule", "necklace", "hamper", "load", "dinner", "desk")
_LARGEST_FIRST = ("mortar", "syrup", "alloy", "dinner")  # their things have a natural order of size


def _sizes(sheet: Sheet, settings: tuple[str, ...], below: int) -> list[int]:
    setting, sizes = sheet.set_in(settings), sheet.rng.sample(range(1, below), 3)
    return sorted(sizes, reverse=True) if setting in _LARGEST_FIRST else sizes


def blend(sheet: Sheet) -> Puzzle:
    parts = _sizes(sheet, _BLENDS, 14)
    total, asked = sum(parts), sheet.rng.randrange(3)
    need(gcd(*parts) == 1)
    own, other = parts[asked], (asked + 1) % 3
    names = sheet.several("stuff")
    sheet.know(dose=parts, total=total, own=own, asked=names[asked], other=names[other], rest=total - own)
    key = Fraction(100 * own, total)
    sheet.slips(
        wrong_base=Fraction(100 * own, total - own),
        other_part=Fraction(100 * parts[other], total),
        points_for_amount=own,
    )
    sheet.slips(other_part_2=100 - key)
    sheet.check(lambda x: {"got": total * x / 100}, Fraction(1, 100))
    return sheet.asking(key, "percent", equation("{own} ÷ {total} = {key}%"), high=95)


def assembly(sheet: Sheet) -> Puzzle:
    weights = _sizes(sheet, _ASSEMBLIES, sheet.by_level(7, 7, 11))
    counts, asked = [sheet.rng.randint(2, 6) for _ in range(3)], sheet.rng.randrange(3)
    totals = [weight * count for weight, count in zip(weights, counts, strict=True)]
    total, own, other = sum(totals), totals[asked], (asked + 1) % 3
    need(gcd(*weights) == 1 and 100 * own % total == 0)
    names, key = sheet.several("all"), Fraction(100 * own, total)
    sheet.know(count=counts, weight=weights, total=total, own=own, asked=names[asked])
    sheet.know(ratio=[Fraction(weights[0], weights[1]), Fraction(weights[1], weights[2])])
    need(all(Fraction(weights[at], weights[at + 1]).denominator > 1 for at in range(2)))
    sheet.know(other=names[other], pieces=sum(counts), mine=counts[asked], apiece=weights[asked])
    sheet.know(single=sheet.several("one")[asked], kind=sheet.several("kinds")[asked])
    sheet.slips(
        counted_once=Fraction(100 * counts[asked], sum(counts)),
        counted_once_2=Fraction(100 * weights[asked], sum(weights)),
        other_part=Fraction(100 * totals[other], total),
    )
    sheet.slips(other_part_2=100 - key, counted_once_3=key / counts[asked])
    sketch = bars(*([weight] * count for weight, count in zip(weights, counts, strict=True)))
    return sheet.asking(key, "percent", sketch, high=95)


COMPONENT = worksheet("percentages", "component", (blend,), (blend, assembly), (assembly,))
