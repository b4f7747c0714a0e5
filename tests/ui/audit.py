"""What is wrong with the page on screen, judged from its widgets and its pixels."""

from collections import Counter
from itertools import combinations

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QRegion
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QScrollArea, QWidget

from tutor.pictures.drawing import TextLine
from tutor.ui.aids.band import Band
from tutor.ui.question.notes import NoteCell
from tutor.ui.shell.page import Page
from tutor.ui.student.games.cells import CellButton
from tutor.ui.style.theming import contrast
from tutor.ui.widgets.arrangements import Arrangement
from tutor.ui.widgets.choice import Choice
from tutor.ui.widgets.number_field import NumberField
from tutor.ui.widgets.panels import Card, scroller_of
from tutor.ui.widgets.paragraph import printed_on
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text

TWELVE_POINTS = 16


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def final_pages(kind=Page):
    """Those that no other page extends."""
    return {page for sub in kind.__subclasses__() for page in final_pages(sub)} or {kind}


def faults(app, within=None):
    grounds = _Grounds(app)
    for widget in filter((within or app.window).isAncestorOf, app.shown()):
        found = [
            *_of_its_place(widget),
            *([] if widget.findChild(QWidget) else _of_its_text(widget, grounds)),
        ]
        yield from (f"{type(widget).__name__} {name_of(widget)[:40]!r} {fault}" for fault in found)


def unreachable(app):
    """Tab enters a group once, and the arrows do the rest. It must come back to where it began."""
    controls, start, reached = app.shown(QAbstractButton), app.focus, []
    for _ in range(len(app.shown())):
        if app.hurry("Tab").focus in reached:
            break
        reached.append(app.focus)
    trapped = [] if app.focus is reached[0] else [app.focus]
    groups = {one.parentWidget() for one in reached if isinstance(one, Choice | CellButton)}
    if any(isinstance(one, NoteCell) for one in reached):
        groups |= {one.parentWidget() for one in app.shown(NoteCell)}
    groups |= {one.parentWidget() for one in reached if isinstance(one.parentWidget(), NumberField)}  # typed
    start.setFocus()
    return trapped + [one for one in controls if one not in reached and one.parentWidget() not in groups]


def _of_its_place(widget):
    parent, is_control = widget.parentWidget(), isinstance(widget, QAbstractButton | QLineEdit)
    if widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not name_of(widget).strip():
        yield "has no name"
    if isinstance(widget, QLabel) and widget.accessibleDescription():
        yield "has a description, which Orca does not read on a label"
    if is_control and min(widget.width(), widget.height()) < 44:
        yield "is a small target"
    if isinstance(widget, QLineEdit) and widget.height() < widget.sizeHint().height():
        yield "is too short for its text"
    if isinstance(widget, Text) and widget.text() and widget.width() < min(widget.sizeHint().width(), 60):
        yield "has no room"
    if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
        yield "scrolls sideways"
    if isinstance(widget, QScrollArea) and widget.height() < widget.window().height() / 3:
        yield "leaves little to read"
    scrolled = isinstance(parent.parentWidget(), QScrollArea)
    room = QRect(0, widget.y(), parent.width(), widget.height()) if scrolled else parent.rect()
    if not widget.size().isEmpty() and not room.contains(widget.geometry()):
        yield "sticks out of its place"
    if isinstance(parent, Arrangement) and not isinstance(widget, Band):  # which is laid over them
        others = (one for one in parent.children() if isinstance(one, QWidget) and one is not widget)
        siblings = (one for one in others if not isinstance(one, Band))
        if any(one.isVisible() and one.geometry().intersects(widget.geometry()) for one in siblings):
            yield "overlaps a neighbour"


def _of_its_text(widget, grounds):
    printed = printed_on(widget)
    lines = [(line, one.paragraph.colour) for one in printed for line in one.lines]
    if any(one.paragraph.font.pixelSize() < TWELVE_POINTS for one in printed):
        yield "has small text"
    if any(a.adjusted(1, 1, -1, -1).intersects(b) for (a, _), (b, _) in combinations(lines, 2)):
        yield "has text over text"
    if isinstance(widget, PictureView):
        leaves = widget.drawing(widget.width()).box.leaves()
        lines += [
            (one.rect.translated(x, y).toRect(), one.colour)
            for x, y, one in leaves
            if isinstance(one, TextLine)
        ]
    if not all(
        widget.rect().adjusted(-1, -1, 1, 1).contains(line) for line, _ in lines if not line.isEmpty()
    ):
        yield "has clipped text"
    elif any(contrast(ink, grounds.behind(widget, line)) < grounds.least for line, ink in lines):
        yield "has low contrast"


class _Grounds:
    """The colours that are really painted behind text, even where it is scrolled out of view."""

    def __init__(self, app):
        self._window, self._colours = app.window, app.page.look.theme.colours
        self._images = {}
        self.least = 7 if app.window.settings.theme.startswith("contrast") else 4.5

    def behind(self, widget, line):
        scroller = scroller_of(widget)
        root = scroller.widget() if scroller else self._window
        if root not in self._images:
            image = self._images[root] = QImage(root.size(), QImage.Format.Format_RGB32)
            on_a_card = scroller and isinstance(scroller.parentWidget(), Card)
            image.fill(QColor(self._colours.surface if on_a_card else self._colours.page))
            root.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
        line = line.translated(widget.mapTo(root, QPoint())) & self._images[root].rect()
        points = [
            (line.x() + line.width() * at // 9, line.y() + line.height() * down // 8)
            for at in range(9)
            for down in (1, 7)
        ]
        return Counter(self._images[root].pixelColor(*point).name() for point in points).most_common(1)[0][0]
