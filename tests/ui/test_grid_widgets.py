"""The grid that a student marks, and the steps of a worked solution."""

from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLineEdit

from tutor.app.settings import Settings
from tutor.base.messages import Messages
from tutor.model.clue_pictures import NO, YES, MarkedGrid, NoteGrid
from tutor.model.feedback import Stage
from tutor.ui.question.feedback.stages import StagesView
from tutor.ui.question.notes import NoteCell, NotesView
from tutor.ui.style.look import Look
from tutor.ui.style.theming import theme_for
from tutor.ui.widgets.panels import Column, Scroller, order_tabs, settle_layouts
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text

Key = Qt.Key
GRID = NoteGrid(
    ("Ada", "Beatrice", "Leonardo", "Riccardo", "Tommaso"),
    (
        ("Animale", ("gatto", "cane", "criceto", "coniglio", "tartaruga")),
        ("Sport", ("judo", "scherma", "atletica", "karate", "canottaggio")),
        ("Strumento", ("flauto", "violino", "chitarra", "arpa", "tromba")),
        ("Lingua", ("francese", "tedesco", "spagnolo", "cinese", "arabo")),
    ),
)
STAGES = [
    Stage(f"Deduction {number}.", MarkedGrid(GRID, (("x....",) * 5,) * 4), f"Grid {number}.")
    for number in (1, 2, 3)
]


def look(scale=100, **settings):
    return Look(theme_for(Settings("en", text_scale=scale, **settings)), Messages("en"), scale, False)


@pytest.fixture
def show(qtbot, fonts):
    windows = []

    def show(view, width=570):
        """Between two other stops for Tab."""
        window = Scroller(Column([QLineEdit(), view, QLineEdit()], 0))
        windows.append(window)
        qtbot.addWidget(window)
        order_tabs(window)
        window.resize(width + window.verticalScrollBar().sizeHint().width(), 600)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        settle_layouts()
        return view

    return show


@pytest.fixture
def press(qtbot):
    def press(*keys):
        for key in keys:
            qtbot.keyClick(QApplication.focusWidget(), key)
        return QApplication.focusWidget()

    return press


def heard(widget):
    interface = QAccessible.queryAccessibleInterface(widget)
    return interface.text(QAccessible.Text.Name), bool(interface.state().checked)


def test_clicks_go_through_no_yes_and_blank(show, qtbot):
    marks = {}
    cell = show(NotesView(look(), GRID, marks)).cells[0, 1, 2]
    seen = []
    for _ in range(3):
        qtbot.mouseClick(cell, Qt.MouseButton.LeftButton, pos=QPoint(cell.width() - 3, 3))
        seen.append((dict(marks), *heard(cell)))
    assert seen == [
        ({(0, 1, 2): NO}, "cane, Leonardo: no", False),
        ({(0, 1, 2): YES}, "cane, Leonardo: yes", True),
        ({}, "cane, Leonardo: blank", False),
    ]


def test_a_screen_reader_can_set_every_mark(show):
    cell = show(NotesView(look(), GRID, {})).cells[0, 0, 0]
    seen = []
    for _ in range(3):
        cell.toggle()
        seen.append(heard(cell))
    assert seen == [("gatto, Ada: no", False), ("gatto, Ada: yes", True), ("gatto, Ada: blank", False)]


def test_tab_enters_once_and_arrows_cross_the_groups(show, press):
    marks = {}
    view = show(NotesView(look(), GRID, marks))
    assert press(Key.Key_Tab, Key.Key_Up, Key.Key_Left) is view.cells[0, 0, 0]
    assert press(*[Key.Key_Down] * 6, Key.Key_Right, Key.Key_Space) is view.cells[1, 1, 1]
    assert marks == {(1, 1, 1): NO}
    assert press(Key.Key_Tab) is view.clear
    assert press(Key.Key_Backtab, Key.Key_Delete) is view.cells[1, 1, 1]
    assert marks == {}
    assert isinstance(press(Key.Key_Backtab), QLineEdit)


def test_marks_outlive_the_view_until_they_are_cleared(show):
    marks = {(3, 4, 0): YES}
    view = show(NotesView(look(), GRID, marks))
    assert heard(view.cells[3, 4, 0]) == ("arabo, Ada: yes", True)
    view.clear.click()
    assert (marks, heard(view.cells[3, 4, 0])) == ({}, ("arabo, Ada: blank", False))


@pytest.mark.parametrize(
    ("scale", "spacing", "width", "whole_names"),
    [
        (100, 0, 570, True),
        (100, 25, 570, False),
        (300, 0, 1250, False),
        (300, 25, 1250, False),
        (300, 0, 420, False),
    ],
)
def test_the_largest_grid_fits(show, scale, spacing, width, whole_names):
    view = show(NotesView(look(scale, letter_spacing=spacing), GRID, {}), width)
    cells, labels = view.findChildren(NoteCell), [one for one in view.findChildren(Text) if one.isVisible()]
    boxes = [QRect(one.mapTo(view, QPoint()), one.size()) for one in (*cells, *labels)]
    assert view.width() == width and all(view.rect().contains(box) for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert min(min(cell.width(), cell.height()) for cell in cells) >= 44
    assert all(label.heightForWidth(label.width()) <= label.height() for label in labels)
    assert {"Beatrice", "B"} & {label.text() for label in labels} == {"Beatrice" if whole_names else "B"}


def test_each_step_takes_the_focus_and_brings_its_picture(show, press):
    view = show(StagesView(look(), STAGES))
    view.next.setFocus()
    second = press(Key.Key_Return)
    assert heard(second)[0] == "Step 2 of 3. Deduction 2."
    third = press(Key.Key_Right, Key.Key_Right)
    assert third is not second and heard(third)[0] == "Step 3 of 3. Deduction 3."
    pictures = [one for one in view.findChildren(PictureView) if one.isVisible()]
    assert [one.accessibleName().endswith("Grid 3.") for one in pictures] == [True]
    assert heard(press(Key.Key_Home, Key.Key_Left))[0].startswith("Step 1 of 3. Deduction 1.")
    assert isinstance(press(Key.Key_Tab), PictureView)
    view.last.click()
    view.previous.click()
    assert [one.text() for one in view.findChildren(Text) if one.isVisible()] == ["Step 2 of 3. Deduction 2."]


def test_a_single_step_has_no_buttons(show):
    view = show(StagesView(look(), STAGES[:1]))
    assert not view.next.isVisible() and view.text.isVisible()
