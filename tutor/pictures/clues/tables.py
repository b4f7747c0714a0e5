"""People at a round table, seen from above."""

from collections.abc import Sequence
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from tutor.model.clue_pictures import RoundTables
from tutor.pictures.boxes import CENTRE, column, flow, row
from tutor.pictures.clues.tags import initials_legend, tag, tag_width
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline, tint


def round_tables(kit: Kit, picture: RoundTables, width: float) -> Box:
    if picture.notes:
        return _numbered_tables(kit, picture, width)

    def seated(case: Sequence[str], short: bool) -> Box:
        tags = []
        for name in case:
            label = name[:1] if short else name
            tags.append(
                tag(kit, label, name in picture.marked, max(tag_width(kit, label), 1.7 * kit.em)).of(name)
            )
        return _table(kit, tags, (1.3 if short else 2.1) * kit.em)

    tables = [seated(case, False) for case in picture.cases]
    if max(table.width for table in tables) <= width:
        return flow(tables, width, 1.5 * kit.em, kit.em, CENTRE)
    # No two people of a puzzle share an initial.
    tables = [seated(case, True) for case in picture.cases]
    names = sorted({name for case in picture.cases for name in case if name})
    if max(table.width for table in tables) <= width:
        legend = initials_legend(kit, names, width)
        return column([flow(tables, width, 1.5 * kit.em, kit.em, CENTRE), legend], kit.gap, CENTRE)
    return column([_unrolled(kit, picture, case, width) for case in picture.cases], 1.2 * kit.em)


def _numbered_tables(kit: Kit, picture: RoundTables, width: float) -> Box:
    """Each seat has its number and name, and its note underneath."""

    def seat(number: int, name: str, note: str) -> Box:
        each = min(width, max(tag_width(kit, name), 2.5 * kit.em))
        label = kit.small.set(str(number), kit.style.muted)
        face = kit.bold if note in picture.marked else kit.plain
        named = [label, tag(kit, name, name in picture.marked, each)]
        top = row(named, 0.2 * kit.em) if label.width + each + kit.em < width else column(named, 0)
        return column(
            [top, face.set(note or "?", kit.style.ink if note else kit.style.muted, width)], 0, CENTRE
        )

    cases = [
        [seat(number, *both) for number, both in enumerate(zip(names, notes, strict=True), 1)]
        for names, notes in zip(picture.cases, picture.notes, strict=True)
    ]
    tables = [_table(kit, seats, 1.3 * kit.em) for seats in cases]
    if max(table.width for table in tables) > width:
        tables = [column(seats, 0.4 * kit.em) for seats in cases]
    return flow(tables, width, 1.5 * kit.em, kit.em, CENTRE)


def _table(kit: Kit, tags: Sequence[Box], radius: float) -> Box:
    """The first seat is at the bottom, where its left is the reader's left."""
    top = QPainterPath()
    top.addEllipse(QPointF(0, 0), radius, radius)
    parts: list[Placed] = [
        (0, 0, Shape(top, kit.pen(kit.style.line, 0.08), tint(kit.style.line, 0.12), role="table"))
    ]
    rects: list[QRectF] = []
    for seat, one in enumerate(tags):
        angle = tau / 4 + tau * seat / len(tags)
        rect = _clear_of_table(one, angle, radius + 0.25 * kit.em)
        rects.append(rect)
        parts += [
            (rect.left(), rect.top(), one),
            (0, 0, _arrow(kit, angle + tau / 2 / len(tags), 0.68 * radius)),
        ]
    if any(rect.intersects(rects[seat - 1].adjusted(-2, -2, 2, 2)) for seat, rect in enumerate(rects)):
        return _table(kit, tags, radius + 0.2 * kit.em)
    whole = top.boundingRect()
    for rect in rects:
        whole = whole.united(rect)
    return Box(whole.width(), whole.height(), ((-whole.left(), -whole.top(), Box(0, 0, tuple(parts))),))


def _clear_of_table(box: Box, angle: float, radius: float) -> QRectF:
    """Touches the circle at the seat's own angle, so that seats look evenly spaced whatever the names."""
    across, down = cos(angle), sin(angle)
    rect = QRectF(0, 0, box.width, box.height)
    side, level = (0 if abs(part) < 0.01 else 1 if part > 0 else -1 for part in (across, down))
    rect.moveCenter(QPointF(radius * across + side * box.width / 2, radius * down + level * box.height / 2))
    return rect


def _arrow(kit: Kit, angle: float, radius: float) -> Shape:
    """Clockwise, along the rim."""

    def point(turn: float, out: float) -> tuple[float, float]:
        return radius * out * cos(angle + turn), radius * out * sin(angle + turn)

    path = polyline(point(-0.28, 1), point(0, 1), point(0.28, 1))
    path.addPath(polyline(point(0.1, 1.16), point(0.28, 1), point(0.06, 0.84)))
    return Shape(path, kit.pen(kit.style.muted, 0.07))


def _unrolled(kit: Kit, picture: RoundTables, case: Sequence[str], width: float) -> Box:
    """Where not even initials fit: the seats in a list that comes round to the first again."""
    each, side = min(width, max(tag_width(kit, name) for name in case)), kit.em
    path = polyline((side / 2, 0.15 * side), (side / 2, 0.85 * side))
    path.addPath(polyline((0.3 * side, 0.6 * side), (side / 2, 0.85 * side), (0.7 * side, 0.6 * side)))
    arrow = Box(side, side, ((0, 0, Shape(path, kit.pen(kit.style.muted, 0.08))),))
    tags = [tag(kit, name, name in picture.marked, each) for name in (*case, case[0])]
    return column([part for one in tags for part in (arrow, one)][1:], 0, CENTRE)
