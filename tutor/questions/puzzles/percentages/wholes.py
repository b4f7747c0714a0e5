"""A whole that is divided in percentages or in fractions."""

from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise
from math import lcm

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.rule_of_three import rescale
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, equation
from tutor.questions.kit.task import Answer

_COLLECTIONS = ("records", "park", "pupils", "pizzas", "parcels", "trips")
_BUDGETS = ("festival", "wedding", "club", "building", "holiday", "startup")
_SHARES = [Fraction(one) for one in ("1/2", "1/3", "1/4", "1/5", "1/6", "1/8", "1/10", "2/5", "3/10", "3/8")]


def pair(sheet: Sheet) -> Puzzle:
    sheet.set_in(_COLLECTIONS)
    step = sheet.by_level(5, 5, 2)
    cuts = [0, *sorted(sheet.rng.sample(range(step, 100, step), 4)), 100]
    rates, total = [high - low for low, high in pairwise(cuts)], sheet.by_level(100, 20, 50)
    total *= sheet.rng.randint(3, 19)
    need(len(set(rates)) > 3 and total != 100)
    names, pairs = sheet.several("sorts"), sheet.rng.sample(list(combinations(range(5), 2)), 10)
    sums = [rates[one] + rates[other] for one, other in pairs]
    need(sums.count(sums[0]) == 1)

    def about(at: int) -> Sheet:
        return sheet.knowing(
            pair=[names[one] for one in pairs[at]],
            own=[rates[one] for one in pairs[at]],
            joint=sums[at],
            got=Fraction(total * sums[at], 100),
        )

    sheet.know(total=total, rate=rates, count=Fraction(total * sums[0], 100))
    wrong = [Answer(about(at).phrase("both"), about(at)("against")) for at in range(1, 5)]
    return about(0).choosing(about(0).phrase("both"), wrong, equation("{own1}% + {own2}% = {joint}%"))


def remainder(sheet: Sheet) -> Puzzle:
    sheet.set_in(_COLLECTIONS)
    share = sheet.rng.choice([one for one in _SHARES if whole(100 * one)])
    rates, total = sheet.rng.sample(range(5, 40, 5), 2), 20 * sheet.rng.randint(4, 30)
    taken = 100 * share + sum(rates)
    count = total * (100 - taken) / 100
    need(taken <= 90 and len({100 * share, *rates, taken, 100 - taken}) == 5)
    sheet.know(share=share, as_rate=100 * share, rate=rates, taken=taken, left=100 - taken, count=count)
    sheet.slips(
        swapped=100 * count / taken,
        wrong_base=count * (100 + taken) / 100,
        stopped_early=100 * count / (100 - sum(rates)),
    )
    sheet.slips(other_part=total - count)
    sheet.check(lambda x: {"got": x * (100 - taken) / 100}, 1)
    return sheet.asking(total, "number", rescale(sheet, "scaled", count, 100 - taken, 100))


def _outcome(sheet: Sheet, budget: int, spent: Fraction) -> str:
    return sheet.phrase(
        "over" if spent > budget else "under" if spent < budget else "even", by=abs(spent - budget)
    )


def budget(sheet: Sheet) -> Puzzle:
    sheet.set_in(_BUDGETS)
    shares = sorted(sheet.rng.sample(_SHARES, 4), reverse=True)
    grain = lcm(*(share.denominator for share in shares))
    total = grain * sheet.rng.choice((50, 100, 150, 200, 250, 300, 400, 500))
    costs = [total * share for share in shares]
    spent = sum(costs, Fraction())
    need(2000 <= total <= 30000 and 0 < abs(spent - total) <= total / 5)
    sheet.know(total=total, share=shares, cost=costs, but_last=spent - costs[-1])
    sheet.slips(stopped_early=spent - costs[-1])
    sheet.check(lambda x: {"last": x - spent + costs[-1]})
    step = Fraction(total, grain)
    spare = [total + step * one for one in sheet.rng.sample(range(-6, 7), 13)]
    written = partial(_outcome, sheet, total)
    return sheet.asking(spent, written, bars(costs, (total,)), spare=spare)


WHOLE = worksheet("percentages", "whole", (pair,), (pair, budget, remainder), (pair, budget, remainder))
