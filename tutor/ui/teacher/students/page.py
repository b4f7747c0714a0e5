"""The class list, with the profiles that are still to be matched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import students
from tutor.app.teacher.students import Doubt
from tutor.base.messages import Message, Messages
from tutor.model.classes import same_class
from tutor.model.names import matches
from tutor.store.records import Student
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.students.importing import choose_file, paste
from tutor.ui.teacher.students.name_fields import NameFields
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.panels import Card, Column, Holder, order_tabs
from tutor.ui.widgets.text import Text, aside, labelled
from tutor.ui.widgets.tile import Tile

MOST_TILES = 40
_MOST_DOUBTS = 5


@dataclass(frozen=True)
class StudentsState:
    students: Sequence[Student]
    doubts: Sequence[Doubt]
    notice: Message | None
    merging: Student | None = None  # the profile for which another is being chosen
    search: Draft = field(default_factory=Draft)


def open_students(desk: Desk, notice: Message | None = None, merging: Student | None = None) -> None:
    def load() -> StudentsState:
        everyone = students.class_list(desk.area, archived_too=True)
        return StudentsState(everyone, [] if merging else students.doubts(everyone), notice, merging)

    desk.run(load, lambda state: desk.show(partial(StudentsPage, desk=desk, state=state)))


class StudentsPage(TeacherPage):
    def __init__(self, look: Look, desk: Desk, state: StudentsState) -> None:
        super().__init__(look, desk, "students")
        self._state, theme, say = state, look.theme, look.say
        back = partial(open_students, desk)
        if state.merging:
            about = say("teacher.merge.choose", name=state.merging.name)
            buttons = [Button(theme, say("ui.cancel"), back, name="cancel")]
        else:
            about = say("teacher.students.about" if state.students else "teacher.students.none")
            buttons = [
                Button(
                    theme,
                    say("teacher.import.file"),
                    partial(choose_file, desk, back),
                    name="import",
                    primary=True,
                ),
                Button(theme, say("teacher.import.paste"), partial(paste, desk, back), name="paste"),
            ]
        search = text_field(look, Field("search", say("teacher.students.search")), state.search)
        search.textChanged.connect(self._search)
        self._found = Holder(self._tiles())
        listing = [labelled(theme, say("teacher.students.search"), search), self._found]
        self.set_content(
            [
                self.introduction(say("teacher.section.students"), about, buttons, state.notice),
                *map(self._doubt, state.doubts[:_MOST_DOUBTS]),
                Column(listing, theme.space.gap),
            ]
        )
        listing[0].setVisible(bool(state.students))

    def _search(self) -> None:
        self._found.hold(self._tiles())
        order_tabs(self)

    def _tiles(self) -> QWidget:
        theme, say, state = self.look.theme, self.look.say, self._state
        typed = state.search["search"]
        found = [
            one
            for one in state.students
            if one != state.merging
            and (same_class(one.class_name, typed) or matches(f"{one.name} {one.class_name or ''}", typed))
        ]
        choose = (
            partial(_confirm_merge, self.desk, state.merging) if state.merging else partial(_edit, self.desk)
        )
        tiles = (
            Tile(theme, one.register_name, partial(choose, one), subtitle=_about(one, say))
            for one in found[:MOST_TILES]
        )
        more = (
            [aside(theme, say("teacher.students.more", count=len(found) - MOST_TILES))]
            if len(found) > MOST_TILES
            else []
        )
        return Column([Grid(tiles, theme.space.gap, theme.width.tile, 4), *more], theme.space.gap)

    def _doubt(self, doubt: Doubt) -> QWidget:
        theme, say, student = self.look.theme, self.look.say, doubt.student
        answers = [
            Button(
                theme,
                say("teacher.doubt.is", name=one.name, about=_about(one, say)),
                partial(_confirm_merge, self.desk, student, one),
            )
            for one in doubt.candidates[:_MOST_DOUBTS]
        ]
        apart = _doing(self.desk, partial(students.add_to_list, self.desk.area, student))
        question = Text(theme, say("teacher.doubt.who", name=student.name), theme.bold(), focusable=True)
        return Card(
            theme,
            [question, Wrap([*answers, Button(theme, say("teacher.doubt.apart"), apart)], theme.space.tight)],
            theme.space.tight,
            tint=theme.colours.lit,
        )


def _about(student: Student, say: Messages) -> str:
    notes = {"archived": student.archived, "unlisted": not student.listed, "pin": student.has_pin}
    return " · ".join(
        [
            student.class_name or say("teacher.no_class"),
            *(say(f"teacher.students.{name}") for name, true in notes.items() if true),
        ]
    )


def _doing(desk: Desk, job: Callable[[], None], notice: str = "teacher.students.saved") -> Callable[[], None]:
    return partial(desk.run, job, lambda _: open_students(desk, Message(notice)))


def _edit(desk: Desk, student: Student) -> None:
    area, form = desk.area, NameFields(student.name, student.surname, student.class_name)

    def save() -> None:
        name, surname, class_name = form.typed()
        desk.tasks.attempt(
            lambda: students.rename(area, student, name, class_name, surname),
            lambda _: open_students(desk, Message("teacher.students.saved")),
            form.draft.refuse,
        )

    archive = _doing(desk, partial(students.archive, area, student, not student.archived))
    actions: list[Action] = [
        ("teacher.edit.save", save),
        *(
            [("teacher.edit.reset_pin", _doing(desk, partial(students.reset_pin, area, student)))]
            if student.has_pin
            else []
        ),
        *(
            []
            if student.listed
            else [("teacher.edit.list", _doing(desk, partial(students.add_to_list, area, student)))]
        ),
        ("teacher.edit.merge", partial(open_students, desk, None, student)),
        ("teacher.edit.unarchive" if student.archived else "teacher.edit.archive", archive),
        ("teacher.edit.erase", partial(_confirm_erase, desk, student)),
    ]
    desk.ask(
        Dialogue(
            "teacher.edit.title",
            [Message("teacher.edit.about")],
            actions,
            form.fields,
            form.draft,
            cancel=partial(open_students, desk),
        )
    )


def _confirm_merge(desk: Desk, going: Student, staying: Student) -> None:
    merge = _doing(desk, partial(students.merge, desk.area, going, staying), "teacher.merge.done")
    warning = Message(
        "teacher.merge.warning", going=going.name, staying=staying.name, about=_about(staying, desk.say)
    )
    desk.ask(
        Dialogue(
            "teacher.merge.title",
            [warning],
            [("teacher.merge.yes", merge)],
            cancel=partial(open_students, desk),
        )
    )


def _confirm_erase(desk: Desk, student: Student) -> None:
    erase = _doing(desk, partial(students.erase, desk.area, student), "teacher.erase.done")
    warning = Message("teacher.erase.warning", name=student.name)
    desk.ask(
        Dialogue(
            "teacher.erase.title",
            [warning],
            [("teacher.erase.yes", erase)],
            cancel=partial(open_students, desk),
        )
    )
