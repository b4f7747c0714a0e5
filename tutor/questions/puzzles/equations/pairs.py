"""Three amounts, known only two at a time."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import bars, equation

_VALUES = {
    "dogs": range(6, 40),
    "books": range(9, 36),
    "songs": range(12, 50),
    "jugs": range(15, 80),
    "walks": range(4, 15),
    "scorers": range(8, 45),
}


def _drawn(sheet: Sheet) -> tuple[list[int], list[int]]:
    """The amounts, and for each the sum of the other two."""
    values = sheet.rng.sample(_VALUES[sheet.set_in(_VALUES)], 3)
    sums = [sum(values) - one for one in values]
    sheet.reorder(sheet.rng.sample(range(3), 3), "item")
    told = sheet.rng.sample(range(3), 3)
    names = sheet.known["item"]
    assert isinstance(names, list)
    facts = [
        sheet.phrase("pair", two=sheet.rng.sample(names[:at] + names[at + 1 :], 2), sum=sums[at])
        for at in told
    ]
    sheet.know(value=values, without=sums, fact=facts, twice=sum(sums), total=sum(values))
    return values, sums


def single(sheet: Sheet) -> Puzzle:
    values, sums = _drawn(sheet)
    need(sheet.level > 1 or max(values) < 30)
    sheet.slips(equal_shares=Fraction(sums[2], 2), stopped_early=sum(values))
    sheet.unnamed(counted_twice=2 * values[0])
    sheet.check(lambda x: {"second": sums[2] - x, "third": sums[1] - x, "got": sums[1] + sums[2] - 2 * x})
    return sheet.asking(values[0], "unit", equation("{total} − {without1} = {key}"))


def together(sheet: Sheet) -> Puzzle:
    values, sums = _drawn(sheet)
    sheet.slips(wrong_divisor=Fraction(sum(sums), 3), counted_twice_2=sums[1] + sums[2])
    sheet.unnamed(counted_twice=sum(sums))
    least = sorted(sums)[:2]
    sheet.know(least=least, ceiling=sum(least))

    def put_back(x: Fraction) -> dict[str, Fraction]:
        return {"first": x - sums[0], "second": x - sums[1], "got": 2 * x - sums[0] - sums[1]}

    sheet.check(put_back)
    sheet.show_with(
        lambda x: {"refuted": sheet.phrase("too_much" if x > sum(least) else "put_back", x=x, **put_back(x))}
    )
    return sheet.asking(sum(values), "unit", equation("{twice} ÷ 2 = {key}"))


def largest(sheet: Sheet) -> Puzzle:
    values, sums = _drawn(sheet)
    need(values == sorted(values, reverse=True))
    sheet.unnamed(equal_shares=Fraction(sums[2], 2))
    sheet.slips(stopped_early=sum(values))
    sheet.check(lambda x: {"second": sums[2] - x, "third": sums[1] - x, "got": sums[1] + sums[2] - 2 * x})
    return sheet.asking(values[0], "unit", bars(*([one] for one in values)))


PAIRS = worksheet("equations", "pairs", (single, together), (single, single, largest), (single, largest))
