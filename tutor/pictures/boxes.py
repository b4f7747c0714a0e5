"""Puts blocks side by side, one under another, or in lines that wrap."""

from collections.abc import Sequence

from tutor.pictures.drawing import Block, Placed

# Where a block goes in the room that it has.
START, CENTRE, END = 0.0, 0.5, 1.0


def row(blocks: Sequence[Block], gap: float, align: float = CENTRE) -> Block:
    height = max((block.height for block in blocks), default=0)
    parts: list[Placed] = []
    x = 0.0
    for block in blocks:
        parts.append((x, (height - block.height) * align, block))
        x += block.width + gap
    return Block(max(x - gap, 0), height, tuple(parts))


def column(blocks: Sequence[Block], gap: float, align: float = START) -> Block:
    """Blocks with no height are left out, with their gap."""
    width = max((block.width for block in blocks), default=0)
    parts: list[Placed] = []
    y = 0.0
    for block in blocks:
        if block.height:
            parts.append(((width - block.width) * align, y, block))
            y += block.height + gap
    return Block(width, max(y - gap, 0), tuple(parts))


def flow(blocks: Sequence[Block], width: float, gap: float, line_gap: float, align: float = START) -> Block:
    lines: list[list[Block]] = []
    used = 0.0
    for block in blocks:
        if not lines or used + block.width > width:
            lines.append([])
            used = 0
        lines[-1].append(block)
        used += block.width + gap
    return column([row(line, gap) for line in lines], line_gap, align)


def within(block: Block, width: float, height: float, align: float = CENTRE) -> Block:
    return Block(width, height, (((width - block.width) * align, (height - block.height) / 2, block),))
