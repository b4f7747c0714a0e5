"""A board that is only looked at."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from tutor.games.board import Board, State
from tutor.games.describing import board_lines
from tutor.games.game import Sketch
from tutor.ui.student.games.sheet import Lights, Sheet
from tutor.ui.style.look import Look
from tutor.ui.widgets.paint import draw_focus, smooth_painter
from tutor.ui.widgets.sizing import height_follows_width


class BoardPicture(QLabel):
    """A label whose text is the board in words, for a screen reader and for reading aloud."""

    def __init__(
        self,
        look: Look,
        caption: str,
        board: Board,
        state: State,
        lights: Lights,
        sketch: Sketch | None = None,
    ) -> None:
        super().__init__()
        self._sheet, self._state, self._lights = Sheet(look.theme, board, sketch), state, lights
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setText(" ".join(board_lines(board, state, look.say)))
        self.setAccessibleName(f"{caption}. {self.text()}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._sheet.natural_width, self.heightForWidth(self._sheet.natural_width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return self._sheet.height(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        sheet, boxes = self._sheet, self._sheet.boxes(self.width())
        with smooth_painter(self) as painter:
            sheet.paint_headings(painter, boxes)
            for cell, box in enumerate(boxes):
                sheet.paint_cell(painter, box, cell, self._state[cell], self._lights.get(cell))
            if self.hasFocus():
                draw_focus(
                    painter, QRect(0, 0, max(box.right() for box in boxes) + 2, self.height()), sheet.theme
                )
