"""One change after another: different ones, or the same one again and again."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from math import prod

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.hubs import off_centre
from tutor.questions.kit.rule_of_three import rescale
from tutor.questions.kit.sheet import Sheet, need, whole, worksheet
from tutor.questions.kit.sketches import equation
from tutor.questions.puzzles.percentages.changes import CHANGING, direction, net_change, walk

_RATES = [Fraction(rate, 100) for rate in (5, 10, 10, 15, 20, 20, 25, 30, 40, 50, 60)]
_SHARES = [Fraction(share) for share in ("1/3", "1/4", "1/5", "1/6", "2/5", "3/8", "1/8", "2/3", "1/2")]
# Each with its sign, the step of its usual sizes, and its usual rates.
_COMPOUNDING = {
    "deposit": (1, 1000, (2, 3, 4, 5, 10)),
    "loan": (1, 1000, (4, 5, 6, 10)),
    "town": (1, 2000, (2, 5, 10)),
    "culture": (1, 200, (10, 20, 30, 50)),
    "channel": (1, 400, (10, 20, 25, 50)),
    "van": (-1, 4000, (10, 20, 25, 30)),
    "drug": (-1, 50, (10, 20, 40, 50)),
}


def _changes(sheet: Sheet, count: int, sizes: Sequence[Fraction] = _RATES) -> list[Fraction]:
    signs = sheet.rng.choices((1, -1), k=count)
    return [(signs[0] if sheet.level == 1 else sign) * sheet.rng.choice(sizes) for sign in signs]


def _different(sheet: Sheet, count: int, sizes: Sequence[Fraction] = _RATES) -> tuple[int, list[Fraction]]:
    return CHANGING[sheet.set_in(CHANGING)] * sheet.rng.randint(4, 18), _changes(sheet, count, sizes)


def _repeated(sheet: Sheet, count: int) -> tuple[int, list[Fraction]]:
    sign, size, rates = _COMPOUNDING[sheet.set_in(_COMPOUNDING)]
    rate = sheet.rng.choice(rates)
    sheet.case(direction(sign))
    periods = sheet.several("times")
    sheet.know(rate=rate, count=count, last_but_one=periods[count - 2], last_period=periods[count - 1])
    return size * sheet.rng.randint(3, 12), [Fraction(sign * rate, 100)] * count


def _ask_the_end(sheet: Sheet, start: int, changes: Sequence[Fraction], written: str) -> Puzzle:
    values, sketch = walk(sheet, start, changes)
    need(whole(*values) and len(set(values)) == len(values))
    *_, previous, end = values
    sheet.slips(changes_added=start * (1 + sum(changes)), stopped_early=previous)
    if sheet.has("slip.step_too_many"):
        sheet.slips(step_too_many=end * (1 + changes[0]))
    else:
        sheet.slips(wrong_direction=previous * (1 - changes[-1]))
        sheet.slips(stopped_early_2=start * (1 + changes[-1]))
    if written != "overall":
        sheet.slips(change_for_result=abs(end - start))
    elif end < 100:
        sheet.slips(result_for_change=100 - end)
    # Only amounts on the side to which the last change leads: nobody takes a rise for a fall.
    sheet.check(lambda x: {"moved": x - previous if end > previous else previous - x})
    return sheet.asking(end, partial(net_change, sheet) if written == "overall" else written, sketch)


def _ask_the_start(sheet: Sheet, start: int, changes: Sequence[Fraction]) -> Puzzle:
    values, _ = walk(sheet, start, changes)
    factor = values[-1] / start
    need(whole(*values, 100 * factor) and factor != 1 and sum(changes) > -1)
    walk(from_hundred := sheet.knowing(), 100, changes)
    sheet.case("backwards")
    sheet.know(hundred=from_hundred.phrase("from_hundred"), level=100 * factor)
    sheet.slips(
        wrong_base=values[-1] * prod(1 - by for by in changes),
        changes_added=values[-1] / (1 + sum(changes)),
        stopped_early=values[1],
        wrong_direction=values[-1] * factor,
    )
    sheet.check(lambda x: {"second": x * (1 + changes[0]), "got": x * factor}, 1)
    return sheet.asking(start, "unit", rescale(sheet, "scaled", values[-1], 100 * factor, 100))


def level(sheet: Sheet) -> Puzzle:
    return _ask_the_end(sheet, 100, _different(sheet, sheet.by_level(2, 2, 3))[1], "percent")


def overall(sheet: Sheet) -> Puzzle:
    return _ask_the_end(sheet, 100, _different(sheet, sheet.by_level(2, 2, 3))[1], "overall")


def final(sheet: Sheet) -> Puzzle:
    in_fractions = sheet.level > 1 and sheet.either("percents", "fractional") == "fractional"
    start, changes = _different(sheet, sheet.by_level(2, 2, 3), _SHARES if in_fractions else _RATES)
    return _ask_the_end(sheet, start, changes, "unit")


def initial(sheet: Sheet) -> Puzzle:
    return _ask_the_start(sheet, *_different(sheet, 2))


def loss(sheet: Sheet) -> Puzzle:
    """Two falls given as fractions, and the loss asked as a percentage."""
    sheet.case("fractional")
    start, changes = _different(sheet, 2, _SHARES)
    first, second = (abs(by) for by in changes)
    values, _ = walk(sheet, start, [-first, -second])
    need(whole(*values))
    left = 100 * values[-1] / start
    sheet.know(fall=[first, second], kept=[1 - first, 1 - second], rest=left / 100, left=left)
    sheet.slips(
        changes_added=100 * (first + second),
        changes_multiplied=100 * first * second,
        stopped_early=100 * first,
        changes_multiplied_2=100 - 100 * first * second,
    )
    sheet.slips(result_for_change=left)
    sheet.between(100 * first, 100 * (first + second))
    return sheet.asking(100 - left, "percent", equation("{kept1:/} × {kept2:/} = {rest:/}"), high=99)


def missing(sheet: Sheet) -> Puzzle:
    """The last change, from where the series ends: often where it began."""
    is_back = sheet.either("back", "beyond") == "back"
    count = sheet.by_level(1, 1, sheet.rng.choice((1, 2)))
    sheet.case(*["once"] * (count == 1))
    sheet.set_in(CHANGING)
    values, _ = walk(sheet, 100, _changes(sheet, count, [*_RATES, Fraction(3, 4)]))
    now = values[-1]
    target = Fraction(100) if is_back else now * (1 + _changes(sheet, 1)[0])
    need(whole(now, target) and target != now and (is_back or target != 100))
    gap, sign = abs(target - now), 1 if target > now else -1
    sheet.case(direction(sign))
    sheet.know(target=target, gap=gap)
    sheet.slips(
        wrong_base=gap,
        wrong_base_2=None if is_back else 100 * gap / target,
    )
    sheet.slips(result_for_change=100 * target / now)
    sheet.check(lambda x: {"got": now * (1 + sign * x / 100)})
    sketch = equation("{gap} ÷ {end} = {key}%")
    return sheet.asking(100 * gap / now, "percent", sketch, high=400 if sign > 0 else 99)


def grown(sheet: Sheet) -> Puzzle:
    puzzle = _ask_the_end(sheet, *_repeated(sheet, sheet.by_level(2, sheet.rng.choice((2, 3)), 3)), "unit")
    return off_centre(puzzle, sheet.rng)


def origin(sheet: Sheet) -> Puzzle:
    return _ask_the_start(sheet, *_repeated(sheet, 2))


def gained(sheet: Sheet) -> Puzzle:
    start, changes = _repeated(sheet, sheet.by_level(2, 2, 3))
    values, sketch = walk(sheet, start, changes)
    need(whole(*values))
    first, key = abs(values[1] - start), abs(values[-1] - start)
    sheet.know(high=max(start, values[-1]), low=min(start, values[-1]))
    sheet.slips(
        changes_added=first * len(changes),
        stopped_early=abs(values[-2] - start),
        stopped_early_2=abs(values[-1] - values[-2]),
        step_too_many=abs(values[-1] * (1 + changes[0]) - start),
    )
    sheet.slips(result_for_change=values[-1])
    return sheet.asking(key, "unit", sketch, high=30 * key)


SUCCESSIVE = worksheet(
    "percentages",
    "successive",
    (level, final, overall),
    (level, final, overall, overall, loss, missing),
    (final, overall, initial, loss, missing),
)
COMPOUND = worksheet("percentages", "compound", (grown,), (grown, gained), (grown, gained, origin))
