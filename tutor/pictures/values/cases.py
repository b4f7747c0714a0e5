"""Cases listed in groups, and counters in boxes."""

from functools import partial
from math import ceil

from PySide6.QtGui import QColor

from tutor.model.value_pictures import CaseGroup, CaseList, Heaps
from tutor.pictures.boxes import column, flow
from tutor.pictures.cards import Card, card_grid
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit
from tutor.pictures.values.pieces import captioned, chip, disc


def case_list(kit: Kit, picture: CaseList, width: float) -> Box:
    def listed(group: CaseGroup) -> Box:
        colour, gap = kit.style.bad if group.faulty else None, 0.25 * kit.em
        if group.faulty:
            title = kit.verdict(False, group.title, width)
        else:
            title = kit.plain.set(group.title, kit.style.muted, width)
        chips = [chip(kit, case, kit.plain, width, colour) for case in group.cases]
        return column([title, flow(chips, width, gap, gap)], gap)

    groups = flow([listed(group) for group in picture.groups], width, 1.5 * kit.em, kit.gap)
    return captioned(kit, groups, width)


def heaps(kit: Kit, picture: Heaps, width: float) -> Box:
    def card(label: str, count: int, room: float) -> Card:
        name = kit.plain.set(f"{label}:", kit.style.ink, room)
        heading = flow([name, kit.bold.set(str(count), kit.style.ink, room)], room, 0.4 * kit.em, 0)
        return Card(column([heading, _counters(kit, count, room)], 0.2 * kit.em))

    cards = [partial(card, *heap) for heap in picture.heaps]
    return captioned(kit, card_grid(kit, cards, width, 6.5), width, picture.title)


def _counters(kit: Kit, count: int, room: float) -> Box:
    pitch = 0.95 * kit.em
    across = max(1, min(10, int(room // pitch)))
    counter = Shape(disc(pitch / 2, pitch / 2, 0.36 * kit.em), fill=QColor(kit.style.sets[0]), role="counter")
    parts: list[Placed] = [(at % across * pitch, at // across * pitch, counter) for at in range(count)]
    return Box(across * pitch, ceil(count / across) * pitch, tuple(parts))
