"""Work that was done on this computer without a card, on its way into a class."""

from tutor.store.forgetting import remove_sealed
from tutor.store.records import Student
from tutor.store.sealed.forwarding import ALIASES
from tutor.store.sealed.notices import short, taken_in
from tutor.store.sealed.opened import Opened
from tutor.store.sealed.student import StudentClass
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sealed.transfer import copy_work
from tutor.store.store import Store
from tutor.store.sync.packing import answers_of, work_of


def bring_former_work(local: Store, held: StudentClass) -> int:
    """What was kept here for this very student before the class was made. Gives the new attempts.

    Their classmates' readable copies go too, where the class has all their answers.
    """
    aliases = held.store.students.facts(held.student_id).get(ALIASES)
    ids = [] if aliases is None else [held.student_id, *aliases]
    former = {one.id for one in map(local.students.with_id, ids) if one}
    added = sum(_copy(local, one, held, held.student_id) for one in former)
    taken = taken_in(held.vault)
    others = [
        one.id
        for one in local.students.all(archived_too=True)
        if short(one.id) in taken
        and one.id not in former
        and taken.issuperset(map(short, _answers(local, one)))
    ]
    if former or others:
        remove_sealed(local.database, former, class_too=True, nameless=others)
    return added


def bring_former_class(local: Store, held: TeacherClass) -> None:
    """Likewise for all its students, on any computer at which its teacher signs in."""
    if not (here := local.for_teacher().students.all(archived_too=True)):
        return
    taken = taken_in(held.vault)
    former = [one.id for one in here if short(one.id) in taken]
    for one in former:
        if theirs := held.store.students.with_id(one):
            _copy(local, one, held, theirs.id)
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


def _answers(store: Store, student: Student) -> list[str]:
    with store.database.reading() as connection:
        return answers_of(connection, student.id)


def _copy(local: Store, student_id: str, held: Opened, owner: str) -> int:
    return copy_work(local.database, student_id, held.database, owner, held.clock(), unverified=True)
