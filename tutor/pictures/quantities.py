"""Strips cut into pieces, a hundred squares, and a table of cases."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tutor.model.lesson_pictures import Cells, Hundred, LessonPicture, Piece, Shade, Strip, Strips
from tutor.pictures.boxes import CENTRE, END, column, flow, row, within
from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, rounded, tint
from tutor.pictures.values.pieces import captioned

_SIDE = 10  # of the hundred squares
_ROOMY_EMS = 3  # the width of a cell, where there is room


def lesson_picture(kit: Kit, picture: LessonPicture, width: float) -> Box:
    match picture:
        case Strips():
            longest = max(sum(piece.size for piece in strip.pieces) for strip in picture.strips)
            return column(
                [_strip(kit, strip, width, width / longest) for strip in picture.strips], kit.padding
            )
        case Hundred():
            return _hundred(kit, picture, width)
        case Cells():
            return captioned(kit, _cells(kit, picture, width), width, picture.title)


def _tile(kit: Kit, shade: Shade, width: float, height: float, text: str = "") -> Box:
    """A marked one has a heavy edge, and one that is gone a dashed edge and no fill."""
    colour = kit.style.line if shade == "gone" else kit.style.sets[shade == "marked"]
    pen = kit.pen(colour, 0.14 if shade == "marked" else 0.06)
    if shade == "gone":
        pen.setDashPattern((3, 3))
    inset = min(0.1 * kit.em, width / 4)
    edge = rounded(QRectF(inset, inset, width - 2 * inset, height - 2 * inset), 0.2 * kit.em)
    fill = None if shade == "gone" else tint(colour, 0.22 if shade == "marked" else 0.1)
    label = within(kit.bold.set(text, kit.style.ink), width, height)
    return Box(width, height, ((0, 0, Shape(edge, pen, fill)), (0, 0, label)))


def _key(kit: Kit, swatch: Box, text: str, width: float) -> Box:
    return kit.captioned(swatch, text, kit.plain, kit.style.ink, width)


def _strip(kit: Kit, strip: Strip, width: float, scale: float) -> Box:
    """Words that do not fit in their piece stand under the strip."""
    tiles, keys = [], {}
    for piece in (one for one in strip.pieces if one.size):
        wide = piece.size * scale
        fits = kit.bold.set(piece.text, kit.style.ink).width <= wide - 0.4 * kit.em
        tiles.append(_tile(kit, piece.shade, wide, 2.1 * kit.em, piece.text if fits else ""))
        if piece.text and not fits:
            keys[piece] = _key(kit, _tile(kit, piece.shade, kit.em, kit.em), piece.text, width)
    label = kit.plain.set(strip.label, kit.style.ink, width)
    return column([label, row(tiles, 0), flow(list(keys.values()), width, kit.em, 0)], 0.15 * kit.em)


def _hundred(kit: Kit, picture: Hundred, width: float) -> Box:
    side = min(width / _SIDE, 1.25 * kit.em)

    def square(piece: Piece) -> Box:
        tile = _tile(kit, piece.shade, side, side)
        if piece.shade != "marked":
            return tile
        dot = rounded(QRectF(0.3 * side, 0.3 * side, 0.4 * side, 0.4 * side), side)
        return Box(side, side, (*tile.parts, (0, 0, Shape(dot, fill=QColor(kit.style.sets[1])))))

    squares = [square(piece) for piece in picture.pieces for _ in range(round(piece.size))]
    parts: list[Placed] = [(at % _SIDE * side, at // _SIDE * side, one) for at, one in enumerate(squares)]
    board, beside = Box(_SIDE * side, _SIDE * side, tuple(parts)), width - _SIDE * side - kit.em
    room = beside if beside >= 9 * kit.em else width
    keys = column([_key(kit, square(piece), piece.text, room) for piece in picture.pieces], kit.gap)
    return row([board, keys], kit.em) if room == beside else column([board, keys], kit.gap)


def _cells(kit: Kit, picture: Cells, width: float) -> Box:
    """Where the columns do not fit side by side, the table goes on underneath."""
    muted, high = kit.style.muted, 1.75 * kit.em
    names = [kit.small.set(name, muted, width / 2) for name in picture.rows]
    margin = max((name.width + kit.gap for name in names), default=0)
    widest = max(kit.bold.set(text, muted).width for line in picture.cells for text in line)
    wide = max(high, widest + 0.6 * kit.em, *(kit.small.longest_word(name) + 4 for name in picture.columns))
    count = len(picture.cells[0])
    wide = min(max(wide, min(_ROOMY_EMS * kit.em, (width - margin) // count)), width - margin)
    across = max(1, int((width - margin) / wide))

    def cell(down: int, at: int) -> Box:
        text = picture.cells[down][at]
        shade: Shade = "marked" if (down, at) in picture.marked else "plain" if text else "gone"
        return _tile(kit, shade, wide, high, text)

    def part(shown: range) -> Box:
        heads = [kit.small.set(picture.columns[at], muted, wide, CENTRE) for at in shown if picture.columns]
        lines = [row([Box(margin, 0), *(within(head, wide, head.height) for head in heads)], 0, END)]
        for down in range(len(picture.cells)):
            name = (
                [within(names[down], margin - kit.gap, names[down].height, END), Box(kit.gap, 0)]
                if names
                else []
            )
            lines.append(row([*name, *(cell(down, at) for at in shown)], 0))
        return column(lines, 0)

    return column([part(range(count)[start : start + across]) for start in range(0, count, across)], kit.gap)
