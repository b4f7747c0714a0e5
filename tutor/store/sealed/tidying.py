"""Makes a teacher's keys and vault agree with the facts. After a kill, each step can be taken again."""

from datetime import datetime

from sqlalchemy import Connection, delete, select

from tutor.store.database import batches
from tutor.store.facts import latest, state
from tutor.store.records import CLASS
from tutor.store.schema import facts, students
from tutor.store.sealed.keyring import KEY, Keyring
from tutor.store.sealed.keys import LOCKS, NOTICES, SecretKey, new_secret
from tutor.store.sealed.memory import opened, owners, saved_answers
from tutor.store.sealed.notices import RETIRED
from tutor.store.set_work import ERASED_TEST, TEST, TEST_QUESTIONS
from tutor.store.sync.vault import Vault, vaults_in


def issue_keys(connection: Connection, now: datetime) -> None:
    """Everyone with a name has a key, and nobody who has been erased."""
    ring = Keyring.of(connection)
    for student in connection.scalars(select(students.c.id).where(students.c.name != "")).all():
        if student not in ring.keys:
            key = SecretKey(new_secret())
            state(connection, student, {f"{KEY}{key.box}": key.secret.hex()}, now)
    of_the_erased = select(owners.c.box).join_from(owners, students, owners.c.student_id == students.c.id)
    if boxes := set(connection.scalars(of_the_erased.where(students.c.erased))) - ring.retired:
        state(connection, CLASS, {f"{RETIRED}{box}": True for box in boxes}, now)


def forget_what_is_retired(connection: Connection, vault: Vault, ring: Keyring, teachers_box: str) -> bool:
    """Old locks, retired boxes and the teacher's records of the erased. Gives whether there were any."""
    erased = select(students.c.id).where(students.c.erased)
    tests = list(latest(connection, CLASS, ERASED_TEST))
    is_erased = opened.c.subject.in_(erased) | opened.c.subject.in_(tests)
    about_them = select(opened.c.number).filter_by(box=teachers_box).where(is_erased)
    old_locks = {one.data for one in ring.old_locks}
    records = {*connection.scalars(about_them)} & vault.numbers(teachers_box)
    records.update(number for number, record in vault.records(LOCKS) if record in old_locks)
    boxes = ring.retired & vault.boxes()
    if records or boxes:
        vault.forget_copies()
    vault.forget(records)
    for box in boxes:
        vault.forget_box(box)
    connection.execute(delete(saved_answers).where(saved_answers.c.student_id.in_(erased)))
    for some in batches([prefix + one for one in tests for prefix in (TEST, TEST_QUESTIONS)]):
        connection.execute(delete(facts).filter_by(subject=CLASS).where(facts.c.name.in_(some)))
    for some in batches(ring.retired):
        connection.execute(delete(opened).where(opened.c.box.in_(some)))
    return bool(records or boxes)


def publish(vault: Vault, ring: Keyring) -> None:
    """The locks and cards that the vault lacks. A class that this one replaces then leaves the computer."""
    held = vault.boxes()
    shared = {record for box in (LOCKS, NOTICES) for _, record in vault.records(box)}
    lacking = (one for one in ring.published if one.box in (LOCKS, NOTICES) or one.box not in held)
    if new := [one for one in lacking if one.data not in shared]:
        vault.add(new)
    for other in vaults_in(vault.folder) if ring.replaced else ():
        if other.teacher in ring.replaced:
            other.destroy()
