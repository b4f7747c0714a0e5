"""Lays out any picture for a given width."""

from tutor.model.chart_pictures import ChartPicture
from tutor.model.clue_pictures import CluePicture
from tutor.model.lesson_pictures import LessonPicture
from tutor.model.picture import (
    Bitmap,
    FactCards,
    IndividualTable,
    Picture,
    RelationGraph,
    SetDiagram,
    SpeakerCards,
)
from tutor.pictures.bitmaps import bitmap_box
from tutor.pictures.cards import fact_cards, speaker_cards
from tutor.pictures.charts import chart_picture
from tutor.pictures.clues import clue_picture
from tutor.pictures.drawing import Drawing
from tutor.pictures.euler import set_diagram
from tutor.pictures.graph import relation_graph
from tutor.pictures.kit import Kit
from tutor.pictures.quantities import lesson_picture
from tutor.pictures.style import PictureStyle
from tutor.pictures.table import individual_table
from tutor.pictures.values import value_picture

__all__ = ["Drawing", "lay_out"]

_LEAST_EMS = 5  # narrower than this not even a card has room for a letter


def lay_out(picture: Picture, style: PictureStyle, width: int) -> Drawing:
    kit = Kit(style)
    room = max(width, _LEAST_EMS * kit.em)
    match picture:
        case Bitmap():
            return Drawing(bitmap_box(picture, kit.em, room))
        case SpeakerCards():
            return Drawing(speaker_cards(kit, picture, room))
        case FactCards():
            return Drawing(fact_cards(kit, picture, room))
        case SetDiagram():
            return Drawing(set_diagram(kit, picture, room))
        case IndividualTable():
            return Drawing(individual_table(kit, picture, room))
        case RelationGraph():
            return Drawing(relation_graph(kit, picture, room))
    if isinstance(picture, ChartPicture):
        return Drawing(chart_picture(kit, picture, room))
    if isinstance(picture, LessonPicture):
        return Drawing(lesson_picture(kit, picture, room))
    if isinstance(picture, CluePicture):
        return Drawing(clue_picture(kit, picture, room))
    return Drawing(value_picture(kit, picture, room))
