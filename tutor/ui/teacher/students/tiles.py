"""Students to choose from, with a search."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.base.messages import Messages
from tutor.model.classes import same_class
from tutor.model.names import matches
from tutor.store.records import Student
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.panels import Column, Holder, order_tabs
from tutor.ui.widgets.text import aside, labelled
from tutor.ui.widgets.tile import Tile

MOST_TILES = 40


class StudentTiles(Column):
    def __init__(
        self,
        look: Look,
        page: QWidget,
        students: Sequence[Student],
        search: Draft,
        choose: Callable[[Student], None],
    ) -> None:
        self._look, self._page, self._students = look, page, students
        self._typed, self._choose = search, choose
        label = look.say("teacher.students.search")
        field = text_field(look, Field("search", label), search)
        field.textChanged.connect(self._search)
        self._found = Holder(self._tiles())
        super().__init__([searching := labelled(look.theme, label, field), self._found], look.theme.space.gap)
        if not students:
            searching.hide()

    def _search(self) -> None:
        self._found.hold(self._tiles())
        order_tabs(self._page)

    def _tiles(self) -> QWidget:
        theme, say, typed = self._look.theme, self._look.say, self._typed["search"]
        found = [
            one
            for one in self._students
            if same_class(one.class_name, typed) or matches(f"{one.name} {one.class_name or ''}", typed)
        ]
        tiles = (
            Tile(theme, one.register_name, partial(self._choose, one), subtitle=about_student(one, say))
            for one in found[:MOST_TILES]
        )
        rest = len(found) - MOST_TILES
        more = [aside(theme, say("teacher.students.more", count=rest))] if rest > 0 else []
        return Column([Grid(tiles, theme.space.gap, theme.width.tile, 4), *more], theme.space.gap)


def about_student(student: Student, say: Messages) -> str:
    notes = {"archived": student.archived, "unlisted": not student.listed, "pin": student.has_pin}
    return " · ".join(
        [
            student.class_name or say("teacher.no_class"),
            *(say(f"teacher.students.{name}") for name, true in notes.items() if true),
        ]
    )
