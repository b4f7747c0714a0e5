"""Who is practising? It shows names only: nobody's results."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.base.errors import TutorError
from tutor.model.names import clean_name, matches
from tutor.store.records import Student
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside, heading, title
from tutor.ui.widgets.tile import Tile

MOST_TILES = 30  # past this, typing a few letters is quicker than looking


@dataclass
class ProfilesState:
    students: Sequence[Student] = ()
    typed: str = ""


class ProfilesPage(Page):
    leads_home = False

    def __init__(
        self,
        look: Look,
        state: ProfilesState,
        sign_in: Callable[[str], None],
        teach: Callable[[], None],
        take_part: Callable[[], None],
    ) -> None:
        super().__init__(look)
        self._state, self._sign_in, self._teach = state, sign_in, teach
        theme, say = look.theme, look.say
        self.first_focus = self.name = self._name_field()
        self.complaint = Text(theme, "", theme.bold(), theme.colours.bad, mark=Mark.CROSS)
        self.complaint.hide()
        start = Button(
            theme, say("ui.profiles.start"), self._submit, name="start", primary=True, mark=Mark.ENTER
        )
        form = [
            heading(theme, say("ui.profiles.title")),
            aside(theme, say("ui.profiles.help")),
            Wrap([self.name], theme.space.gap, [start], stretch=True),
            self.complaint,
        ]
        experiment = Button(theme, say("experiment.take_part"), take_part, name="experiment")
        self._list = self._student_list()
        self._column = self.set_scrolling_body(
            [
                self._introduction(),
                Card(theme, form, theme.space.gap),
                self._list,
                Wrap([experiment, *([self._door()] if look.stacked else [])], theme.space.gap),
            ],
            theme.width.form,
        )

    def status(self) -> list[QWidget]:
        return [] if self.look.stacked else [self._door()]

    def _door(self) -> QWidget:
        return Button(self.look.theme, self.look.say("teacher.title"), self._teach, name="teacher")

    def list_students(self) -> None:
        old, self._list = self._list, self._student_list()
        self._column.replace(old, self._list)

    def _introduction(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        lines = [title(theme, say("ui.profiles.welcome")), aside(theme, say("ui.profiles.about"))]
        return Column(lines, theme.space.tight, (0, theme.space.pad))

    def _name_field(self) -> QLineEdit:
        theme, say = self.look.theme, self.look.say
        field = QLineEdit(self._state.typed)
        field.setObjectName("name")
        field.setFont(theme.font(theme.text.reading))
        field.setPlaceholderText(say("ui.profiles.name"))
        field.setAccessibleName(say("ui.profiles.name"))
        field.setAccessibleDescription(say("ui.profiles.help"))
        field.setMinimumHeight(theme.space.target)
        field.textChanged.connect(self._typed)
        field.returnPressed.connect(self._submit)
        return field

    def _student_list(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        found = [student for student in self._state.students if matches(student.name, self._state.typed)]
        if not found:
            return QWidget()
        tiles = (
            Tile(theme, student.name, partial(self._sign_in, student.id), subtitle=student.class_name or "")
            for student in found[:MOST_TILES]
        )
        parts = [
            heading(theme, say("ui.profiles.known")),
            Grid(tiles, theme.space.gap, theme.width.form // 4),
        ]
        if len(found) > MOST_TILES:
            parts.append(aside(theme, say("ui.profiles.more", count=len(found) - MOST_TILES)))
        return Column(parts, theme.space.gap, (0, theme.space.gap))

    def _typed(self, text: str) -> None:
        self._state.typed = text
        self.complaint.hide()
        self.list_students()

    def _submit(self) -> None:
        try:
            name = clean_name(self.name.text())
        except TutorError as problem:
            self.complaint.setText(problem.text(self.look.say))
            self.complaint.show()
            self.name.setAccessibleDescription(self.complaint.text())
            self.name.setFocus()
        else:
            self._sign_in(name)
