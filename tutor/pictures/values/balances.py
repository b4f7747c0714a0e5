"""Two-pan balances, level or tipped, with what lies on each pan."""

from collections.abc import Sequence

from PySide6.QtGui import QColor

from tutor.model.value_pictures import Balance, Balances
from tutor.pictures.boxes import CENTRE, END, column, flow, row
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline
from tutor.pictures.values.pieces import captioned, chip

_LEAST_EMS, _MOST_EMS = 15, 20
_LEFT_DROP = {"left": 1, "neither": 0, "right": -1}


def balances(kit: Kit, picture: Balances, width: float) -> Box:
    gap = 1.5 * kit.em
    across = max(1, min(len(picture.balances), int((width + gap) // (_LEAST_EMS * kit.em + gap))))
    each = min((width - gap * (across - 1)) / across - 1, _MOST_EMS * kit.em)
    drawn = [_balance(kit, balance, each) for balance in picture.balances]
    rows = [row(drawn[start : start + across], gap, END) for start in range(0, len(drawn), across)]
    return captioned(kit, column(rows, kit.em), width, verdict=picture.verdict)


def _balance(kit: Kit, balance: Balance, width: float) -> Box:
    em, pen = kit.em, kit.pen(kit.style.ink, 0.12)
    pan, drop = width / 2 - min(em, width / 18), 0.45 * em * _LEFT_DROP[balance.lower]
    loads = [_load(kit, things, pan) for things in (balance.left, balance.right)]
    level = max(load.height for load in loads) + abs(drop) + 0.15 * em
    pivot, foot = level + 0.6 * em, level + 1.5 * em
    parts: list[Placed] = []
    ends = []
    for load, middle, top in zip(
        loads, (pan / 2, width - pan / 2), (level + drop, level - drop), strict=True
    ):
        ends.append((middle, top + 0.6 * em))
        plate = polyline((middle - pan / 2 + 0.1 * em, top), (middle + pan / 2 - 0.1 * em, top))
        parts += [
            (middle - load.width / 2, top - load.height - 0.12 * em, load),
            (0, 0, Shape(plate, pen, role="pan")),
            (0, 0, Shape(polyline((middle, top), ends[-1]), pen)),
        ]
    stand = polyline((width / 2, pivot), (width / 2 + 0.6 * em, foot), (width / 2 - 0.6 * em, foot))
    stand.closeSubpath()
    parts += [(0, 0, Shape(polyline(*ends), pen)), (0, 0, Shape(stand, pen, QColor(kit.style.muted)))]
    return Box(width, foot + 0.1 * em, tuple(parts))


def _load(kit: Kit, things: Sequence[str], room: float) -> Box:
    gap = 0.15 * kit.em
    return flow([chip(kit, thing, kit.small, room) for thing in things], room, gap, gap, CENTRE)
