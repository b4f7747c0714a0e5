"""Pencils a clash over one cell of a board."""

from dataclasses import replace

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QRegion

from tutor.games.board import Board
from tutor.games.game import Sketch
from tutor.ui.student.games.shapes import draw_shape
from tutor.ui.style.theme import Theme

_CLEARANCE = 0.3  # of a cell, between the end of a line and the middle of its piece


def paint_sketch(
    painter: QPainter, theme: Theme, board: Board, sketch: Sketch, cell: int, box: QRect, piece: QRectF
) -> None:
    colours, hair, side = theme.colours, theme.space.hair, theme.text.small
    painter.save()
    painter.setClipRegion(QRegion(box) - QRegion(_label_box(theme, board.cells[cell].label, box)))
    for pairs, style in ((sketch.lines, Qt.PenStyle.SolidLine), (sketch.dashed, Qt.PenStyle.DashLine)):
        for pair in pairs:
            # A cell is a widget of its own, so each draws its stretch of every line.
            line = QLineF(*(piece.center() + _offset(board, cell, end) * box.width() for end in pair))
            spare = _CLEARANCE * box.width() / line.length()
            line = QLineF(line.pointAt(spare), line.pointAt(1 - spare))
            if sketch.state[cell] and cell not in pair:  # a light edge, to show against what it crosses
                painter.setPen(QPen(QColor(colours.surface), 3 * hair))
                painter.drawLine(line)
            painter.setPen(QPen(QColor(colours.bad), hair, style))
            painter.drawLine(line)
    painter.restore()
    number = sketch.order.get(cell)
    if value := sketch.values.get(cell):
        if number:  # the piece makes way for it
            room = box.height() - side + hair
            piece = QRectF(box.center().x() - room * 0.55, box.bottom() + hair - room, room, room)
        pencil = replace(colours, ink=colours.bad, muted=colours.bad)
        draw_shape(painter, board.symbols[value].shape, piece, pencil, hollow=True)
    if number:
        _paint_number(painter, theme, number, QRectF(box.right() - side - 1, box.y() + 1, side + 1, side + 1))


def _offset(board: Board, cell: int, other: int) -> QPointF:
    (row, column), (its_row, its_column) = board.place(cell), board.place(other)
    return QPointF(its_column - column, its_row - row)


def _label_box(theme: Theme, label: str, box: QRect) -> QRect:
    metrics, hair = QFontMetrics(theme.font(theme.text.small)), theme.space.hair
    wide, high = metrics.horizontalAdvance(label) + hair, metrics.capHeight() + 2 * hair
    return QRect(box.x() + 2 * hair, box.y() + 2 * hair, wide, high) if label else QRect()


def _paint_number(painter: QPainter, theme: Theme, number: int, disc: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.colours.bad))
    painter.drawEllipse(disc)
    painter.setFont(theme.bold(theme.text.small * 7 // 8))
    painter.setPen(QColor(theme.colours.surface))
    metrics = painter.fontMetrics()
    corner = QPointF(-metrics.horizontalAdvance(str(number)) / 2, metrics.capHeight() / 2)
    painter.drawText(disc.center() + corner, str(number))
