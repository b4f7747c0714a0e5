"""A row of lettered circles for each question: blank for the student, and filled in on the key."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from tutor.exports.pages import Part
from tutor.model.question import LETTERS
from tutor.pictures.boxes import END, START, column, row, within
from tutor.pictures.drawing import Box, Shape
from tutor.pictures.kit import Kit, rounded

_CIRCLE_EMS, _GAP_EMS = 1.35, 0.2
_MOST_ROWS = 10  # of one block, which is never split


def answer_grid(kit: Kit, width: float, sizes: Sequence[int], keys: Sequence[int] = ()) -> Iterator[Part]:
    """`sizes` are the numbers of options. The questions run down each column."""
    gap, size = _GAP_EMS * kit.em, _CIRCLE_EMS * kit.em
    label_width = kit.bold.longest_word("0" * len(str(len(sizes)))) + gap
    across = max(1, int(width // (label_width + max(sizes) * (size + gap) + 3 * gap)))

    def line(at: int) -> Box:
        number = within(kit.bold.set(str(at + 1), kit.style.ink), label_width, size, END)
        circles = (_circle(kit, one, filled=bool(keys) and keys[at] == one) for one in range(sizes[at]))
        return within(row([number, *circles], gap), width / across, size, START)

    for start in range(0, len(sizes), across * _MOST_ROWS):
        lines = [line(at) for at in range(len(sizes))[start : start + across * _MOST_ROWS]]
        down = ceil(len(lines) / across)
        yield [
            row([column(lines[top : top + down], 1.5 * gap) for top in range(0, len(lines), down)], 0, START)
        ]


def _circle(kit: Kit, option: int, *, filled: bool) -> Box:
    size, style = _CIRCLE_EMS * kit.em, kit.style
    fill = QColor(style.ink if filled else style.surface)
    edge = Shape(rounded(QRectF(0, 0, size, size), size), kit.pen(style.muted, 0.05), fill)
    letter = kit.small.set(LETTERS[option], style.surface if filled else style.muted)
    return Box(size, size, ((0, 0, edge), (0, 0, within(letter, size, size))))
