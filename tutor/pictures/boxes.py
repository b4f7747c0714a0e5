"""Puts boxes side by side, one under another, or in lines that wrap."""

from collections.abc import Sequence

from tutor.pictures.drawing import Box, Placed

# Where a box goes in the room that it has.
START, CENTRE, END = 0.0, 0.5, 1.0


def row(boxes: Sequence[Box], gap: float, align: float = CENTRE) -> Box:
    height = max((box.height for box in boxes), default=0)
    parts: list[Placed] = []
    x = 0.0
    for box in boxes:
        parts.append((x, (height - box.height) * align, box))
        x += box.width + gap
    return Box(max(x - gap, 0), height, tuple(parts))


def column(boxes: Sequence[Box], gap: float, align: float = START) -> Box:
    """Boxes with no height are left out, with their gap."""
    width = max((box.width for box in boxes), default=0)
    parts: list[Placed] = []
    y = 0.0
    for box in boxes:
        if box.height:
            parts.append(((width - box.width) * align, y, box))
            y += box.height + gap
    return Box(width, max(y - gap, 0), tuple(parts))


def flow(boxes: Sequence[Box], width: float, gap: float, line_gap: float, align: float = START) -> Box:
    lines: list[list[Box]] = []
    used = 0.0
    for box in boxes:
        if not lines or used + box.width > width:
            lines.append([])
            used = 0
        lines[-1].append(box)
        used += box.width + gap
    return column([row(line, gap) for line in lines], line_gap, align)


def within(box: Box, width: float, height: float, align: float = CENTRE) -> Box:
    return Box(width, height, (((width - box.width) * align, (height - box.height) / 2, box),))
