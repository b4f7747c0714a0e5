"""Renames, merges, archives and erases students, and asks who is whom where that is not obvious."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.model.classes import standard_class
from tutor.model.names import alphabetical, clean_name, with_surname_last
from tutor.store.forgetting import forget_in_backups
from tutor.store.records import Student

_ALIKE = 0.7  # enough for a slip of the thumb, or an initial


@dataclass(frozen=True)
class Doubt:
    """A profile that is not on the class list, and may be one of these, if any is like it."""

    student: Student
    candidates: tuple[Student, ...]


def class_list(area: TeacherArea, *, archived_too: bool = False) -> list[Student]:
    students = area.store.students.all(archived_too=archived_too)
    return sorted(students, key=lambda one: (one.archived, one.class_name or "\uffff", one.register_order))


def find(area: TeacherArea, name_or_id: str) -> Student:
    students = area.store.students
    by_id = students.with_id(name_or_id.strip().lower())
    found = [by_id] if by_id else students.named(clean_name(name_or_id))
    if len(found) > 1:
        raise TutorError("practice.ambiguous_name", name=name_or_id, ids=", ".join(one.id for one in found))
    if not found:
        raise TutorError("practice.unknown_student", name=name_or_id)
    return found[0]


def rename(
    area: TeacherArea, student: Student, name: str, class_name: str, surname: str | None = None
) -> None:
    """`surname` says which words of the name those are. Without it, the old one stays if the name has it."""
    name = clean_name(name)
    if surname and surname.strip():
        if not (turned := with_surname_last(name, clean_name(surname))):
            raise TutorError("teacher.not_the_surname", name=name, surname=clean_name(surname))
        name, surname = turned
    else:
        surname = student.surname if surname is None and f" {name}".endswith(f" {student.surname}") else ""
    _say(
        area,
        student,
        name=name,
        surname=surname,
        class_name=standard_class(clean_name(class_name)) if class_name.strip() else None,
    )


def archive(area: TeacherArea, student: Student, archived: bool) -> None:
    _say(area, student, archived=archived)


def reset_pin(area: TeacherArea, student: Student) -> None:
    _say(area, student, pin=None)


def add_to_list(area: TeacherArea, student: Student) -> None:
    """Which also says that they are none of their namesakes."""
    _say(area, student, listed=True)


def merge(area: TeacherArea, going: Student, staying: Student) -> None:
    if going.id == staying.id:
        raise TutorError("teacher.same_student")
    with area.store.students.changing(area.clock()) as roll:
        roll.merge(going, staying)
    area.sharing.send_soon()


def merged_into(area: TeacherArea, student: Student) -> list[Student]:
    return area.store.students.merged_into(student.id)


def find_merged(area: TeacherArea, name_or_id: str) -> Student:
    gone = (one for kept in class_list(area, archived_too=True) for one in merged_into(area, kept))
    found = [one for one in gone if one.id == name_or_id.strip().lower() or one.answers_to(name_or_id)]
    if len(found) > 1:
        raise TutorError("practice.ambiguous_name", name=name_or_id, ids=", ".join(one.id for one in found))
    if not found:
        raise TutorError("teacher.not_merged", name=name_or_id)
    return found[0]


def unmerge(area: TeacherArea, gone: Student) -> None:
    """It has its own work back."""
    with area.store.students.changing(area.clock()) as roll:
        roll.unmerge(gone.id)
    area.sharing.send_soon()


def erase(area: TeacherArea, student: Student) -> None:
    with area.store.students.changing(area.clock()) as roll:
        roll.erase(student.id)
    forget_the_erased(area)


def forget_the_erased(area: TeacherArea) -> None:
    if area.held:
        area.held.tidy()
    else:
        forget_in_backups(area.store.database, area.clock())
    area.sharing.send_soon()


def doubts(students: Sequence[Student]) -> list[Doubt]:
    """A name that is another's, or part of it: "Giulia" may be Giulia Bianchi.

    Where there is a class list, a name that came in a file is in doubt until the teacher has placed it.
    """
    active = [(one, set(alphabetical(one.name) or [one.name])) for one in students if not one.archived]
    listed, found = [(one, " ".join(sorted(words))) for one, words in active if one.listed], []
    for student, words in (pair for pair in active if not pair[0].listed):
        candidates = tuple(
            other
            for other, theirs in active
            if other != student and (words == theirs or (other.listed and (words < theirs or theirs < words)))
        )
        if candidates:
            found.append(Doubt(student, candidates))
        elif student.handed_in and listed:
            close = get_close_matches(" ".join(sorted(words)), {name for _, name in listed}, cutoff=_ALIKE)
            found.append(Doubt(student, tuple(one for name in close for one, its in listed if its == name)))
    return found


def _say(area: TeacherArea, student: Student, **said: object) -> None:
    with area.store.students.changing(area.clock()) as roll:
        roll.say(student.id, **said)
    area.sharing.send_soon()
