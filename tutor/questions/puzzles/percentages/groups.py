"""A population in two groups, and a share of each that does something."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.rule_of_three import rescale
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, chain, equation

_POPULATIONS = ("race", "firm", "hotel", "nursery", "course", "garage", "voters")
_TENS = (10, 20, 25, 30, 40, 60, 70, 75, 80, 90)
_RATES = range(10, 95, 5)


def _nested(sheet: Sheet) -> tuple[int, int, Fraction]:
    """The share of the group that is asked about, the share within it, and their product."""
    sheet.set_in(_POPULATIONS)
    first, rate = sheet.rng.choice(_TENS[1:-1]), sheet.rng.choice(_RATES)
    is_other = sheet.level > 1 and sheet.either("same", "other") == "other"
    size = 100 - first if is_other else first
    both = Fraction(size * rate, 100)
    need(whole(both) and rate not in (first, 100 - first))  # or two percentages could not be told apart
    sheet.know(first=first, size=size, rate=rate, both=both, asked=sheet.several("group")[is_other])
    sheet.know(unasked=sheet.several("group")[not is_other])
    return size, rate, both


def of_all(sheet: Sheet) -> Puzzle:
    size, rate, both = _nested(sheet)
    sheet.slips(
        wrong_base=rate,
        changes_added=abs(size - rate),
        swapped=Fraction((100 - size) * rate, 100),
    )
    sheet.slips(other_part=size - both)
    sheet.check(lambda x: {"rest": size - x})
    return sheet.asking(both, "percent", chain("100|× {size}%|{size}|× {rate}%|{key}"), high=95)


def how_many(sheet: Sheet) -> Puzzle:
    size, rate, both = _nested(sheet)
    total = 20 * sheet.rng.randint(6, 45)
    members = Fraction(total * size, 100)
    sheet.know(total=total, members=members)
    sheet.slips(
        wrong_base=Fraction(total * rate, 100),
        stopped_early=members,
        other_part=members * (100 - rate) / 100,
        swapped=(total - members) * rate / 100,
    )
    sheet.check(lambda x: {"rest": members - x})
    sketch = chain("{total}|× {size}%|{members}|× {rate}%|{key}")
    return sheet.asking(total * both / 100, "number", sketch, high=total)


def population(sheet: Sheet) -> Puzzle:
    size, rate, both = _nested(sheet)
    total = 50 * sheet.rng.randint(3, 24)
    count, members = total * both / 100, Fraction(total * size, 100)
    need(whole(count, members))
    sheet.know(count=count, members=members)
    rescale(sheet, "to_group", count, rate, 100)
    rescale(sheet, "to_all", members, size, 100)
    sheet.slips(
        stopped_early=members,
        wrong_base=count * 100 / size,
        swapped=members * 100 / (100 - size),
        other_part=total - members,
    )
    sheet.check(lambda x: {"inside": x * size / 100, "got": x * both / 100}, 1)
    return sheet.asking(total, "number", chain("{key}|× {size}%|{members}|× {rate}%|{count}"), step=10)


def _weighted(sheet: Sheet) -> tuple[list[int], list[int], list[Fraction]]:
    sheet.set_in(_POPULATIONS)
    first = sheet.rng.choice(_TENS[1:-1])
    sizes, rates = [first, 100 - first], sheet.rng.sample(_TENS if sheet.level == 1 else _RATES, 2)
    parts = [Fraction(size * rate, 100) for size, rate in zip(sizes, rates, strict=True)]
    need(whole(*parts) and min(parts) > 1 and abs(rates[0] - rates[1]) >= 15)
    need(len({*sizes, *rates, sum(parts)}) == 5)  # or two percentages could not be told apart
    sheet.know(first=first, size=sizes, rate=rates, doing=parts, together=sum(parts))
    return sizes, rates, parts


def combined(sheet: Sheet) -> Puzzle:
    sizes, rates, parts = _weighted(sheet)
    key, mean = sum(parts), Fraction(sum(rates), 2)
    sheet.slips(plain_mean=mean, changes_added=sum(rates) if sum(rates) < 100 else None)
    if sheet.role == "key":
        sheet.know(crossed=sum(rates) - key)
        need(key != mean)
        between = range(min(rates) + 1, max(rates))
        return sheet.undetermined("percent", bars((key,), (sum(rates) - key,)), sheet.rng.sample(between, 4))
    sheet.offer_undetermined()
    sheet.slips(swapped=sum(rates) - key, stopped_early=parts[0], stopped_early_2=parts[1])
    sheet.slips(other_part=100 - key)
    # The whole lies between the two rates, and nearer to that of the larger group.
    larger = sizes.index(max(sizes))
    sheet.know(larger=sheet.several("group")[larger], its=rates[larger])
    sheet.between(*sorted((mean, Fraction(rates[larger]))))
    return sheet.asking(key, "percent", equation("{doing1} + {doing2} = {key}"), high=99)


def other_rate(sheet: Sheet) -> Puzzle:
    sizes, rates, parts = _weighted(sheet)
    sheet.slips(
        plain_mean=2 * sum(parts) - rates[0],
        stopped_early=parts[1],
        changes_added=abs(parts[0] + parts[1] - rates[0]),
    )
    sheet.slips(other_part=100 - rates[1])
    sheet.check(lambda x: {"got": parts[0] + sizes[1] * x / 100})
    return sheet.asking(rates[1], "percent", equation("{doing2} ÷ {size2} = {key}%"), high=99)


def other_part(sheet: Sheet) -> Puzzle:
    """The whole is told by those who do not."""
    sizes, rates, parts = _weighted(sheet)
    sheet.know(idle=100 - sum(parts))
    sheet.slips(
        wrong_base=rates[1],
        stopped_early=sum(parts),
        other_part=parts[0],
        other_part_2=sizes[1] - parts[1],
        changes_added=sum(parts) - rates[0],
    )
    sheet.check(lambda x: {"got": parts[0] + x, "rest": 100 - parts[0] - x})
    return sheet.asking(parts[1], "percent", equation("{together} − {doing1} = {key}"), high=99)


def split(sheet: Sheet) -> Puzzle:
    sizes, rates, parts = _weighted(sheet)
    need(rates[0] > rates[1])
    gap, extra = rates[0] - rates[1], sum(parts) - rates[1]
    sheet.know(weight=[Fraction(one, 100) for one in rates], slope=Fraction(gap, 100))
    sheet.know(extra=extra, remainder=sizes[1])
    sheet.slips(plain_mean=50)
    sheet.unnamed(other_part=sizes[1])
    sheet.slips(stopped_early=extra, stopped_early_2=gap)
    sheet.check(lambda x: {"rest": 100 - x, "got": (x * rates[0] + (100 - x) * rates[1]) / 100})
    return sheet.asking(sizes[0], "percent", equation("{doing1} + {doing2} = {together}"), high=95, step=5)


NESTED = worksheet("percentages", "nested", (of_all, how_many), (of_all, how_many, population), (population,))
WEIGHTED = worksheet(
    "percentages", "weighted", (combined,), (combined, combined, other_part), (other_rate, other_part, split)
)
