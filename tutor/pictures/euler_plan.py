"""Arranges up to three rectangles so that they make just the zones wanted. Plain geometry, with no Qt.

Only the order of the edges along each axis decides which zones there are, and there are few orders,
so all are tried. The edges cut the plane into a grid of cells; a zone is a bit mask of the sets it is in.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, reduce
from itertools import accumulate, combinations, permutations, product
from operator import or_, xor

Span = tuple[int, int]  # from one grid line to another; the first and the last line are the frame
Area = tuple[Span, Span]  # across, down
Size = tuple[float, float]

OUTSIDE = 0
_KEPT_OF_EACH_SHAPE = 8


@dataclass(frozen=True)
class _Order:
    spans: tuple[Span, ...]  # of each set
    strips: tuple[int, ...]  # the sets that cover each gap between lines


@dataclass(frozen=True)
class Plan:
    sets: tuple[Area, ...]
    rooms: Mapping[int, Area]  # the largest rectangle of cells in each zone that the plan has

    def lines(self, contents: Mapping[int, Size], gap: float) -> tuple[list[float], list[float]]:
        """Where the grid lines go, across and down, for each zone to hold its content."""
        return self._axis(0, contents, gap), self._axis(1, contents, gap)

    def _axis(self, axis: int, contents: Mapping[int, Size], gap: float) -> list[float]:
        last = 2 * len(self.sets) + 1
        needs = [(line, line + 1, gap) for line in range(1, last - 1)] + [(0, 1, 0), (last - 1, last, 0)]
        needs += [(*self.rooms[zone][axis], size[axis]) for zone, size in contents.items()]
        needs.sort()
        from_start, from_end = [0.0] * (last + 1), [0.0] * (last + 1)
        for start, end, length in needs:
            from_start[end] = max(from_start[end], from_start[start] + length)
        for start, end, length in reversed(needs):
            from_end[start] = max(from_end[start], from_end[end] + length)
        # Halfway between its earliest and its latest place, a line shares the slack evenly.
        return [(early + from_end[0] - late) / 2 for early, late in zip(from_start, from_end, strict=True)]


@cache
def plans(count: int, zones: frozenset[int]) -> tuple[Plan, ...]:
    """Plans with all these zones, the fewest others and then the fewest crossings: some wide, some tall."""
    wanted = sum(1 << zone for zone in zones | {OUTSIDE})
    covering = {made: pairs for made, pairs in _by_zones(count).items() if made & wanted == wanted}
    fewest = min(made.bit_count() for made in covering)
    nearest = [pair for made, pairs in covering.items() if made.bit_count() == fewest for pair in pairs]
    crossings = [_crossings(*pair) for pair in nearest]
    least = min(crossings)
    simplest = [_plan(*pair) for pair, crossed in zip(nearest, crossings, strict=True) if crossed == least]
    usual = dict.fromkeys(zones - {OUTSIDE}, (1.0, 1.0))
    sized = [([lines[-1] for lines in plan.lines(usual, 0.1)], plan) for plan in simplest]
    wide = sorted(sized, key=lambda each: each[0][0] + 3 * each[0][1])[:_KEPT_OF_EACH_SHAPE]
    tall = sorted(sized, key=lambda each: 3 * each[0][0] + each[0][1])[:_KEPT_OF_EACH_SHAPE]
    last = 2 * count + 1
    beside, below = ((last - 1, last), (0, last)), ((0, last), (last - 1, last))
    return tuple(
        Plan(plan.sets, {**plan.rooms, OUTSIDE: outside})
        for outside in (beside, below)
        for _, plan in wide + tall
    )


def _orders(count: int) -> Iterator[_Order]:
    for edges in sorted(set(permutations([*range(count)] * 2))):
        if edges <= edges[::-1]:  # a mirror image makes the same zones
            lines = [[line for line, owner in enumerate(edges, 1) if owner == each] for each in range(count)]
            strips = accumulate((1 << owner for owner in edges), xor, initial=OUTSIDE)
            yield _Order(tuple((start, end) for start, end in lines), tuple(strips))


@cache
def _by_zones(count: int) -> dict[int, list[tuple[_Order, _Order]]]:
    """Every pair of orders, under the zones that it makes, one bit for each."""
    orders = list(_orders(count))
    found: dict[int, list[tuple[_Order, _Order]]] = {}
    for down in orders:
        in_strip = [
            reduce(or_, (1 << (strip & other) for other in down.strips)) for strip in range(1 << count)
        ]
        for across in orders:
            found.setdefault(reduce(or_, [in_strip[strip] for strip in across.strips]), []).append(
                (across, down)
            )
    return found


def _crossings(across: _Order, down: _Order) -> int:
    def ends_within(order: _Order, inner: int, outer: int) -> int:
        (start, end), (low, high) = order.spans[inner], order.spans[outer]
        return (low < start < high) + (low < end < high)

    pairs = permutations(range(len(across.spans)), 2)
    return sum(ends_within(across, one, other) * ends_within(down, other, one) for one, other in pairs)


def _plan(across: _Order, down: _Order) -> Plan:
    inner = list(combinations(range(1, len(across.strips)), 2))

    def reach(order: _Order) -> list[tuple[Span, int, int]]:
        """For each span, the sets that cover all of it and the sets that touch it."""
        strips = [order.strips[start:end] for start, end in inner]
        return [
            (span, reduce(int.__and__, each), reduce(or_, each))
            for span, each in zip(inner, strips, strict=True)
        ]

    best: dict[int, tuple[tuple[int, int], Area]] = {}
    for (xs, cover_x, touch_x), (ys, cover_y, touch_y) in product(reach(across), reach(down)):
        zone = cover_x & cover_y
        if zone and zone == touch_x & touch_y:
            size = ((xs[1] - xs[0]) * (ys[1] - ys[0]), ys[1] - ys[0])
            if zone not in best or size > best[zone][0]:
                best[zone] = size, (xs, ys)
    return Plan(
        tuple(zip(across.spans, down.spans, strict=True)), {zone: area for zone, (_, area) in best.items()}
    )
