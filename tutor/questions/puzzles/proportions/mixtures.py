"""Solutions that are mixed or thinned: what is dissolved stays the same."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.rule_of_three import rescale
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import bars, equation

# Each with the step of its usual amounts, and its usual strengths.
_SOLUTIONS = {
    "brine": (50, range(4, 25, 2)),
    "spirit": (50, range(30, 95, 5)),
    "nectar": (10, range(10, 65, 5)),
    "coolant": (5, range(20, 65, 5)),
    "syrup": (100, range(10, 65, 5)),
    "acid": (50, range(5, 45, 5)),
}


def _drawn(sheet: Sheet) -> tuple[list[int], list[int]]:
    """Two amounts, and two strengths of which the first is the greater."""
    size, strengths = _SOLUTIONS[sheet.set_in(_SOLUTIONS)]
    amounts = [size * one for one in sheet.rng.sample(range(1, 13), 2)]
    rates = sorted(sheet.rng.sample(strengths, 2), reverse=True)
    pure = [Fraction(amount * rate, 100) for amount, rate in zip(amounts, rates, strict=True)]
    need(whole(pure[0]) and pure[0] > 1 and set(amounts).isdisjoint(rates))
    sheet.know(amount=amounts, rate=rates, pure=pure, total=sum(amounts), dissolved=sum(pure))
    return amounts, rates


def _blended(sheet: Sheet) -> tuple[list[int], list[int], Fraction]:
    amounts, rates = _drawn(sheet)
    mean = Fraction(amounts[0] * rates[0] + amounts[1] * rates[1], sum(amounts))
    need(whole(mean, Fraction(amounts[1] * rates[1], 100)) and amounts[1] * rates[1] > 100)
    need(rates[0] - 1 > mean > rates[1] + 1)
    sheet.know(mean=mean)
    return amounts, rates, mean


def thinned(sheet: Sheet) -> Puzzle:
    (amount, water), (rate, _) = _drawn(sheet)
    key = Fraction(amount * rate, amount + water)
    sheet.slips(
        part_for_whole=Fraction(amount * rate, water),
        plain_mean=Fraction(rate, 2),
        inverted=rate - key,
        unchanged=rate,
    )
    sheet.check(lambda x: {"got": (amount + water) * x / 100})
    return sheet.asking(key, "percent", equation("{pure1} ÷ {total} = {key}%"), high=99)


def blended(sheet: Sheet) -> Puzzle:
    amounts, rates, mean = _blended(sheet)
    sheet.slips(
        plain_mean=Fraction(sum(rates), 2),
        inverted=sum(rates) - mean,
        wrong_sign=sum(rates),
        stopped_early=Fraction(amounts[0] * rates[0], sum(amounts)),
    )
    sheet.check(lambda x: {"got": sum(amounts) * x / 100})
    return sheet.asking(mean, "percent", equation("{dissolved} ÷ {total} = {key}%"), high=99)


def water(sheet: Sheet) -> Puzzle:
    (amount, _), (rate, target) = _drawn(sheet)
    final = Fraction(amount * rate, target)
    need(whole(final / 5))
    sheet.know(final=final)
    rescale(sheet, "scaled", Fraction(amount * rate, 100), target, 100)
    sheet.slips(
        difference_added=Fraction(amount * (rate - target), 100), other_amount=Fraction(amount * rate, 100)
    )
    sheet.slips(stopped_early=final)
    sheet.check(lambda x: {"diluted": amount + x, "got": (amount + x) * target / 100})
    return sheet.asking(final - amount, "unit", bars((amount,), (amount, final - amount)))


def dosed(sheet: Sheet) -> Puzzle:
    (amount, key), (strong, weak), mean = _blended(sheet)
    surplus = amount * (strong - mean) / 100
    need(surplus != 1)  # its unit is a plural
    need(key != 100)  # or the sum would seem to start from its own result
    sheet.know(above=strong - mean, below=mean - weak, surplus=surplus)
    sheet.case("less" if key < amount else "more")
    sheet.slips(inverted=amount * (mean - weak) / (strong - mean), plain_mean=amount)
    sheet.slips(other_amount=amount + key)
    sheet.check(
        lambda x: {
            "mixed": amount + x,
            "got": (amount * strong + x * weak) / 100,
            "due": (amount + x) * mean / 100,
        }
    )
    return sheet.asking(key, "unit", equation("{surplus} × 100 ÷ {below} = {key}"))


MIXTURES = worksheet("proportions", "mixtures", (thinned,), (thinned, blended, water), (water, dosed))
