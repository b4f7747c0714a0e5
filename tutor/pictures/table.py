"""Individuals against their properties: a table, turned on its side or made into cards if it is too wide."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from tutor.model.picture import Individual, IndividualTable
from tutor.pictures.boxes import CENTRE, START, column, flow, within
from tutor.pictures.cards import Card, card_grid
from tutor.pictures.drawing import NOTHING, Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline, tint

Cells = Sequence[Sequence[Box]]


def individual_table(kit: Kit, picture: IndividualTable, width: float) -> Box:
    tables = (ruled(kit, cells, width) for cells in _arrangements(kit, picture))
    table = next(filter(None, tables), None) or _cards(kit, picture, width)
    individuals = (individual for individual, _ in picture.rows)
    return kit.with_legend(table, kit.invented_legend(individuals, picture.invented_note, width))


def _arrangements(kit: Kit, picture: IndividualTable) -> Iterator[Cells]:
    answer = {True: kit.answer(True, picture.yes), False: kit.answer(False, picture.no)}
    rows = [
        [kit.person(individual), *(answer[value] for value in values)] for individual, values in picture.rows
    ]
    for ems, turned in ((11, False), (7, False), (18, True), (11, True), (5, False), (7, True)):
        align = START if turned else CENTRE
        headings = [
            kit.plain.set_whole_words(text, kit.style.ink, ems * kit.em, align) for text in picture.columns
        ]
        cells = [[NOTHING, *headings], *rows]
        yield list(zip(*cells, strict=True)) if turned else cells


def ruled(kit: Kit, cells: Cells, width: float) -> Box | None:
    """A table of that width, if the cells fit."""
    widths = [max(cell.width for cell in each) + kit.padding for each in zip(*cells, strict=True)]
    spare = (width - kit.padding - sum(widths)) / len(widths)
    if spare < 0:
        return None
    lefts = list(accumulate((each + spare for each in widths), initial=kit.padding))
    heights = [max(cell.height for cell in line) + 0.6 * kit.em for line in cells]
    tops = list(accumulate(heights, initial=0.15 * kit.em))
    height = tops[-1] + 0.15 * kit.em
    rule = Shape(
        polyline((kit.padding, 0), (width - kit.padding, 0)), kit.pen(tint(kit.style.line, 0.4), 0.06)
    )
    parts: list[Placed] = [(0, 0, kit.outline(width, height)), *((0, top, rule) for top in tops[1:-1])]
    for line, top, line_height in zip(cells, tops, heights, strict=False):
        for place, cell in enumerate(line):
            room = widths[place] + spare - kit.padding
            parts.append((lefts[place], top, within(cell, room, line_height, CENTRE if place else START)))
    return Box(width, height, tuple(parts))


def _cards(kit: Kit, picture: IndividualTable, width: float) -> Box:
    def card(individual: Individual, values: Sequence[bool], room: float) -> Card:
        lines = []
        for text, value in zip(picture.columns, values, strict=True):
            answer = kit.answer(value, picture.yes if value else picture.no, room)
            lines.append(
                flow([kit.plain.set(f"{text}:", kit.style.ink, room), answer], room, 0.4 * kit.em, 0)
            )
        return Card(column([kit.person(individual, room), *lines], 0.3 * kit.em))

    return card_grid(kit, [partial(card, *each) for each in picture.rows], width, 14)
