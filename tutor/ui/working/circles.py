"""Two or three circles, with a field in each of their zones."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Arrangement, Places, Wrap, height_at
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.paint import smooth_painter
from tutor.ui.widgets.panels import Column, Holder, order_tabs
from tutor.ui.widgets.text import Text, labelled, note
from tutor.ui.working.pad import Cell, Pad
from tutor.wording.text import listed

_EMPTY = ("0", "-", "–")
Point = tuple[float, float]  # in radii, from the middle of the top edge
# The centre of each circle, the place of its letter, and the middle of each zone.
_CENTRES: dict[int, dict[str, Point]] = {
    2: {"A": (-0.55, 1.05), "B": (0.55, 1.05)},
    3: {"A": (-0.55, 1.05), "B": (0.55, 1.05), "C": (0, 2)},
}
_LETTERS: dict[str, Point] = {"A": (-1.5, 0.25), "B": (1.5, 0.25), "C": (-1, 2.75)}
_ZONES: dict[int, dict[str, Point]] = {
    2: {"A": (-1, 1.05), "AB": (0, 1.05), "B": (1, 1.05), "": (1.5, 2.05)},
    3: {
        "A": (-1, 0.8),
        "AB": (0, 0.67),
        "B": (1, 0.8),
        "AC": (-0.62, 1.73),
        "ABC": (0, 1.37),
        "BC": (0.62, 1.73),
        "C": (0, 2.5),
        "": (1.45, 2.7),
    },
}
_WIDTH, _HEIGHTS, _FIELDS_TO_A_RADIUS = 3.6, {2: 2.3, 3: 3.05}, {2: 1.7, 3: 2.2}


class Circles(Column):
    def __init__(self, look: Look, pad: Pad) -> None:
        self._look, self._pad, theme, say = look, pad, look.theme, look.say
        self._drawing = Holder(self._drawn())
        labels = {count: say("working.circles.count", count=count) for count in _CENTRES}
        choice = chips(
            theme, "circles", say("working.tool.circles"), labels, pad.size("circles", 2), self._choose
        )
        super().__init__([self._drawing, note(theme, say("working.circles.how")), choice], theme.space.tight)

    def _choose(self, count: int) -> None:
        self._pad.put("circles", str(count))
        self._drawing.hold(self._drawn())
        order_tabs(self.window())

    def _drawn(self) -> QWidget:
        look, pad, count = self._look, self._pad, self._pad.size("circles", 2)
        zones, names = _Zones(look, pad, count), []
        for letter in _CENTRES[count]:
            label = look.say("working.circles.name", letter=letter)
            cell = Cell(look, pad, f"circle-{letter}", label, 10)
            cell.textChanged.connect(zones.name_them)
            names.append(labelled(look.theme, label, cell))
        return Column([Wrap(names, look.theme.space.tight), zones], look.theme.space.tight)


class _Zones(Arrangement):
    """With no room for the circles, it is a list of their zones."""

    def __init__(self, look: Look, pad: Pad, count: int) -> None:
        self._look, self._pad, self._count = look, pad, count
        self._cells = {zone: Cell(look, pad, f"zone-{count}-{zone}", "", 3) for zone in _ZONES[count]}
        self._labels = {zone: Text(look.theme, "") for zone in self._cells}
        pairs = zip(self._labels.values(), self._cells.values(), strict=True)
        super().__init__([one for pair in pairs for one in pair], look.theme.space.hair)
        for cell in self._cells.values():
            cell.textChanged.connect(lambda _: self.update())
        self.name_them()

    def name_them(self) -> None:
        say = self._look.say
        for zone, cell in self._cells.items():
            names = (
                listed([self._pad[f"circle-{one}"].strip() or one for one in zone], say("feedback.and"))
                if zone
                else ""
            )
            kind = "outside" if not zone else "all" if len(zone) == self._count else "only"
            cell.setAccessibleName(name := say(f"working.circles.{kind}", names=names))
            self._labels[zone].setText(name)

    def _radius(self, width: int) -> float:
        """Zero where the fields would not fit."""
        least = _FIELDS_TO_A_RADIUS[self._count] * self._cells[""].sizeHint().width()
        return 0 if width < _WIDTH * least else min(1.1 * least, width / _WIDTH)

    def _at(self, point: Point, radius: float) -> QPointF:
        return QPointF((_WIDTH / 2 + point[0]) * radius, point[1] * radius)

    def heightForWidth(self, width: int) -> int:
        return round(_HEIGHTS[self._count] * self._radius(width)) or super().heightForWidth(width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for label in self._labels.values():
            label.setHidden(bool(self._radius(self.width())))
        super().resizeEvent(event)

    def places(self, widgets: Sequence[QWidget], width: int) -> Places:
        radius, top = self._radius(width), 0
        for zone, cell in self._cells.items():
            place = QRect(0, 0, cell.sizeHint().width(), cell.sizeHint().height())
            if radius:
                place.moveCenter(self._at(_ZONES[self._count][zone], radius).toPoint())
            else:
                label, left = self._labels[zone], place.width() + self._look.theme.space.gap
                place.moveTop(top)
                high = max(place.height(), height_at(label, width - left))
                yield label, QRect(left, top, width - left, high)
                top += high + self._gap
            yield cell, place

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (radius := self._radius(self.width())):
            return
        theme, circles = self._look.theme, {}
        for letter, centre in _CENTRES[self._count].items():
            circles[letter] = QPainterPath()
            circles[letter].addEllipse(self._at(centre, radius), radius, radius)
        with smooth_painter(self) as painter:
            for zone, cell in self._cells.items():
                if zone and cell.text().strip() in _EMPTY:
                    painter.fillPath(
                        _zone(circles, zone), QBrush(QColor(theme.colours.muted), Qt.BrushStyle.BDiagPattern)
                    )
            painter.setPen(QPen(QColor(theme.colours.ink), theme.space.hair / 2))
            painter.setFont(theme.bold())
            for letter, circle in circles.items():
                painter.drawPath(circle)
                box = QRectF(0, 0, radius, radius)
                box.moveCenter(self._at(_LETTERS[letter], radius))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, letter)


def _zone(circles: dict[str, QPainterPath], zone: str) -> QPainterPath:
    path = circles[zone[0]]
    for letter, circle in circles.items():
        path = path.intersected(circle) if letter in zone else path.subtracted(circle)
    return path
