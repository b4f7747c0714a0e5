"""A small picture of each game, for the menu. It is decoration: the game's name stands beside it."""

from typing import get_args

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter

from tutor.games.board import Shape
from tutor.ui.student.games.shapes import draw_shape
from tutor.ui.student.games.sheet import write
from tutor.ui.style.theme import Theme, Tone
from tutor.ui.widgets.paint import draw_box

SIDE = 3  # in cells

# Rows of cells. A dot is an empty one, _ is none at all, and ! lights one. A word is a shape, under any text.
EMBLEMS = {
    "reversi": "light . . / dark light dark! / . dark light",
    "2048": "2 2 . / 4! . . / 8 4 2",
    "lights-out": ". lamp . / lamp lamp! lamp / . lamp .",
    "path": "robot .! .! / . wall .! / . . star",
    "matrix": "A! B . / . . . / . . C",
    "patterns": "A! A! C / A! A! B / B C A",
    "letter-search": "_ _ _ / B ring:A C / _ _ _",
    "cipher": "A B C / _ _ _ / D! E! F!",
    "rewriting": "A! B! C / _ _ _ / C! C _",
    "insertion": "_ C! _ / A _ B / _ _ _",
    "editing": "A strike:B C / _ _ _ / A C _",
    "splitting": "_ _ _ / A cut 3 / _ _ _",
    "synthesis": "A A B / _ _ _ / _ C! _",
    "operator": "_ _ _ / 3 #! 2 / _ _ _",
    "tally": "A! A! B / _ _ _ / + 3 _",
    "exchanges": "light light light / _ _ _ / _ dark! _",
    "rearranging": "1 2 3! / _ _ _ / 3! 1 2",
    "mahjong": "_ 5! _ / 4 _ 6 / 2 2 9",
    "elements": "1 3 4 / 2! 5! 2! / 6 1 3",
    "pooling": "1! 7! 2 / 4! 3! 5 / 6 2 8",
    "sudoku": "1 . 3 / . 4! . / 2 . 1",
    "cages": "3! +! . / .! 2 . / . . 1",
    "queens": "queen . . / . . queen! / . . .",
    "minesweeper": "1 1 1 / 1 mine! 1 / 1 1 1",
    "letter-squares": "A B C / B ?! A / C A B",
    "number-selection": "ring:1 3 2 / 2 1 ring:3 / ring:2 3 1",
    "code-breaking": "4 7! 1 / 2 7! 9 / ? ? ?",
    "letter-equations": "A + B / _ = _ / _ 5! _",
    "make-the-number": "3 ?! 2 / _ = _ / _ 6 _",
    "self-reference": "1 _ B / 2 _ ?! / 3 _ A",
    "arrangements": "_ _ _ / B ?! A / wall wall wall",
    "duel": "A > B / B > C / C > ?!",
}
_SHAPES: dict[str, Shape] = {shape.removesuffix("-disc"): shape for shape in get_args(Shape)}


def emblem_side(theme: Theme) -> int:
    return SIDE * _cell_side(theme) + 2 * theme.space.tight


def draw_emblem(theme: Theme, game: str, tone: Tone, painter: QPainter, box: QRect) -> None:
    colours, side, margin = theme.colours, _cell_side(theme), theme.space.tight
    font = theme.bold(theme.text.small * 7 // 8)
    draw_box(painter, box, theme.space.radius, tone.tint)
    for at, code in enumerate(EMBLEMS[game].replace("/", " ").split()):
        if code == "_":
            continue
        cell = QRect(
            box.x() + margin + at % SIDE * side, box.y() + margin + at // SIDE * side, side - 1, side - 1
        )
        fill, line = (
            (colours.lit, colours.lit_line) if code.endswith("!") else (colours.surface, colours.edge)
        )
        draw_box(painter, cell, theme.space.hair * 2, fill, line)
        for part in code.rstrip(".!").split(":"):
            if part in _SHAPES:
                draw_shape(painter, _SHAPES[part], QRectF(cell).adjusted(-1, -1, 1, 1), colours)
            else:
                write(painter, part, cell, font, colours.ink)


def _cell_side(theme: Theme) -> int:
    return theme.text.small * 3 // 2
