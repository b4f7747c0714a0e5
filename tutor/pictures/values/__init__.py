"""Paints the pictures of counting, arithmetic, sequences and figures."""

from tutor.model.value_pictures import (
    Arrows,
    Balances,
    Bars,
    Calculation,
    CaseList,
    Chain,
    Dial,
    Figure,
    FigureBoard,
    Heaps,
    NumberFigures,
    Sketch,
    ValuePicture,
)
from tutor.pictures.drawing import Box
from tutor.pictures.kit import Kit
from tutor.pictures.values.balances import balances
from tutor.pictures.values.bars import bars
from tutor.pictures.values.board import figure_board, lone_figure
from tutor.pictures.values.cases import case_list, heaps
from tutor.pictures.values.chain import arrows, calculation, chain
from tutor.pictures.values.dial import dial
from tutor.pictures.values.numbered import number_figures
from tutor.pictures.values.sketch import sketch


def value_picture(kit: Kit, picture: ValuePicture, width: float) -> Box:
    match picture:
        case Chain():
            return chain(kit, picture, width)
        case Arrows():
            return arrows(kit, picture, width)
        case Calculation():
            return calculation(kit, picture, width)
        case CaseList():
            return case_list(kit, picture, width)
        case Heaps():
            return heaps(kit, picture, width)
        case Bars():
            return bars(kit, picture, width)
        case Balances():
            return balances(kit, picture, width)
        case Dial():
            return dial(kit, picture, width)
        case Figure():
            return lone_figure(kit, picture, width)
        case FigureBoard():
            return figure_board(kit, picture, width)
        case NumberFigures():
            return number_figures(kit, picture, width)
        case Sketch():
            return sketch(kit, picture, width)
