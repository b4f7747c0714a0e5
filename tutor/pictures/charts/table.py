"""A ruled table of numbers or, where that is too wide, a card for each category."""

from functools import partial

from tutor.model.chart_pictures import DataTable
from tutor.pictures.boxes import CENTRE, column, flow
from tutor.pictures.cards import Card, card_grid
from tutor.pictures.drawing import NOTHING, Box
from tutor.pictures.kit import Kit
from tutor.pictures.table import ruled


def data_table(kit: Kit, picture: DataTable, width: float) -> Box:
    ink = kit.style.ink
    rows = [
        [kit.plain.set(name, ink), *(kit.bold.set(str(one.values[at]), ink) for one in picture.series)]
        for at, name in enumerate(picture.categories)
    ]
    for ems in (14, 1):
        headings = [kit.plain.set_whole_words(one.name, ink, ems * kit.em, CENTRE) for one in picture.series]
        if table := ruled(kit, [[NOTHING, *headings], *rows], width):
            return table

    def card(at: int, room: float) -> Card:
        lines = (
            flow([kit.plain.set(f"{one.name}:", ink, room), value], room, 0.4 * kit.em, 0)
            for one, value in zip(picture.series, rows[at][1:], strict=True)
        )
        return Card(column([kit.bold.set(picture.categories[at], ink, room), *lines], 0.2 * kit.em))

    return card_grid(kit, [partial(card, at) for at in range(len(rows))], width, 12)
