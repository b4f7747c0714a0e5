"""Figures in a series or a matrix, and one alone as an option."""

from math import ceil

from tutor.model.value_pictures import Figure, FigureBoard
from tutor.pictures.boxes import CENTRE, START, column, row, within
from tutor.pictures.drawing import NOTHING, Box
from tutor.pictures.kit import Kit
from tutor.pictures.values.figure import figure_square
from tutor.pictures.values.pieces import captioned, frame

_ALONE_EMS, _ON_A_BOARD_EMS = 6, 5.7
_LEAST_SIDE = 72  # pixels: below this, six striped stars are a blur
_MATRIX = 3


def lone_figure(kit: Kit, figure: Figure, width: float) -> Box:
    side = min(width, _ALONE_EMS * kit.em)
    return within(figure_square(kit, figure, side), width, side)


def figure_board(kit: Kit, picture: FigureBoard, width: float) -> Box:
    count, gap = len(picture.figures), min(0.4 * kit.em, width / 50)
    fitting = max(1, int((width + gap) // (_LEAST_SIDE + gap)))
    across = _MATRIX if picture.matrix else ceil(count / ceil(count / fitting))
    side = min((width - gap * (across - 1)) / across, _ON_A_BOARD_EMS * kit.em)
    captions = picture.captions
    if any(kit.small.longest_word(caption) > side for caption in captions):
        captions = ()  # they only repeat what is drawn, and broken words would help nobody

    def cell(place: int, figure: Figure | None) -> Box:
        judged = picture.verdict if place == count - 1 else None
        colour = kit.verdict_colour(judged.holds) if judged else None
        square = figure_square(kit, figure, side, colour) if figure else _gap_to_fill(kit, side)
        caption = (
            kit.small.set(captions[place], colour or kit.style.muted, side, CENTRE) if captions else NOTHING
        )
        return column([square, caption], 0.1 * kit.em, CENTRE)

    cells = [cell(place, figure) for place, figure in enumerate(picture.figures)]
    rows = [row(cells[start : start + across], gap, START) for start in range(0, count, across)]
    return captioned(kit, column(rows, gap), width, verdict=picture.verdict)


def _gap_to_fill(kit: Kit, side: float) -> Box:
    mark = within(kit.bold.set("?", kit.style.ink), side, side)
    return Box(side, side, ((0, 0, frame(kit, side, side, kit.style.sets[0])), (0, 0, mark)))
