"""Terms in a line that wraps, with an arrow or a sign between each two."""

from collections.abc import Callable, Sequence

from tutor.model.value_pictures import Arrows, Calculation, Chain, Term
from tutor.pictures.boxes import CENTRE, START, column, row, within
from tutor.pictures.drawing import Box, Shape
from tutor.pictures.kit import Kit, polyline
from tutor.pictures.values.pieces import captioned, chip

_NOTE_EMS = 7.5


def chain(kit: Kit, picture: Chain, width: float) -> Box:
    colour = kit.verdict_colour(picture.verdict.holds) if picture.verdict else None
    return captioned(kit, _linked(kit, picture.terms, colour, width), width, picture.title, picture.verdict)


def arrows(kit: Kit, picture: Arrows, width: float) -> Box:
    rows = [_linked(kit, terms, None, width) for terms in picture.rows]
    return captioned(kit, column(rows, kit.gap), width, picture.title)


def _linked(kit: Kit, terms: Sequence[Term], colour: str | None, width: float) -> Box:
    def arrow(step: str, last: bool) -> Box:
        ink = colour if last and colour else kit.style.sets[0]
        label = kit.bold.set(step, ink, width - 0.4 * kit.em, CENTRE)
        length, head = max(label.width + 0.3 * kit.em, 1.4 * kit.em), 0.25 * kit.em
        tip = length - 0.1 * kit.em
        path = polyline((0.1 * kit.em, head), (tip, head))
        path.addPath(polyline((tip - head, 0), (tip, head), (tip - head, 2 * head)))
        line = Box(length, 2 * head, ((0, 0, Shape(path, kit.pen(ink, 0.09))),))
        return column([within(label, length, max(label.height, kit.bold.height)), line], 0, CENTRE)

    return _in_lines(kit, terms, arrow, colour, width)


def calculation(kit: Kit, picture: Calculation, width: float) -> Box:
    def sign(step: str, _last: bool) -> Box:
        return within(kit.bold.set(step, kit.style.ink), 1.1 * kit.em, kit.bold.height + 0.4 * kit.em)

    return captioned(kit, _in_lines(kit, picture.terms, sign, kit.style.good, width), width)


def _in_lines(
    kit: Kit, terms: Sequence[Term], link: Callable[[str, bool], Box], last_colour: str | None, width: float
) -> Box:
    """A link stays on the line of the term that it leads to, where the two fit."""
    gap = 0.15 * kit.em
    units: list[Box] = []
    for place, term in enumerate(terms):
        last = place == len(terms) - 1
        note = kit.small.set(
            term.note,
            kit.style.muted,
            min(width, max(_NOTE_EMS * kit.em, kit.small.longest_word(term.note))),
            CENTRE,
        )
        boxed = column(
            [chip(kit, term.text, kit.bold, width, last_colour if last else None), note], gap, CENTRE
        )
        parts = [link(term.step, last), boxed] if place else [boxed]
        joined = row(parts, gap, START)
        units += [joined] if joined.width <= width else parts
    lines: list[list[Box]] = [[]]
    for unit in units:
        if lines[-1] and row([*lines[-1], unit], gap).width > width:
            lines.append([])
        lines[-1].append(unit)
    return column([row(line, gap, START) for line in lines], kit.gap)
