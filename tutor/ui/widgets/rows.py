"""Rows of sentences: some only to read, some to select."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLabel

from tutor.ui.widgets.button import ARROW_STEPS
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.paint import draw_box, draw_lit, smooth_painter
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.row_face import RowFace
from tutor.ui.widgets.sizing import height_follows_width


class PlainRow(QLabel):
    def __init__(self, face: RowFace, spoken: str, tint: str | None = None) -> None:
        super().__init__()
        self._face, self._tint = face, tint
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)  # or QLabel takes back the policy below
        self.setText(spoken)
        height_follows_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._face.theme.width.column, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return self._face.height(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), self._face.theme.space.radius, self._tint)
            self._face.paint(painter, self.rect())
            if self.hasFocus():
                theme = self._face.theme
                draw_box(
                    painter, self.rect(), theme.space.radius, None, theme.colours.focus, theme.space.hair
                )


class SelectableRow(Choice):
    """The focus selects it. It is `lit` when the selected row refers to it."""

    def __init__(self, face: RowFace, spoken: str, name: str, tint: str | None = None) -> None:
        super().__init__(spoken)
        self.face, self._tint = face, tint
        self.lit = False
        self.setObjectName(name)
        height_follows_width(self)

    def set_face(self, face: RowFace) -> None:
        self.face = face
        self.updateGeometry()
        self.update()

    def set_lit(self, lit: bool) -> None:
        self.lit = lit
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.face.theme.width.column, self.face.theme.space.target)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.face.theme.space.target, self.face.theme.space.target)

    def heightForWidth(self, width: int) -> int:
        space = self.face.theme.space
        return max(space.target, self.face.height(width) + 2 * space.hair)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setChecked(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_STEPS:
            event.ignore()  # the list moves the selection
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.face.theme
        colours, space = theme.colours, theme.space
        fill = self._tint or (colours.accent_tint if self.isChecked() or self.underMouse() else None)
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), space.radius, fill)
            if self.lit:
                draw_lit(painter, self.rect(), theme)
            self.face.paint(painter, self.rect())
            if self.hasFocus():
                draw_box(painter, self.rect(), space.radius, None, colours.focus, space.hair)
            elif self.isChecked():
                draw_box(painter, self.rect(), space.radius, None, colours.accent)


class RowList(Column):
    """One stop for Tab; the arrows walk the rows."""

    def __init__(self, rows: Sequence[SelectableRow], selected: Callable[[int], None]) -> None:
        super().__init__(rows, 0)
        self.rows, self._selected = rows, selected
        for position, row in enumerate(rows):
            row.toggled.connect(partial(self._toggled, position))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = next((at for at, row in enumerate(self.rows) if row.hasFocus()), None)
        if current is None or event.key() not in ARROW_STEPS:
            event.ignore()
            return
        row = self.rows[max(0, min(current + ARROW_STEPS[event.key()], len(self.rows) - 1))]
        row.setFocus()
        reveal(row)

    def _toggled(self, position: int, chosen: bool) -> None:
        if chosen:
            self._selected(position)
