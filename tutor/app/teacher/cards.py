"""The students' cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.app.classes.card_files import CardFile
from tutor.app.outputs import save_output
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.students import class_list
from tutor.base.errors import TutorError
from tutor.store.records import Student
from tutor.store.sealed.cards import cards_of, retire_card
from tutor.store.sealed.teacher import TeacherClass


@dataclass(frozen=True)
class Card:
    student: Student
    code: str
    folder: str  # where the class is, unless that is only a server


def cards(area: TeacherArea, class_name: str | None = None) -> list[Card]:
    """Of those on the class list. Whoever has none yet is given one."""
    listed = (one for one in class_list(area) if one.listed)
    return _cards(area, [one for one in listed if class_name in (None, one.class_name)])


def card_of(area: TeacherArea, student: Student) -> Card:
    return _cards(area, [student])[0]


def replace_card(area: TeacherArea, student: Student) -> Card:
    """Nothing more is accepted under the old one, so all that it has sent is read first."""
    held = _class_of(area)
    if problems := area.sharing.bring_in():
        raise TutorError("classes.read_first", reason=problems[0])
    retire_card(held, student.id)
    return card_of(area, student)


def save_card(area: TeacherArea, student: Student, path: Path) -> None:
    held = _class_of(area)
    code, wrapped = cards_of(held, [student])[student.id]
    records = [record for _, record in held.vault.records(held.keyring().keys[student.id][-1].box)]
    save_output(path, CardFile(code, area.sharing.link.folder, wrapped.data, records).data)
    area.sharing.send_soon()


def _cards(area: TeacherArea, students: Sequence[Student]) -> list[Card]:
    codes, folder = cards_of(_class_of(area), students), area.sharing.link.folder
    area.sharing.bring_in()  # a card works once it is in the place
    return [Card(one, codes[one.id][0], folder) for one in students]


def _class_of(area: TeacherArea) -> TeacherClass:
    if area.held is None:
        raise TutorError("classes.cards_need_a_class")
    return area.held
