"""A grid with its marks: a box for each group, side by side where there is room."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from tutor.model.clue_pictures import BLANK, YES, MarkedGrid, short_columns
from tutor.pictures.boxes import START, column, flow, row, within
from tutor.pictures.clues.tags import initials_legend
from tutor.pictures.drawing import NOTHING, Box, Placed, Shape
from tutor.pictures.kit import Kit, tint


def marked_grid(kit: Kit, picture: MarkedGrid, width: float) -> Box:
    grid, gap = picture.grid, 1.2 * kit.em
    labels = [kit.bold.set(text, kit.style.ink) for heading, rows in grid.groups for text in (heading, *rows)]
    label_width = max(label.width for label in labels) + 0.4 * kit.em

    def cell_for(headings: Sequence[str]) -> float:
        return max(1.7 * kit.em, *(kit.small.longest_word(one) + 0.4 * kit.em for one in headings))

    headings = grid.columns
    if label_width + len(headings) * cell_for(headings) > width:
        headings = short_columns(grid)
    cell = min(cell_for(headings), width / len(headings))
    if label_width + len(headings) * cell > width:
        label_width = 0  # each label then stands over its row
    boxes = [_block(kit, picture, at, headings, label_width, cell, width) for at in range(len(grid.groups))]
    shortened = [
        full for full, short in zip(grid.columns, headings, strict=True) if short.isalpha() and short != full
    ]
    return column([flow(boxes, width, gap, 0.7 * kit.em), initials_legend(kit, shortened, width)], kit.gap)


def _block(
    kit: Kit,
    picture: MarkedGrid,
    group: int,
    headings: Sequence[str],
    label_width: float,
    cell: float,
    width: float,
) -> Box:
    heading, rows = picture.grid.groups[group]

    def line(label: Box, cells: Sequence[Box]) -> Box:
        if label_width:
            return row([within(label, label_width, label.height, START), *cells], 0)
        return column([label, row(cells, 0)], 0)

    tops = [kit.small.set(text, kit.style.ink, cell) for text in headings]
    lines = [
        line(kit.bold.set(heading, kit.style.ink, width), [within(top, cell, top.height) for top in tops])
    ]
    for at, (label, marks) in enumerate(zip(rows, picture.marks[group], strict=True)):
        cells = [
            _cell(kit, mark, (group, at, place) in picture.fresh, cell) for place, mark in enumerate(marks)
        ]
        lines.append(line(kit.plain.set(label, kit.style.ink, width), cells))
    return column(lines, 0)


def _cell(kit: Kit, mark: str, fresh: bool, width: float) -> Box:
    """A fresh one has a thick frame as well as a tint."""
    height, style = 1.55 * kit.em, kit.style

    def rect(inset: float) -> QPainterPath:
        path = QPainterPath()
        path.addRect(QRectF(inset, inset, width - 2 * inset, height - 2 * inset))
        return path

    parts: list[Placed] = [(0, 0, Shape(rect(0), kit.pen(tint(style.line, 0.6), 0.05), role=f"cell {mark}"))]
    if fresh:
        frame = Shape(
            rect(0.08 * kit.em), kit.pen(style.sets[0], 0.16), tint(style.sets[0], 0.12), role="fresh"
        )
        parts.append((0, 0, frame))
    sign = NOTHING if mark == BLANK else kit.mark(mark == YES, style.good if mark == YES else style.muted)
    return Box(width, height, (*parts, (0, 0, within(sign, width, height))))
