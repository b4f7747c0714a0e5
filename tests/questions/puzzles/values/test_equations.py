"""Each story is read back from its English text and solved by trying every value."""

import re
from itertools import count as counting
from itertools import product

import pytest

from tests.questions.puzzles.values import stories
from tests.questions.puzzles.values.sample import by_name, key_of, of_topic
from tests.questions.puzzles.values.stories import COUNTS, equal_to, found, passing, the_only, wholes

SOME = range(1, 130)


def kinds(text):
    given = wholes(text)
    if "earns" in text:
        gain, loss, tries, score = given
        return the_only(hits for hits in range(tries) if hits * gain - (tries - hits) * loss == score)
    own = given[-1]
    if " more " in text:
        ahead, other, _, total = given[2:6]
        return the_only(n for n in SOME if n * own + (n + ahead) * other == total)
    *sizes, count, total = given[: 5 if " number " in text else 4]
    extra, known = given[5:7] if len(sizes) == 3 else (0, 0)
    (other,) = set(sizes) - {own, extra}
    return the_only(n for n in range(count) if n * own + known * extra + (count - known - n) * other == total)


def transfers(text):
    given = stories.numbers(text)
    if "its own weight" in text:
        return passing(lambda weight: weight == given[0] + given[1] * weight)
    if "marco and anna" in text:
        ahead, times = [0, *given][-2:]
        pairs = product(range(2, 30), repeat=2)
        return the_only(
            many + few for many, few in pairs if many - 1 == few + ahead and many == times * (few - 1)
        )
    moved = int(found("moving #", text)[0])
    level = [(second + 2 * moved, second) for second in SOME]
    if "in all" in text:
        return the_only(first for first, second in level if first + second == given[0])
    if "instead" in text:
        return the_only(
            second for first, second in level if first + given[1] == given[2] * (second - given[1])
        )
    return the_only(second for first, second in level if first == given[0] * second)


def pairs(text):
    told = re.findall(r"(\w+)(?: path)? and (?:the )?(\w+)(?: path)? \w+ (\d+) \w+ in all", text)
    names = sorted({name for *two, _ in told for name in two})
    sums = {frozenset(two): int(total) for *two, total in told}
    ab, ac, bc = (sums[frozenset(names) - {name}] for name in reversed(names))
    (values,) = [(a, ab - a, ac - a) for a in SOME if (ab - a) + (ac - a) == bc]
    if "total for all three" in text:
        return equal_to(sum(values))
    asked = re.search(r"(\w+)(?: path)?\?", text)[1]
    return equal_to(values[names.index(asked)] if asked in names else max(values))


def purchases(text):
    goods = re.search(r"that \d+ ([a-z ]+) and \d+ ([a-z ]+?) (?:cost|weigh|hold|take|pay)", text).groups()
    a, b, first, c, d, second = wholes(text)
    fitting = [
        (x, y)
        for x in range(1, 60)
        for y in range(1, 60)
        if (a * x + b * y, c * x + d * y) == (first, second)
    ]
    if "not true" not in text:
        asked = re.search(r"does an? (.*) \w+\?", text)[1]
        return the_only(prices[goods.index(f"{asked}s")] for prices in fitting)
    (prices,) = fitting

    def is_false(option):
        counts = [sum(found(f"# {name}", option) or []) for name in goods]
        return counts[0] * prices[0] + counts[1] * prices[1] != wholes(option)[-1]

    return is_false


def multiples(text):
    asked = re.search(r"how many (hecto|deci)", text)[1]
    sizes = {"kg": 1000, "km": 1000, "g": 1, "m": 1, "litres": 1, "cm": "1/100", "cl": "1/100"}
    unit = 100 if asked == "hecto" else stories.numbers("1/10")[0]
    amounts = [
        stories.numbers(number)[0] * stories.numbers(str(sizes[name]))[0] / unit
        for number, name in re.findall(rf"([\d.,]+) ({'|'.join(sizes)})\b", text)
    ]
    times = (found("# as much", text) or [None])[0]
    if "less than" in text:
        return equal_to(times * (amounts[1] + amounts[1] - amounts[0]))
    if "together" in text:
        return passing(lambda one: (both := one + one - amounts[1]) + times * both == amounts[0])
    return passing(lambda one: one + (one / times if times else one - amounts[1]) == amounts[0])


def three_digits(text):
    (by,), (bound,) = found("hundreds digit is #", text), found("must be \\w+ than #", text) or [0]

    def fits(hundreds, tens, units):
        middle = tens % 2 if "odd" in text else tens > bound if "greater" in text else tens < bound
        return middle and hundreds == (units + by if "more than" in text else units * by)

    return equal_to(sum(bool(fits(*map(int, str(number)))) for number in range(100, 1000)))


def numbers(text):
    given = wholes(text)
    if "three-digit" in text:
        return three_digits(text)
    if "consecutive" in text:
        step, length = 1 if "whole" in text else 2, COUNTS[re.search(r"writes (\w+)", text)[1]]
        runs = (
            range(first, first + step * length, step)
            for first in SOME
            if "whole" in text or first % 2 == ("odd" in text)
        )
        return the_only(run[-1 if "largest" in text else 0] for run in runs if sum(run) == given[0])
    if "thinks" in text:
        less, high, more, low = given
        return the_only(n for n in SOME if high * n - less == low * n + more)
    if "locker" in text:
        change = given[1] if "increases" in text else -given[1]
        tried = (n for n in range(10, 100) if sum(map(int, str(n))) == given[0])
        return the_only(n for n in tried if int(str(n)[::-1]) - n == change)
    return the_only(n for n in SOME if n**2 - (n - given[0]) ** 2 == given[1])


def progressions(text):
    given = stories.numbers(text)
    if "first covers" in text:
        return passing(lambda day: given[1] * 2 ** (given[0] - day) == 1)
    if "doubles" in text or "triples" in text:
        return equal_to(given[0] * (2 if "doubles" in text else 3) ** (given[1] - 1))
    first, step, last = wholes(text)
    terms = list(range(first, first + 40 * step, step))
    if "the last" in text:
        return equal_to(terms.index(last) + 1)
    return equal_to(sum(terms[:last]) if "in all" in text else terms[last - 1])


def divisors(text):
    given = wholes(text)
    if "identical" in text:
        kits = max(n for n in SOME if all(stock % n == 0 for stock in given))
        return equal_to(sum(given) // kits if "hold in all" in text else kits)
    if "left over" in text:
        low, high, *sizes, rest = given
        return the_only(n for n in range(low + 1, high) if all(n % size == rest for size in sizes))
    return equal_to(next(time for time in counting(1) if all(time % period == 0 for period in given)))


def on_the_edge(rows, columns):
    return sum(
        row in (0, rows - 1) or column in (0, columns - 1) for row in range(rows) for column in range(columns)
    )


def layouts(text):
    given = wholes(text)
    if "one at each end" in text:
        return equal_to(len(range(0, given[0] + 1, given[1])) * (1 if "one side only" in text else 2))
    if "rectangle" in text:
        return equal_to(on_the_edge(*given))
    if "large square" in text:
        return the_only(side**2 - given[0] for side in range(3, 30) if on_the_edge(side, side) == given[0])
    if "carton" in text:
        edge, *sizes = given
        return equal_to(len(list(product(*(range(edge, size + 1, edge) for size in sizes)))))
    width, length, gap = given
    return equal_to(len(range(width, length + 1, width + gap)))


@pytest.mark.parametrize(**by_name("equations"))
def test_the_key_alone_fits_the_story(form):
    stories.assert_the_key_alone_fits(form, globals()[form.name])


def test_a_false_claim_is_not_quoted_as_the_answer():
    keys = [key_of(one) for one in of_topic("equations") if re.search("FALSE|NOT true", one.stem)]
    assert keys
    assert all(re.search(r"The false statement is [A-E]\.$", key.feedback.headline) for key in keys)


def test_a_wrong_price_put_back_fits_one_lot_and_fails_the_other():
    told = r"\((\d+) − (\d+) × (\d+)\) ÷ (\d+) = (\d+)\. But then .* = (\d+) \w+, not (\d+)"
    options = [option for question in of_topic("equations") for option in question.options]
    trials = [(one, match) for one in options if (match := re.search(told, one.feedback.reason))]
    assert trials
    for option, match in trials:
        total, count, price, others, other_price, got, stated = map(int, match.groups())
        assert wholes(option.text) == [price]
        assert count * price + others * other_price == total
        assert got != stated


def test_a_wrong_price_leaves_nothing_or_two_different_prices_for_the_other_goods():
    reasons = [option.feedback.reason for question in of_topic("equations") for option in question.options]
    too_dear = [wholes(one) for one in reasons if "leaves nothing for" in one]
    two_prices = [stories.numbers(one) for one in reasons if "two different results" in one]
    assert too_dear and two_prices
    assert all(price * count >= total for price, count, *_, total in too_dear)
    for _, count, *_, left, other_count, _, _, _, other_left, each, other_each in two_prices:
        assert each != other_each
        assert abs(left / count - each) < 0.01 and abs(other_left / other_count - other_each) < 0.01


def test_a_total_above_two_of_the_pairs_is_refuted_by_that_bound():
    bounded = 0
    for question in (one for one in of_topic("equations") if "twice, so together" in one.solution_text):
        ceiling = sum(sorted(wholes(question.text))[:2])
        for reason in (one.feedback.reason for one in question.options if wholes(one.text)[0] > ceiling):
            assert "would leave" not in reason
            bounded += f"= {ceiling} " in reason
    assert bounded


def test_the_equation_for_siblings_has_the_stated_solution_and_gives_the_key():
    pattern = r"(\d)x equals x \+ 1 \+ (\d+) and x is (\d+), giving (\d+) \w+ and (\d+)"
    checked = 0
    for key in map(key_of, of_topic("equations")):
        if said := re.search(pattern, key.feedback.reason):
            times, lead, others, larger, fewer = map(int, said.groups())
            assert larger == times * others == fewer + lead and fewer == others + 1
            assert larger + fewer == int(key.text)
            checked += 1
    assert checked
