"""Posts and gaps, tiles and borders, and how many fit: where one too many or too few is the trap."""

from fractions import Fraction

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.sheet import Sheet, need, worksheet
from tutor.questions.kit.sketches import chain, equation

_ROWS = ("lamps", "poplars", "flags")
_FLOORS = ("terrace", "quilt", "window")
_CRATES = ("soap", "tea")


def posts(sheet: Sheet) -> Puzzle:
    spacing, gaps = sheet.rng.choice((4, 5, 6, 8, 12, 15)), sheet.rng.randint(9, 32)
    sides = 1 if sheet.level == 1 else 2
    sheet.case("one_side" if sides == 1 else "both_sides")
    sheet.set_in(_ROWS)
    sheet.know(spacing=spacing, gaps=gaps, length=spacing * gaps, row=gaps + 1)
    sheet.unnamed(off_by_one=sides * gaps, off_by_one_2=sides * (gaps - 1))
    if sides == 2:
        sheet.slips(off_by_one_3=2 * gaps + 1, stopped_early=gaps + 1)
    sheet.check(lambda x: {"each": x / sides, "hops": x / sides - 1, "got": (x / sides - 1) * spacing}, 1)
    sketch = chain("{length}|÷ {spacing}|{gaps}|+ 1|{row}" + "|× 2|{key}" * (sides - 1))
    return sheet.asking(sides * (gaps + 1), "number", sketch)


def border(sheet: Sheet) -> Puzzle:
    sheet.set_in(_FLOORS)
    wide, long = sorted(sheet.rng.sample(range(6, 22), 2))
    key = 2 * (wide + long) - 4
    sheet.know(wide=wide, long=long, around=key + 4)
    sheet.slips(
        counted_twice=key + 4,
        off_by_one=key - 4,
        other_unknown=wide * long - key,
        stopped_early=wide + long - 1,
    )
    sheet.know(rows=2 * long)
    sheet.check(lambda x: {"rows_between": x / 2 - long}, 1)  # only amounts that leave some
    spare = [key + 2 * one for one in sheet.rng.sample(range(-6, 7), 13)]
    return sheet.asking(key, "number", equation("{around} − 4 = {key}"), spare=spare)


def inside(sheet: Sheet) -> Puzzle:
    """A square, from the pieces on its border."""
    sheet.set_in(_FLOORS)
    side = sheet.rng.randint(7, 22)
    sheet.know(side=side, edge=4 * side - 4, inner=side - 2)
    sheet.slips(other_unknown=side**2, off_by_one=(side - 1) ** 2, counted_twice=(side - 3) ** 2)
    squares = {one * one: one for one in range(max(3, side - 8), side + 5)}
    sheet.check(lambda x: {"root": squares[int(x)], "got": 4 * squares[int(x)] + 4})
    sketch = equation("{inner} × {inner} = {key}")
    return sheet.asking(
        (side - 2) ** 2, "number", sketch, spare=sheet.rng.sample(list(squares), len(squares))
    )


def packed(sheet: Sheet) -> Puzzle:
    sheet.set_in(_CRATES)
    edge, counts = sheet.rng.choice((4, 6, 8, 10)), sheet.rng.sample(range(2, 8), 3)
    sizes = [edge * count + sheet.rng.randrange(0, edge, 2) for count in counts]
    need(sum(size % edge > 0 for size in sizes) == 2)
    layer = counts[0] * counts[1]
    key, volume = layer * counts[2], Fraction(sizes[0] * sizes[1] * sizes[2], edge**3)
    rounded = [-(-size // edge) for size in sizes]
    sheet.know(edge=edge, size=sizes, count=counts, layer=layer)
    sheet.slips(
        room_misjudged=volume // 1,
        room_misjudged_2=rounded[0] * rounded[1] * rounded[2],
        stopped_early=layer,
        wrong_sign=sum(counts),
    )
    sheet.check(lambda x: {"got": x / layer, "tall": x / layer * edge}, 1)
    spare = [layer * one for one in sheet.rng.sample(range(2, 11), 9)]
    return sheet.asking(key, "number", equation("{count1} × {count2} × {count3} = {key}"), spare=spare)


def spaced(sheet: Sheet) -> Puzzle:
    """Things in a row, with a gap between each two."""
    sheet.set_in(("stalls", "quay"))
    width, gap, key = sheet.rng.randint(3, 8), sheet.rng.randint(2, 3), sheet.rng.randint(7, 24)
    length = key * (width + gap) - gap + sheet.rng.randrange(gap)
    need(width > gap)
    sheet.know(width=width, gap=gap, length=length, pitch=width + gap, longer=length + gap)
    sheet.slips(fact_ignored=length // width, counted_twice=length // (width + 2 * gap))
    sheet.unnamed(off_by_one=key - 1)
    sheet.check(lambda x: {"hops": x - 1, "got": x * (width + gap) - gap})
    sheet.know(spaces=key - 1, used=key * (width + gap) - gap)
    return sheet.asking(key, "number", equation("{key} × {width} + {spaces} × {gap} = {used}"))


LAYOUTS = worksheet(
    "equations", "layouts", (posts, border), (posts, border, packed), (inside, packed, spaced)
)
