"""Work that was done on this computer without a card, on its way into a class."""

from tutor.store.forgetting import remove_sealed
from tutor.store.records import Student
from tutor.store.sealed.forwarding import ALIASES
from tutor.store.sealed.opened import Opened
from tutor.store.sealed.student import StudentClass
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sealed.transfer import copy_work
from tutor.store.store import Store
from tutor.store.sync.packing import work_of


def bring_former_work(local: Store, held: StudentClass) -> int:
    """What the first release kept here for this very student of this class. Gives the new attempts."""
    ids = [held.student_id, *held.store.students.facts(held.student_id).get(ALIASES, ())]
    former = {one.id for one in map(local.students.with_id, ids) if one}
    if not former:
        return 0
    added = sum(_copy(local, one, held, held.student_id) for one in former)
    # The class list came here too, and the class now has it.
    only_names = (
        one.id for one in local.students.all(archived_too=True) if one.listed and not has_work(local, one)
    )
    remove_sealed(local.database, [*former, *only_names], class_too=True)
    return added


def bring_former_class(local: Store, held: TeacherClass) -> None:
    """Likewise for all its students, on any computer at which its teacher signs in."""
    former = {}
    for one in local.students.all(archived_too=True):
        if theirs := held.store.students.with_id(one.id):
            _copy(local, one.id, held, theirs.id)
        if theirs or held.store.students.is_erased(one.id):
            former[one.id] = one
    if former:
        remove_sealed(local.database, former, class_too=True)


def bring_profile(local: Store, profile: Student, held: StudentClass) -> int:
    """At the student's wish. One under another name may be someone else's too, so it stays here."""
    added = _copy(local, profile.id, held, held.student_id)
    if (student := held.store.students.with_id(held.student_id)) and student.answers_to(profile.name):
        remove_sealed(local.database, [profile.id])
    return added


def has_work(store: Store, student: Student) -> bool:
    with store.database.reading() as connection:
        return bool(work_of(connection, student.id) or store.students.preferences(student.id))


def _copy(local: Store, student_id: str, held: Opened, owner: str) -> int:
    return copy_work(local.database, student_id, held.database, owner, held.clock(), unverified=True)
