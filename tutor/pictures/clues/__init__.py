"""Paints the pictures of ordering, grids and sets."""

from tutor.model.clue_pictures import CluePicture, CountDiagram, Lineups, MarkedGrid, RoundTables, SeatingPlan
from tutor.pictures.boxes import column
from tutor.pictures.clues.counts import count_diagram
from tutor.pictures.clues.grid import marked_grid
from tutor.pictures.clues.lineups import lineups
from tutor.pictures.clues.plan import seating_plan
from tutor.pictures.clues.tables import round_tables
from tutor.pictures.drawing import Box
from tutor.pictures.kit import Kit


def clue_picture(kit: Kit, picture: CluePicture, width: float) -> Box:
    room = width - 2 * kit.padding
    match picture:
        case MarkedGrid():
            content = marked_grid(kit, picture, room)
        case Lineups():
            content = lineups(kit, picture, room)
        case RoundTables():
            content = round_tables(kit, picture, room)
        case SeatingPlan():
            content = seating_plan(kit, picture, room)
        case CountDiagram():
            content = count_diagram(kit, picture, room)
    caption = kit.small.set(picture.caption, kit.style.muted, width)
    return column([kit.framed(content, width), caption], 0.4 * kit.em)
