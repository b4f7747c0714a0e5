"""Figures of straight lines, each with its triangles, squares or rectangles sorted by size."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import product

from tutor.model.value_pictures import Point
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number, times, total


@dataclass(frozen=True)
class Size:
    label: str
    count: Worked
    corners: tuple[Point, ...]  # of one of them


@dataclass(frozen=True)
class Drawn:
    words: Words  # with the messages `figure` and `how`
    shape: str  # that is counted
    segments: Sequence[tuple[Point, ...]]
    sizes: Sequence[Size]  # the smallest first
    shortcut: str = ""  # the key's reason, where one sum gives the count
    partial: int = 0  # the count of one who sees only one kind; the message `partial` tells it
    missable: int = 2  # how many of the last sizes one might miss while finding all the others


def fan(words: Words, slices: int, bands: int) -> Drawn:
    """Lines from the top of a triangle to its base, and others across."""
    apex, height = (slices * bands, 0), (slices + 2) * bands
    feet = [(2 * bands * at, height) for at in range(slices + 1)]
    across = [
        ((apex[0] - slices * at, (slices + 2) * at), (apex[0] + slices * at, (slices + 2) * at))
        for at in range(1, bands + 1)
    ]
    sizes = [
        Size(
            words("slices", count=width),
            times(slices - width + 1, bands) if bands > 1 else number(slices - width + 1),
            (apex, feet[0], feet[width]),
        )
        for width in range(1, slices + 1)
    ]
    said = words.at("cut_fan" if bands > 1 else "fan").knowing(
        slices=slices, inner=slices - 1, bands=bands, count=bands - 1
    )
    segments, on_a_line = [*((apex, foot) for foot in feet), *across], total(range(slices, 0, -1))
    if bands == 1:
        return Drawn(said, "triangles", segments, sizes, said("shortcut", line=_equation(on_a_line)))
    shortcut = said("shortcut", line=_equation(on_a_line), all=_equation(times(int(on_a_line.value), bands)))
    return Drawn(said, "triangles", segments, sizes, shortcut, int(on_a_line.value))


def lattice(words: Words, side: int) -> Drawn:
    """A triangle made of small ones. Those that point down are counted apart."""

    def node(row: int, place: int) -> Point:
        return 4 * (side - row + 2 * place), 7 * row

    segments = []
    for at in range(side):
        segments += [
            (node(at + 1, 0), node(at + 1, at + 1)),
            (node(at, at), node(side, at)),
            (node(at, 0), node(side, side - at)),
        ]
    sizes = [
        Size(
            words("up", size=size),
            total(range(1, side - size + 2)),
            (node(0, 0), node(size, 0), node(size, size)),
        )
        for size in range(1, side + 1)
    ]
    upright = sum(int(one.count.value) for one in sizes)
    sizes += [
        Size(
            words("down", size=size),
            total(range(1, side - 2 * size + 2)),
            (node(size, 0), node(size, size), node(2 * size, size)),
        )
        for size in range(1, side // 2 + 1)
    ]
    said = words.at("lattice").knowing(side=side)
    if side < 4:  # those that point down are all of one size
        return Drawn(said, "triangles", segments, sizes)
    return Drawn(said, "triangles", segments, sizes, partial=upright, missable=1)


def crossed(words: Words, count: int) -> Drawn:
    """Squares in a row, each with both diagonals."""
    segments: list[tuple[Point, ...]] = [((0, y), (2 * count, y)) for y in (0, 2)]
    segments += [((x, 0), (x, 2)) for x in range(0, 2 * count + 1, 2)]
    segments += [((x, y), (x + 2, 2 - y)) for x, y in product(range(0, 2 * count, 2), (0, 2))]
    labels = words.several("crossed.sizes")
    sizes = [
        Size(labels[0], times(4, count), ((0, 0), (1, 1), (0, 2))),
        Size(labels[1], times(4, count), ((0, 0), (2, 2), (0, 2))),
        Size(labels[2], times(2, count - 1), ((0, 2), (2, 0), (4, 2))),
    ]
    said = words.at("crossed").knowing(squares=count)
    shortcut = said("shortcut", how=said("how"), all=_equation(total(one.count for one in sizes)))
    return Drawn(said, "triangles", segments, sizes, shortcut, missable=1)


def grid_of_squares(words: Words, rows: int, columns: int) -> Drawn:
    sizes = [
        Size(words("side", size=side), times(rows - side + 1, columns - side + 1), _box(0, 0, side, side))
        for side in range(1, rows + 1)
    ]
    said = words.at("grid").knowing(rows=rows, columns=columns)
    shortcut = said("shortcut", all=_equation(total(one.count for one in sizes)))
    edges = _edges([*product(range(columns), range(rows))])
    # Only the outline of the whole figure is seen by one who misses the size below it.
    return Drawn(said, "squares", edges, sizes, shortcut, missable=2 if rows == columns else 1)


def stairs(words: Words, *lengths: int) -> Drawn:
    """Rows of cells that start at the left, the longest at the bottom."""
    cells = {(x, y) for y, length in enumerate(lengths) for x in range(length)}
    sizes = []
    for side in range(1, len(lengths) + 1):
        by_row = [max(0, length - side + 1) for length in lengths[: len(lengths) - side + 1]]
        if any(by_row):
            top = next(y for y, count in enumerate(by_row) if count)
            sizes.append(
                Size(words("side", size=side), total(filter(None, by_row)), _box(0, top, side, side))
            )
    return Drawn(
        words.at("stairs").knowing(rows=len(lengths), lengths=words.listed(lengths)),
        "squares",
        _edges(cells),
        sizes,
        missable=1,
    )


def grid_of_rectangles(words: Words, rows: int, columns: int) -> Drawn:
    """Its cells are oblong, so that nobody need wonder whether a square counts."""
    in_a_row = total(range(columns, 0, -1))
    if rows == 1:
        sizes = [
            Size(words("wide", count=at), number(columns - at + 1), _box(0, 0, 7 * at, 5))
            for at in range(1, columns + 1)
        ]
    else:
        sizes = [
            Size(words("high", count=at), times(rows - at + 1, int(in_a_row.value)), _box(0, 0, 14, 5 * at))
            for at in range(1, rows + 1)
        ]
    cells = _edges([*product(range(columns), range(rows))])
    said = words.at("rectangles" if rows > 1 else "strip").knowing(rows=rows, columns=columns)
    said, bands = said.knowing(in_a_row=_equation(in_a_row)), total(range(rows, 0, -1))
    segments = [tuple((7 * x, 5 * y) for x, y in edge) for edge in cells]
    if rows == 1:
        return Drawn(said, "rectangles", segments, sizes, said("shortcut"))
    every = times(int(in_a_row.value), int(bands.value))
    shortcut = said("shortcut", bands=_equation(bands), all=_equation(every))
    return Drawn(said, "rectangles", segments, sizes, shortcut)


def _equation(worked: Worked) -> str:
    return f"{worked.text} = {worked.value}"


def _box(x: int, y: int, width: int, height: int) -> tuple[Point, ...]:
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)


def _edges(cells: Collection[Point]) -> list[tuple[Point, ...]]:
    boxes = (_box(x, y, 1, 1) for x, y in cells)
    return sorted({tuple(sorted((box[at - 1], box[at]))) for box in boxes for at in range(4)})
