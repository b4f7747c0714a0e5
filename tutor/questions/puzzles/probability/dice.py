"""Two dice, and a few coins."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import cases, equation
from tutor.questions.puzzles.probability.chances import chance

_EVENTS: dict[str, Callable[[int, int, int], bool]] = {
    "sum": lambda one, other, n: one + other == n,
    "over": lambda one, other, n: one + other > n,
    "under": lambda one, other, n: one + other < n,
    "apart": lambda one, other, n: abs(one - other) == n,
    "product": lambda one, other, n: one * other == n,
    "highest": lambda one, other, n: max(one, other) == n,
}
_MOST_LISTED = 10
_COMPLEMENT_SHARE = 0.3  # it has the key's denominator, and so points at the key


def _from_a_list(sheet: Sheet, good: list[str], total: int) -> Puzzle:
    """Too low a chance is met with favourable outcomes that already make it."""
    if sheet.rng.random() < _COMPLEMENT_SHARE:
        sheet.slips(complement=1 - Fraction(len(good), total))
    sheet.between(Fraction(len(good), total), None)
    short = {Fraction(size, total): sheet.words.listed(good[:size]) for size in range(2, len(good))}
    sheet.show_with(lambda x: {"some": short[x]})
    return chance(sheet, len(good), total, cases(good))


def pair(sheet: Sheet) -> Puzzle:
    event = sheet.set_in(sheet.by_level(["sum"], list(_EVENTS), list(_EVENTS)[1:]))
    faces = sheet.rng.choice(sheet.by_level((4, 6, 6), (6,), (6, 8)))
    n = sheet.rng.randint(2, 2 * faces)
    rolls = list(product(range(1, faces + 1), repeat=2))
    good = [(one, other) for one, other in rolls if _EVENTS[event](one, other, n)]
    unordered = sum(one <= other for one, other in good)
    doubles = 2 * unordered - len(good)
    need(3 <= len(good) <= _MOST_LISTED)
    listed = [f"{one}-{other}" for one, other in good]
    sheet.know(faces=faces, n=n, listed=", ".join(listed), sums=2 * faces - 1)
    sheet.know(single=listed[0], unordered=faces * (faces + 1) // 2)
    sheet.slips(
        order_ignored=Fraction(unordered, len(rolls)),
        counted_twice=Fraction(len(good) + doubles, len(rolls)) if doubles else None,
        wrong_total=Fraction(len(good), 2 * faces),
        odds=Fraction(len(good), len(rolls) - len(good)),
        sorts_counted=Fraction(1, 2 * faces - 1) if event == "sum" else None,
    )
    if event in ("over", "under"):
        sheet.slips(bound_included=Fraction(len(good) + sum(sum(roll) == n for roll in rolls), len(rolls)))
    sheet.slips(
        one_case=Fraction(1, len(rolls)),
        part_missed=Fraction(len(good) - doubles, len(rolls)) if doubles else None,
        order_ignored_2=Fraction(unordered, faces * (faces + 1) // 2),
    )
    return _from_a_list(sheet, listed, len(rolls))


def coins(sheet: Sheet) -> Puzzle:
    count = sheet.by_level(3, 4, 5)
    wanted, side = sheet.rng.randint(2, count - 1), sheet.rng.randrange(2)
    letters = sheet.several("letters")
    good = [
        "".join(letters[one] for one in row)
        for row in product((0, 1), repeat=count)
        if row.count(side) == wanted
    ]
    at_least = sum(row.count(side) >= wanted for row in product((0, 1), repeat=count))
    faces, fewer = sheet.several("faces"), min(wanted, count - wanted)
    sheet.know(count=count, wanted=wanted, side=side, face=faces[side])
    placing = "placing.same" if fewer == wanted else f"placing.{fewer}"
    sheet.know(placing=sheet.phrase(placing, rarer=faces[1 - side], others=count - 1, ways=len(good)))
    sheet.know(doubling=" × ".join("2" * count), tallies=count + 1, example=good[0])
    sheet.slips(
        order_ignored=Fraction(1, 2**count),
        sorts_counted=Fraction(1, count + 1),
        wrong_total=Fraction(wanted, count),
        odds=Fraction(len(good), 2**count - len(good)),
        bound_included=Fraction(at_least, 2**count),
    )
    sheet.slips(part_missed=Fraction(1, 2**wanted))
    return _from_a_list(sheet, good, 2**count)


def at_least_once(sheet: Sheet) -> Puzzle:
    faces = sheet.rng.choice((6, 6, 8, 10))
    bound = sheet.rng.randint(faces // 2, faces - 1)
    hits, total = faces - bound, faces * faces
    sheet.know(faces=faces, bound=bound)
    sheet.slips(
        chances_added=Fraction(2 * hits, faces),
        part_missed=Fraction(hits, faces),
        part_missed_2=Fraction(2 * hits * bound, total),
        part_missed_3=Fraction(hits * hits, total),
    )
    sheet.slips(complement=Fraction(bound * bound, total))
    sheet.know(hits=hits, twice=2 * hits)
    sheet.between(Fraction(hits, faces), Fraction(2 * hits, faces))
    return chance(sheet, total - bound * bound, total, equation("{total} − {bad} = {good}"))


DICE = worksheet(
    "probability",
    "dice",
    (pair, pair, coins),
    (pair, pair, pair, coins, at_least_once),
    (pair, pair, coins, at_least_once),
)
