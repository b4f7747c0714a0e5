"""A chance within the group that is known to hold the one who was picked."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars
from tutor.questions.puzzles.probability.chances import by_half, chance

_SETTINGS = ("school", "shelter", "hydrofoil", "library", "devices", "music")


def _table(sheet: Sheet, sizes: list[int], marked: list[int]) -> None:
    sheet.set_in(_SETTINGS)
    sheet.reorder(sheet.rng.sample(range(2), 2), "group", "being")
    sheet.know(size=sizes, marked=marked, everyone=sum(sizes))


def _counted(sheet: Sheet) -> tuple[list[int], list[int]]:
    sizes = sheet.rng.sample(range(10, sheet.by_level(25, 41, 41)), 2)
    marked = [sheet.rng.randint(2, size - 2) for size in sizes]
    _table(sheet, sizes, marked)
    return sizes, marked


def within(sheet: Sheet) -> Puzzle:
    sizes, marked = _counted(sheet)
    sheet.slips(
        wrong_total=Fraction(marked[0], sum(sizes)),
        reversed=Fraction(marked[0], sum(marked)),
        change_ignored=Fraction(sum(marked), sum(sizes)),
        odds=Fraction(marked[0], sizes[0] - marked[0]),
        other_event=Fraction(marked[1], sizes[1]),
        complement=1 - Fraction(marked[0], sizes[0]),
        wrong_total_2=Fraction(sizes[0], sum(sizes)),
        one_case=Fraction(1, sizes[0]),
    )
    by_half(sheet, marked[0], sizes[0])
    return chance(sheet, marked[0], sizes[0], bars(marked[:1], [sizes[0] - marked[0]]))


def _ask_the_group(sheet: Sheet, sizes: list[int], marked: list[int]) -> Puzzle:
    sheet.case("backwards")
    sheet.slips(
        wrong_total=Fraction(marked[0], sum(sizes)),
        reversed=Fraction(marked[0], sizes[0]),
        change_ignored=Fraction(sizes[0], sum(sizes)),
        odds=Fraction(*marked),
    )
    sheet.slips(
        complement=Fraction(marked[1], sum(marked)),
        other_event=Fraction(sum(marked), sum(sizes)),
        sorts_counted=Fraction(1, 2),
        one_case=None if "from_rates" in sheet.scopes else Fraction(1, sum(marked)),
    )
    by_half(sheet, marked[0], sum(marked))
    return chance(sheet, marked[0], sum(marked), bars(marked[:1], marked[1:]))


def which_group(sheet: Sheet) -> Puzzle:
    return _ask_the_group(sheet, *_counted(sheet))


def from_rates(sheet: Sheet) -> Puzzle:
    first, rates = sheet.rng.choice((20, 25, 30, 40, 60, 70, 75, 80)), sheet.rng.sample(range(10, 65, 5), 2)
    sizes = [first, 100 - first]
    marked = [Fraction(size * rate, 100) for size, rate in zip(sizes, rates, strict=True)]
    need(whole(*marked) and min(marked) > 1 and set(sizes).isdisjoint(rates))
    counts = [int(one) for one in marked]
    _table(sheet, sizes, counts)
    sheet.know(rate=rates)
    return _ask_the_group(sheet, sizes, counts)


GIVEN = worksheet(
    "probability", "given", (within,), (within, which_group, which_group), (which_group, from_rates)
)
