"""Paints tables and charts of data."""

from tutor.model.chart_pictures import BarChart, ChartPicture, DataTable, LineChart, PieChart
from tutor.pictures.boxes import column
from tutor.pictures.charts.bars import bar_chart
from tutor.pictures.charts.line import line_chart
from tutor.pictures.charts.pie import pie_chart
from tutor.pictures.charts.table import data_table
from tutor.pictures.drawing import Box
from tutor.pictures.kit import Kit

_WIDEST_EMS = 40  # wider than this, the eye loses its way from a label to its value


def chart_picture(kit: Kit, picture: ChartPicture, width: float) -> Box:
    room = min(width, _WIDEST_EMS * kit.em)
    match picture:
        case DataTable():
            body = data_table(kit, picture, room)
        case BarChart():
            body = bar_chart(kit, picture, room)
        case LineChart():
            body = line_chart(kit, picture, room)
        case PieChart():
            body = pie_chart(kit, picture, room)
    whole = column([kit.bold.set(picture.title, kit.style.ink, room), body], kit.gap)
    return Box(width, whole.height, whole.parts)
