"""The class list, with the profiles that are still to be matched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import students
from tutor.app.teacher.students import Doubt
from tutor.base.messages import Message
from tutor.store.records import Student
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.teacher.students.adding import open_adding
from tutor.ui.teacher.students.importing import choose_file, paste
from tutor.ui.teacher.students.name_fields import NameFields
from tutor.ui.teacher.students.preparing import open_preparing
from tutor.ui.teacher.students.tiles import StudentTiles, about_student
from tutor.ui.teacher.students.years import open_classes
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text

_MOST_DOUBTS = 5


@dataclass(frozen=True)
class StudentsState:
    students: Sequence[Student]
    doubts: Sequence[Doubt]
    notice: Message | None
    merging: Student | None = None  # the profile for which another is being chosen
    private: int = 0  # profiles that their owners keep from the teacher
    search: Draft = field(default_factory=Draft)


def open_students(desk: Desk, notice: Message | None = None, merging: Student | None = None) -> None:
    def load() -> StudentsState:
        everyone = students.class_list(desk.area, archived_too=True)
        doubts, private = (
            [] if merging else students.doubts(everyone),
            desk.area.store.students.count_private(),
        )
        return StudentsState(everyone, doubts, notice, merging, private)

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
                Button(
                    theme,
                    say("teacher.add.open"),
                    partial(open_adding, desk, state.students, back),
                    name="add",
                ),
            ]
            if any(one.class_name for one in state.students):
                buttons.append(Button(theme, say("years.title"), partial(open_classes, desk), name="classes"))
        if state.private:
            about = f"{about} {say('teacher.students.private', count=state.private)}"
        others = [one for one in state.students if one != state.merging]
        choose = partial(_confirm_merge, desk, state.merging) if state.merging else partial(_open, desk)
        self.set_content(
            [
                self.introduction(say("teacher.section.students"), about, buttons, state.notice),
                *map(self._doubt, state.doubts[:_MOST_DOUBTS]),
                StudentTiles(look, self, others, state.search, choose),
            ]
        )

    def _doubt(self, doubt: Doubt) -> QWidget:
        theme, say, student = self.look.theme, self.look.say, doubt.student
        answers = [
            Button(
                theme,
                say("teacher.doubt.is", name=one.name, about=about_student(one, say)),
                partial(_confirm_merge, self.desk, student, one),
            )
            for one in doubt.candidates[:_MOST_DOUBTS]
        ]
        answers.append(
            Button(theme, say("teacher.doubt.choose"), partial(open_students, self.desk, None, student))
        )
        apart = _doing(self.desk, partial(students.add_to_list, self.desk.area, student))
        question = Text(theme, say("teacher.doubt.who", name=student.name), theme.bold(), focusable=True)
        return Card(
            theme,
            [question, Wrap([*answers, Button(theme, say("teacher.doubt.apart"), apart)], theme.space.tight)],
            theme.space.tight,
            tint=theme.colours.lit,
        )


def _doing(desk: Desk, job: Callable[[], None], notice: str = "teacher.students.saved") -> Callable[[], None]:
    return partial(desk.run, job, lambda _: open_students(desk, Message(notice)))


def _open(desk: Desk, student: Student) -> None:
    desk.run(partial(students.merged_into, desk.area, student), partial(_edit, desk, student))


def _ask_to_unmerge(desk: Desk, staying: Student, merged: Sequence[Student]) -> None:
    gone, *rest = merged
    undo = _doing(desk, partial(students.unmerge, desk.area, gone), "teacher.unmerge.done")
    actions: list[Action] = [("teacher.unmerge.yes", undo)]
    actions += [("teacher.unmerge.next", partial(_ask_to_unmerge, desk, staying, rest))] if rest else []
    line = Message(
        "teacher.unmerge.about", going=gone.name, about=about_student(gone, desk.say), staying=staying.name
    )
    desk.ask(Dialogue("teacher.unmerge.title", [line], actions, cancel=partial(open_students, desk)))


def _edit(desk: Desk, student: Student, merged: Sequence[Student]) -> None:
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
        (
            "preparing.open",
            partial(desk.window.leave, partial(open_preparing, desk, student, partial(open_students, desk))),
        ),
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
        *([("teacher.edit.unmerge", partial(_ask_to_unmerge, desk, student, merged))] if merged else []),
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
        "teacher.merge.warning",
        going=going.name,
        staying=staying.name,
        about=about_student(staying, desk.say),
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
