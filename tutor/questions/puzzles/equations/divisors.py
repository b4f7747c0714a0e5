"""Common divisors, common multiples and remainders."""

from math import gcd, lcm, prod

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import Sketch, cases

_KITS = ("bouquets", "hampers", "school", "party")
_POWERS = ("⁰", "", *"²³⁴⁵⁶⁷")
_CYCLES = ("buses", "lighthouses", "visits")
_HEAPS = ("stamps", "scouts", "walnuts")


def _factored(number: int) -> str:
    powers = []
    for prime in (2, 3, 5, 7):
        if power := max(one for one in range(len(_POWERS)) if number % prime**one == 0):
            powers.append(f"{prime}{_POWERS[power]}")
    return "·".join(powers)


def _kits(sheet: Sheet) -> tuple[int, list[int], list[int]]:
    """How many kits, what is in each, and the stocks."""
    sheet.set_in(_KITS)
    count = sheet.rng.choice((6, 8, 12, 14, 15, 16, 18, 20, 24))
    each = sheet.rng.sample(range(2, 10), sheet.by_level(2, 3, 3))
    need(gcd(*each) == 1)
    stocks, goods = [count * one for one in each], sheet.several("goods")
    sheet.know(count=count, stock=stocks, each=each, listed=sheet.words.listed(stocks))
    sheet.know(factored=sheet.words.listed([f"{stock} = {_factored(stock)}" for stock in stocks]))
    sheet.know(shared=_factored(count))
    for name, numbers in (("told", stocks), ("contents", each)):
        sheet.know(
            **{name: sheet.words.listed([f"{n} {good}" for n, good in zip(numbers, goods, strict=False)])}
        )
    return count, each, stocks


def _shared_out(sheet: Sheet, count: int, stocks: list[int]) -> Sketch:
    named = zip(stocks, sheet.several("goods"), strict=False)
    return cases(f"{stock} ÷ {count} = {stock // count} {good}" for stock, good in named)


def kits(sheet: Sheet) -> Puzzle:
    count, _, stocks = _kits(sheet)
    smaller = [one for one in range(2, count) if count % one == 0]
    sheet.know(largest=next((stock for stock in stocks if stock % min(stocks)), 0))
    sheet.slips(not_extreme=smaller[-1], not_extreme_2=smaller[-2], fact_ignored=min(stocks))
    sheet.check(lambda x: {"odd": next((stock for stock in stocks if stock % x), 0)})
    partial = sorted({one for stock in stocks for one in range(4, 3 * count) if stock % one == 0})
    sketch = _shared_out(sheet, count, stocks)
    return sheet.asking(count, "number", sketch, spare=sheet.rng.sample(partial, len(partial)))


def contents(sheet: Sheet) -> Puzzle:
    count, each, stocks = _kits(sheet)
    key = sum(each)
    factor = next(one for one in range(2, count) if count % one == 0)
    sheet.know(total=sum(stocks), fewer_kits=count // factor)
    sheet.slips(stopped_early=count, not_extreme=key * factor, fact_ignored=key - each[-1])
    sheet.know(last=sheet.several("goods")[-1])
    sheet.check(lambda x: {"left": sum(stocks) % x})
    return sheet.asking(key, "number", _shared_out(sheet, count, stocks))


def again(sheet: Sheet) -> Puzzle:
    sheet.set_in(_CYCLES)
    periods = sorted(sheet.rng.sample((4, 6, 8, 9, 10, 12, 14, 15, 18, 20, 24, 30), sheet.by_level(2, 3, 3)))
    key = lcm(*periods)
    need(periods[-1] < key < prod(periods) and key <= sheet.by_level(90, 120, 360))
    sheet.case("two" if len(periods) == 2 else "three")
    need(key <= 12 * periods[-1])
    sheet.know(period=periods, listed=sheet.words.listed(periods), highest=_factored(key))
    sheet.know(factored=sheet.words.listed([f"{one} = {_factored(one)}" for one in periods]))
    sheet.slips(not_extreme=2 * key, not_extreme_2=prod(periods), wrong_sign=sum(periods))
    sheet.check(lambda x: {"odd": next((period for period in periods if x % period), 0)})
    partial = sorted({one * period for period in periods for one in range(2, 2 * key // period)})
    sketch = cases(f"{one} × {key // one} = {key}" for one in periods)
    return sheet.asking(key, "unit", sketch, spare=sheet.rng.sample(partial, len(partial)))


def leftover(sheet: Sheet) -> Puzzle:
    sheet.set_in(_HEAPS)
    sizes = sorted(sheet.rng.sample(range(3, 11), 3))
    common, rest = lcm(*sizes), sheet.rng.randint(2, 4)
    need(rest < sizes[0] and 20 <= common <= 120 and common < prod(sizes))
    key = common * sheet.rng.randint(2, 4) + rest
    low, high = (key - common) // 10 * 10 + 10, (key + common - 1) // 10 * 10
    sheet.know(size=sizes, rest=rest, common=common, low=low, high=high, multiple=key - rest)
    sheet.slips(stopped_early=key - rest, wrong_sign=key - 2 * rest)
    sheet.check(lambda x: {"odd": next((size for size in sizes if x % size != rest), 0), "bare": x - rest})
    near = [one for one in range(low + 1, high) if any(one % size == rest for size in sizes[1:])]
    sketch = cases(range(common, key + common, common), [key])
    return sheet.asking(
        key, "number", sketch, low=low + 1, high=high - 1, spare=sheet.rng.sample(near, len(near))
    )


DIVISORS = worksheet(
    "equations", "divisors", (kits, again), (kits, again, contents), (contents, again, leftover)
)
