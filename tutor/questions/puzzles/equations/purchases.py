"""Two lots of two goods, each with its total."""

from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, equation
from tutor.questions.kit.task import Answer

Lot = tuple[int, int]
_PRICES = {
    "stationer": range(2, 10),
    "theatre": range(8, 25),
    "nursery": range(3, 16),
    "freight": range(5, 26),
    "buckets": range(2, 9),
    "workshop": range(6, 21),
}
# Which of the two goods has the higher figure, where everyone expects one of them to.
_HIGHER = {"theatre": 0, "nursery": 1, "buckets": 1, "workshop": 0}


@dataclass(frozen=True)
class _Goods:
    sheet: Sheet
    prices: Lot

    def cost(self, lot: Lot) -> int:
        return lot[0] * self.prices[0] + lot[1] * self.prices[1]

    def named(self, lot: Lot) -> str:
        parts = (
            self.sheet.phrase(f"some{at}", n=count) for at, count in zip("AB", lot, strict=True) if count
        )
        return self.sheet.words.listed(list(parts))

    def worked(self, lot: Lot) -> str:
        terms = " + ".join(
            f"{count} × {price}" for count, price in zip(lot, self.prices, strict=True) if count
        )
        return f"{terms} = {self.cost(lot)}"


def _lot(sheet: Sheet) -> Lot:
    return sheet.rng.randint(2, 7), sheet.rng.randint(2, 7)


def _tell(goods: _Goods, lots: list[Lot]) -> None:
    goods.sheet.know(price=goods.prices, cost=[goods.cost(lot) for lot in lots])
    goods.sheet.know(lot=[goods.named(lot) for lot in lots], first=lots[0], second=lots[1])


def _goods(sheet: Sheet) -> _Goods:
    setting = sheet.set_in(_PRICES)
    one, other = sheet.rng.sample(_PRICES[setting], 2)
    order = sheet.rng.sample(range(2), 2)
    if setting in _HIGHER and (order[0] == _HIGHER[setting]) != (one > other):
        order.reverse()
    sheet.reorder(order, "goods", "one")
    return _Goods(sheet, (one, other))


def _solved(sheet: Sheet, to_scale: int) -> tuple[_Goods, list[Lot]]:
    """The second of the goods is made to match in the two lots, and drops out."""
    goods, lots = _goods(sheet), [_lot(sheet), _lot(sheet)]
    common = lcm(lots[0][1], lots[1][1])
    factors = [common // lot[1] for lot in lots]
    need(sum(factor > 1 for factor in factors) == to_scale and max(factors) <= 4)
    scaled = [(lot[0] * factor, common) for lot, factor in zip(lots, factors, strict=True)]
    small, large = sorted(scaled)
    need(large[0] - small[0] > 1 and lots[0][0] != lots[1][0])  # or one subtraction would do
    _tell(goods, lots)
    sheet.case(*((), ("one_scaled",), ("both_scaled",))[to_scale])
    # A lot that is multiplied is told before one that is left as it is.
    told = sorted(range(2), key=lambda at: factors[at] == 1)
    ordinals = sheet.several("ordinals")
    sheet.know(which=[ordinals[at] for at in told], factor=[factors[at] for at in told])
    sheet.know(unscaled=[goods.cost(lots[at]) for at in told], paid=[goods.cost(scaled[at]) for at in told])
    sheet.know(alike=[goods.named(scaled[at]) for at in told], counted=[scaled[at][0] for at in told])
    sheet.know(common=common, extra=large[0] - small[0])
    sheet.know(high=goods.cost(large), low=goods.cost(small), gap=goods.cost(large) - goods.cost(small))
    return goods, lots


def _undetermined(sheet: Sheet) -> Puzzle:
    """The second lot is a multiple of the first."""
    goods, (one, other) = _goods(sheet), sheet.rng.sample((1, 2, 3), 2)
    lots = [(one * factor, other * factor) for factor in sheet.rng.choice(((2, 3), (2, 4), (3, 2), (4, 2)))]
    shifted = goods.prices[0] + other, goods.prices[1] - one
    need(shifted[1] > 1)
    need(goods.prices[0] > goods.prices[1] or shifted[0] < shifted[1])  # the dearer one stays so
    _tell(goods, lots)
    sheet.know(ratio=Fraction(lots[1][0], lots[0][0]), shifted=shifted)
    possible = range(2, (goods.cost(lots[0]) - 1) // lots[0][0])
    need(len(possible) >= 4)
    shares = ((lots[0][0] * each[0], lots[0][1] * each[1]) for each in (goods.prices, shifted))
    return sheet.undetermined("unit", bars(*shares), sheet.rng.sample(possible, 4))


def _trial(goods: _Goods, lots: list[Lot], x: Fraction, extra: int) -> str:
    """A wrong price is put back into the story, in the way that needs least arithmetic."""
    sheet = goods.sheet
    left = [goods.cost(lot) - lot[0] * x for lot in lots]
    if left[1] <= 0:
        return sheet.phrase("too_dear", x=x, got=lots[1][0] * x)
    each = [amount / lot[1] for amount, lot in zip(left, lots, strict=True)]
    for which, lot, rest, other in zip(sheet.several("ordinals"), lots, reversed(lots), each, strict=True):
        if other > 1 and whole(x, other):
            said = sheet.knowing(which=which, spent=goods.cost(lot), own=lot[0], others=lot[1], other=other)
            working = replace(goods, prices=(int(x), int(other))).worked(rest)
            return said.phrase(
                "put_back", x=x, bought=goods.named(rest), working=working, stated=goods.cost(rest)
            )
    if lots[0][1] == lots[1][1]:
        return sheet.phrase("as_they_are", x=x, got=extra * x)
    return sheet.phrase("two_prices", x=x, left=left, each=each)


def price(sheet: Sheet) -> Puzzle:
    if sheet.role == "key":
        return _undetermined(sheet)
    goods, lots = _solved(sheet, sheet.level - 1)
    first = lots[0]
    key, cost = goods.prices[0], goods.cost(first)
    sheet.case("settled")
    sheet.offer_undetermined()
    sheet.slips(
        other_unknown=goods.prices[1],
        equal_shares=Fraction(cost, sum(first)),
        fact_ignored=Fraction(cost, first[0]),
    )
    extra = sheet.known["extra"]
    assert isinstance(extra, int)
    # A price that leaves nothing for the rest of the first lot is not offered.
    sheet.check(lambda x: {"left": cost - first[0] * x})
    sheet.show_with(lambda x: {"trial": _trial(goods, lots, x, extra)})
    return sheet.asking(key, "unit", equation("{gap} ÷ {extra} = {key}"))


def false_claim(sheet: Sheet) -> Puzzle:
    goods, lots = _solved(sheet, 0)  # finding both prices and trying five claims is work enough
    rng = sheet.rng
    claimed = rng.sample([(a, b) for a in (0, *range(2, 9)) for b in (0, *range(2, 9)) if a + b], 5)
    need(set(lots).isdisjoint(claimed))

    def claim(lot: Lot, cost: int) -> str:
        return sheet.phrase("claim", bought=goods.named(lot), price_of_it=cost)

    stated = goods.cost(claimed[0]) + rng.choice((-1, 1)) * rng.choice((*goods.prices, 2))
    need(stated > 2)
    sheet.know(claimed=claimed, stated=stated)
    sheet.know(bought=goods.named(claimed[0]), working=goods.worked(claimed[0]))

    def holds(lot: Lot) -> str:
        return sheet("holds" if lot[1] else "holds_alone", bought=goods.named(lot), working=goods.worked(lot))

    wrong = [Answer(claim(lot, goods.cost(lot)), holds(lot), slip="not-overlooked") for lot in claimed[1:]]
    puzzle = sheet.choosing(claim(claimed[0], stated), wrong, bars((goods.cost(claimed[0]),), (stated,)))
    # A headline that quoted the key would seem to say that it is true.
    options, at = list(puzzle.options), sheet.spec.key_at
    headline = sheet.spec.say("feedback.right", headline=sheet("headline", letter=sheet.spec.letters[at]))
    options[at] = replace(options[at], feedback=replace(options[at].feedback, headline=headline))
    return replace(puzzle, options=tuple(options))


PURCHASES = worksheet("equations", "purchases", (price,), (price, false_claim), (price,))
