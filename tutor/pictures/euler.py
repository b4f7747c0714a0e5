"""Sets with individuals inside, as an Euler diagram. Each zone is made large enough for what it holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainterPath

from tutor.model.picture import Individual, SetDiagram, Zone
from tutor.pictures.boxes import CENTRE, START, column, flow, row, within
from tutor.pictures.cards import Card, card_grid
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.euler_plan import Area, Plan, plans
from tutor.pictures.kit import Kit, polyline, rounded, tint

# In ems. A corner cuts 0.3 of its radius into a set, which the margins and the gap must exceed.
_CORNER = 1.7
_MARGINS = (0.75, 0.5)  # around the content of a zone: across, down
_GAP = 0.6  # between two outlines
_COMFORTABLE_HEIGHT = 14.5
_LEAST_HEIGHT = 11.5
_MOST_STRETCH = 2.4


@dataclass(frozen=True)
class _Dress:
    """How much room the contents take."""

    standing: bool  # large figures above their names, or small ones beside them
    abreast: int
    label_ems: float | None  # None moves the names of the sets to the legend


_ROOMIEST_FIRST = (
    _Dress(True, 6, 10),
    _Dress(True, 3, 6),
    _Dress(False, 1, 10),
    _Dress(False, 2, 16),
    _Dress(False, 1, 6),
    _Dress(False, 1, None),
)


@dataclass(frozen=True)
class _Fit:
    dress: _Dress
    plan: Plan
    contents: Mapping[int, Box]
    across: Sequence[float]
    down: Sequence[float]


def set_diagram(kit: Kit, picture: SetDiagram, width: float) -> Box:
    return _Diagram(kit, picture, width).box()


def plans_for(picture: SetDiagram) -> tuple[Plan, ...]:
    zones = (*picture.zones, *(zone for _, zone in picture.members))
    return plans(len(picture.sets), frozenset(map(_mask, zones)))


def _mask(zone: Zone) -> int:
    return sum(1 << position for position in zone)


class _Diagram:
    def __init__(self, kit: Kit, picture: SetDiagram, width: float) -> None:
        self._kit, self._picture, self._width = kit, picture, width
        self._room = width - 2 * kit.padding
        self._members: dict[int, list[Individual]] = {_mask(zone): [] for zone in picture.zones}
        for individual, zone in picture.members:
            self._members.setdefault(_mask(zone), []).append(individual)

    def box(self) -> Box:
        kit, picture = self._kit, self._picture
        individuals = (individual for individual, _ in picture.members)
        legend = kit.invented_legend(individuals, picture.invented_note, self._width)
        fit = self._best_fit()
        if fit is None:
            return kit.with_legend(self._cards(), legend)
        excluded = [zone for zone in fit.plan.rooms if zone not in self._members]
        if excluded:
            swatch = rounded(QRectF(0, 0, 1.5 * kit.em, kit.em), 0.2 * kit.em)
            shapes = (self._hatch(swatch), Shape(swatch, kit.pen(kit.style.line, 0.06)))
            icon = Box(1.6 * kit.em, kit.em, tuple((0.05 * kit.em, 0, shape) for shape in shapes))
            legend.insert(0, kit.captioned(icon, picture.nobody, kit.small, kit.style.muted, self._width))
        if fit.dress.label_ems is None:
            legend[:0] = [
                kit.captioned(self._stroke(position, 1.6 * kit.em), name, kit.bold, colour, self._width)
                for position, (name, colour) in enumerate(zip(picture.sets, kit.style.sets, strict=False))
            ]
        return kit.with_legend(self._drawn(fit, excluded), legend)

    def _best_fit(self) -> _Fit | None:
        """The roomiest dress that is not too tall; failing that the lowest, with names in place if any is."""
        fits: list[_Fit] = []
        for dress in _ROOMIEST_FIRST:
            if (dress.label_ems or not fits) and (fit := self._lowest(dress)):
                if fit.down[-1] <= _COMFORTABLE_HEIGHT * self._kit.em:
                    return fit
                fits.append(fit)
        return min(fits, key=lambda fit: fit.down[-1], default=None)

    def _lowest(self, dress: _Dress) -> _Fit | None:
        em, fits = self._kit.em, []
        by_zones: dict[frozenset[int], dict[int, Box]] = {}
        for plan in plans_for(self._picture):
            drawn = frozenset(plan.rooms)
            if drawn not in by_zones:
                by_zones[drawn] = self._contents(dress, drawn)
            contents = by_zones[drawn]
            sizes = {
                zone: (box.width + 2 * _MARGINS[0] * em, box.height + 2 * _MARGINS[1] * em)
                for zone, box in contents.items()
            }
            across, down = plan.lines(sizes, _GAP * em)
            if across[-1] <= self._room:
                fits.append(_Fit(dress, plan, contents, across, down))
        return min(fits, key=lambda fit: round(fit.down[-1] + fit.across[-1] / 8), default=None)

    def _contents(self, dress: _Dress, drawn: frozenset[int]) -> dict[int, Box]:
        labels: dict[int, list[Box]] = {
            zone: [] for zone, members in self._members.items() if zone or members
        }
        named: dict[int, int] = {}  # the sets whose names are in each zone
        if dress.label_ems:
            for position in range(len(self._picture.sets)):
                zone, label = self._label(position, dress.label_ems, drawn)
                labels.setdefault(zone, []).append(label)
                named[zone] = named.get(zone, 0) | 1 << position
        return {
            zone: column(
                [*names, self._occupants(zone, dress, named.get(zone, 0))], 0.35 * self._kit.em, CENTRE
            )
            for zone, names in labels.items()
        }

    def _label(self, position: int, ems: float, drawn: frozenset[int]) -> tuple[int, Box]:
        """A set's name goes where it shares least with others."""
        kit, bit = self._kit, 1 << position
        own = [zone for zone in self._members if zone & bit] or [zone for zone in drawn if zone & bit]
        zone = min(own, key=lambda zone: (zone.bit_count(), len(self._members.get(zone, ())), zone))
        label = kit.bold.set_whole_words(
            self._picture.sets[position], kit.style.sets[position], ems * kit.em, CENTRE
        )
        if zone not in self._members:  # on hatching
            plate = Shape(
                rounded(QRectF(0, 0, label.width, label.height), 0.2 * kit.em), fill=QColor(kit.style.surface)
            )
            return zone, Box(label.width, label.height, ((0, 0, plate), (0, 0, label)))
        others = [other for place in range(len(self._picture.sets)) if (other := 1 << place) & zone & ~bit]
        innermost = all(
            all(each & other for each in own)
            and any(each & other and not each & bit for each in self._members)
            for other in others
        )
        # Where the place does not tell whose name it is, the set's line does, and not only its colour.
        return zone, label if innermost else column([label, self._stroke(position, label.width)], 0)

    def _stroke(self, position: int, width: float) -> Box:
        em = self._kit.em
        line = Shape(
            polyline((0.1 * em, 0.15 * em), (width - 0.1 * em, 0.15 * em)), self._kit.set_pen(position)
        )
        return Box(width, 0.3 * em, ((0, 0, line),))

    def _occupants(self, zone: int, dress: _Dress, named: int) -> Box:
        kit, members = self._kit, self._members.get(zone)
        if members:
            people = [self._standing(each) if dress.standing else kit.person(each) for each in members]
            abreast = ceil(len(people) / ceil(len(people) / dress.abreast))
            rows = [row(people[at : at + abreast], 0.7 * kit.em) for at in range(0, len(people), abreast)]
            return column(rows, 0.2 * kit.em, CENTRE if dress.standing else START)
        # Right under a set's name, "nobody" would be read as being about the whole set.
        misleading = any(each for other, each in self._members.items() if other & named)
        if members is not None and self._picture.is_a_case and not misleading:
            return kit.small.set(self._picture.nobody, kit.style.muted)
        return Box(kit.em, 0)

    def _standing(self, individual: Individual) -> Box:
        kit = self._kit
        name = kit.bold.set(individual.name, kit.style.ink)
        return column([kit.figure(1.9, individual.invented), name], 0.1 * kit.em, CENTRE).of(individual.name)

    def _drawn(self, fit: _Fit, excluded: Sequence[int]) -> Box:
        kit = self._kit
        stretch_x = min(self._room / fit.across[-1], _MOST_STRETCH)
        stretch_y = max(_LEAST_HEIGHT * kit.em / fit.down[-1], 1)
        xs = [(self._width + (2 * x - fit.across[-1]) * stretch_x) / 2 for x in fit.across]
        ys = [kit.padding + y * stretch_y for y in fit.down]
        height = ys[-1] + kit.padding

        def rect(area: Area) -> QRectF:
            (left, right), (top, bottom) = area
            return QRectF(xs[left], ys[top], xs[right] - xs[left], ys[bottom] - ys[top])

        frame = kit.outline(self._width, height)
        outlines = [rounded(rect(area), _CORNER * kit.em) for area in fit.plan.sets]
        shapes = [
            frame,
            *(Shape(path, fill=tint(kit.style.sets[at], 0.08)) for at, path in enumerate(outlines)),
            *(self._hatch(_region(zone, outlines, frame.path)) for zone in excluded),
            *(Shape(path, kit.set_pen(at), role=f"set {at}") for at, path in enumerate(outlines)),
        ]
        parts: list[Placed] = [(0, 0, shape) for shape in shapes]
        for zone, content in fit.contents.items():
            room = rect(fit.plan.rooms[zone])
            parts.append((room.left(), room.top(), within(content, room.width(), room.height())))
        return Box(self._width, height, tuple(parts))

    def _hatch(self, region: QPainterPath) -> Shape:
        rect, step = region.boundingRect(), 0.5 * self._kit.em
        lines = QPainterPath()
        for number in range(ceil((rect.width() + rect.height()) / step)):
            lines.moveTo(rect.left() + number * step, rect.top())
            lines.lineTo(rect.left() + number * step - rect.height(), rect.bottom())
        return Shape(lines, self._kit.pen(self._kit.style.line, 0.05), clip=region, role="hatching")

    def _cards(self) -> Box:
        """With no room for a diagram: a card for each zone that has somebody, marking the sets it is in."""
        kit = self._kit

        def card(zone: int, room: float) -> Card:
            people = flow(
                [kit.person(each, room) for each in self._members[zone]], room, kit.em, 0.2 * kit.em
            )
            sets = (
                kit.captioned(kit.membership(bool(zone >> at & 1)), name, kit.plain, kit.style.ink, room)
                for at, name in enumerate(self._picture.sets)
            )
            return Card(column([people, *sets], 0.25 * kit.em))

        occupied = [partial(card, zone) for zone, members in self._members.items() if members]
        return card_grid(kit, occupied, self._width, 12)


def _region(zone: int, outlines: Sequence[QPainterPath], frame: QPainterPath) -> QPainterPath:
    region = frame
    for position, outline in enumerate(outlines):
        region = region.intersected(outline) if zone >> position & 1 else region.subtracted(outline)
    return region
