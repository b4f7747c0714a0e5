"""The base line of an upright chart, with a label under each of its equal slots."""

from collections.abc import Sequence

from tutor.pictures.drawing import Box, Placed, Shape
from tutor.pictures.kit import Kit, polyline

PLOT_EMS = 9.5  # the height of the largest value


def axis(kit: Kit, categories: Sequence[str], width: float) -> Box | None:
    """Labels that would touch take turns on two lines. None if even that is not enough."""
    labels = [kit.plain.set(text, kit.style.ink) for text in categories]
    slot, tick, gap = width / len(labels), 0.25 * kit.em, 0.3 * kit.em
    lefts = [
        min(max((at + 0.5) * slot - one.width / 2, 0), width - one.width) for at, one in enumerate(labels)
    ]
    for lines in (1, 2):
        ends = zip(lefts, labels, lefts[lines:], strict=False)
        if min(lefts) >= 0 and all(left + one.width + gap <= after for left, one, after in ends):
            pen = kit.pen(kit.style.line, 0.07)
            parts: list[Placed] = [(0, 0, Shape(polyline((pen.widthF(), 0), (width - pen.widthF(), 0)), pen))]
            for at, (left, label) in enumerate(zip(lefts, labels, strict=True)):
                top = tick + at % lines * kit.plain.height
                parts += [((at + 0.5) * slot, 0, Shape(polyline((0, 0), (0, tick)), pen)), (left, top, label)]
            return Box(width, tick + lines * kit.plain.height, tuple(parts))
    return None
