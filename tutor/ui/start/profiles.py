"""Who is practising? It shows names only: nobody's results."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.model.names import clean_name, matches
from tutor.store.records import Student
from tutor.ui.start.page import StartActions, StartPage
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.text import Text, aside, heading
from tutor.ui.widgets.tile import Tile

MOST_TILES = 30  # past this, typing a few letters is quicker than looking


@dataclass
class ProfilesState:
    students: Sequence[Student] = ()
    typed: str = ""
    in_a_class: bool = False
    notice: Message | None = None


class ProfilesPage(StartPage):
    def __init__(self, look: Look, state: ProfilesState, actions: StartActions) -> None:
        super().__init__(look, actions)
        self._state, self._sign_in = state, actions.by_name
        theme, say = look.theme, look.say
        self.first_focus = self.name = self._name_field()
        self.complaint = Text(theme, "", theme.bold(), theme.colours.bad, mark=Mark.CROSS)
        self.complaint.hide()
        start = Button(
            theme, say("ui.profiles.start"), self._submit, name="start", primary=True, mark=Mark.ENTER
        )
        form = [
            heading(theme, say("ui.profiles.title")),
            aside(theme, say("ui.profiles.guest" if state.in_a_class else "ui.profiles.help")),
            Wrap([self.name], theme.space.gap, [start], stretch=True),
            self.complaint,
        ]
        self._list = self._student_list()
        card = Button(theme, say("classes.have_card"), actions.switch, name="card")
        told = (
            [Text(theme, state.notice.text(say), theme.bold(), fill=theme.colours.lit)]
            if state.notice
            else []
        )
        for one in told:
            self.name.setAccessibleDescription(f"{one.text()} {self.name.accessibleDescription()}".strip())
        self._column = self.set_start([*told, Card(theme, form, theme.space.gap), self._list], [card])

    def scanned_first(self) -> list[QWidget]:
        return [self._list, *super().scanned_first()]

    def list_students(self) -> None:
        old, self._list = self._list, self._student_list()
        self._column.replace(old, self._list)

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
