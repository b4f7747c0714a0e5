"""A relation as arrows between individuals.

The individuals stand on the two sides of a convex ring with their labels outside it, so a straight arrow
between any two meets no other individual and no label. Where there is no room, the pairs are listed.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, hypot

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from tutor.model.picture import Individual, RelationGraph
from tutor.pictures.boxes import END, START, column, flow, within
from tutor.pictures.cards import Card, card_grid
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline, rounded, tint

_MOST_ON_THE_RING = 6
# In ems.
_RADIUS = 1.2
_LABEL_DISTANCE = 1.65  # from the centre of its node
_BULGE = 2.3  # of the middle one of three nodes on a side
_LEAST_PITCH = {1: 0, 2: 5.6, 3: 4.9}  # between nodes on one side, by their number
_SPANS = (6, 13)  # the least and the most between the sides


def relation_graph(kit: Kit, picture: RelationGraph, width: float) -> Box:
    room = width - 2 * kit.padding
    rings = (_ring(kit, picture, room, ems) for ems in (11, 7, 0))
    ring = next(filter(None, rings), None) if 0 < len(picture.nodes) <= _MOST_ON_THE_RING else None
    legend = [
        kit.captioned(_sample(kit, picture.symmetric), picture.legend, kit.plain, kit.style.ink, width),
        *kit.invented_legend((individual for individual, _ in picture.nodes), picture.invented_note, width),
    ]
    return kit.with_legend(kit.framed(ring, width) if ring else _listed(kit, picture, width), legend)


def _ring(kit: Kit, picture: RelationGraph, room: float, label_ems: float) -> Box | None:
    em, count = kit.em, len(picture.nodes)
    on_left = ceil(count / 2)
    labels = [
        _label(kit, individual, tags, label_ems * em, END if place < on_left else START)
        for place, (individual, tags) in enumerate(picture.nodes)
    ]
    tallest = max(2 * _RADIUS * em, *(label.height for label in labels))
    pitch = max(_LEAST_PITCH[on_left] * em, tallest + kit.gap)
    # How far each node is outside its side, and below the middle. They go down the left and up the right.
    spots = [*_side(on_left, pitch, em), *((out, -y) for out, y in _side(count - on_left, pitch, em))]
    reaches = [
        out + _LABEL_DISTANCE * em + label.width for (out, _), label in zip(spots, labels, strict=True)
    ]
    left, right = max(reaches[:on_left]), max(reaches[on_left:], default=_RADIUS * em)
    span = min(room - left - right, _SPANS[1] * em) if count > 1 else 0
    if left + right > room or (count > 1 and span < _SPANS[0] * em):
        return None
    height = (on_left - 1) * pitch + tallest
    centres = [
        QPointF(left - out if place < on_left else left + span + out, height / 2 + y)
        for place, (out, y) in enumerate(spots)
    ]
    parts: list[Placed] = [(0, 0, shape) for shape in _edges(kit, picture, centres)]
    for place, (centre, label) in enumerate(zip(centres, labels, strict=True)):
        beside = -_LABEL_DISTANCE * em - label.width if place < on_left else _LABEL_DISTANCE * em
        parts.append((centre.x() + beside, centre.y() - label.height / 2, label))
        parts.append(
            (centre.x() - _RADIUS * em, centre.y() - _RADIUS * em, _node(kit, picture.nodes[place][0]))
        )
    return Box(left + span + right, height, tuple(parts))


def _side(count: int, pitch: float, em: float) -> list[tuple[float, float]]:
    return [
        (_BULGE * em * (0 < place < count - 1), (place - (count - 1) / 2) * pitch) for place in range(count)
    ]


def _label(kit: Kit, individual: Individual, tags: Sequence[str], width: float, align: float) -> Box:
    lines = (kit.small.set_whole_words(tag, kit.style.muted, width, align) for tag in tags)
    name = kit.bold.set_whole_words(individual.name, kit.style.ink, width, align)
    return column([name, *lines], 0, align).of(individual.name)


def _node(kit: Kit, individual: Individual) -> Box:
    size, colour = 2 * _RADIUS * kit.em, kit.style.sets[0]
    disc = Shape(rounded(QRectF(0, 0, size, size), size), None, tint(colour, 0.12), role="node")
    figure = within(kit.figure(1.5, individual.invented), size, size - 0.15 * kit.em)
    return Box(size, size, ((0, 0, disc), (0, 0, figure)))


def _edges(kit: Kit, picture: RelationGraph, centres: Sequence[QPointF]) -> Iterator[Shape]:
    """A relation that holds both ways is one line with two heads."""
    for source, target in picture.edges:
        line = centres[target] - centres[source]
        clear = line * ((_RADIUS + 0.2) * kit.em / hypot(line.x(), line.y()))
        start, end = centres[source] + clear, centres[target] - clear
        mutual = (target, source) in picture.edges
        if not mutual or source < target:
            yield _line(kit, start, end, "edge")
        if not picture.symmetric:
            yield _head(kit, start, end)


def _line(kit: Kit, start: QPointF, end: QPointF, role: str = "") -> Shape:
    return Shape(
        polyline((start.x(), start.y()), (end.x(), end.y())), kit.pen(kit.style.sets[0], 0.12), role=role
    )


def _head(kit: Kit, start: QPointF, tip: QPointF) -> Shape:
    line = tip - start
    along = line * (0.65 * kit.em / hypot(line.x(), line.y()))
    across = QPointF(-along.y(), along.x()) * 0.38
    path = QPainterPath(tip)
    path.lineTo(tip - along + across)
    path.lineTo(tip - along - across)
    path.closeSubpath()
    return Shape(path, kit.pen(kit.style.sets[0], 0.12), QColor(kit.style.sets[0]), role="arrowhead")


def _sample(kit: Kit, symmetric: bool) -> Box:
    start, end = QPointF(0.1 * kit.em, kit.em / 2), QPointF(1.6 * kit.em, kit.em / 2)
    shapes = [_line(kit, start, end), *([] if symmetric else [_head(kit, start, end)])]
    return Box(1.7 * kit.em, kit.em, tuple((0, 0, shape) for shape in shapes))


def _listed(kit: Kit, picture: RelationGraph, width: float) -> Box:
    pairs = {*picture.edges, *((target, source) for source, target in picture.edges if picture.symmetric)}

    def card(source: int, room: float) -> Card:
        individual, tags = picture.nodes[source]
        links = [
            kit.captioned(_sample(kit, picture.symmetric), other.name, kit.plain, kit.style.ink, room)
            for target, (other, _) in enumerate(picture.nodes)
            if (source, target) in pairs
        ]
        described = kit.small.set(", ".join(tags), kit.style.muted, room)
        return Card(
            column([kit.person(individual, room), described, flow(links, room, kit.em, 0)], 0.2 * kit.em)
        )

    return card_grid(kit, [partial(card, source) for source in range(len(picture.nodes))], width, 10)
