"""For a password that was seen: the same class under a new key, with a new key for every student."""

from uuid import uuid4

from sqlalchemy import select

from tutor.store.records import CLASS
from tutor.store.schema import students
from tutor.store.sealed.keyring import REPLACES, SECRETS, as_text
from tutor.store.sealed.keys import LOCKS, NOTICES, ClassKey, NoticeKey, new_secret
from tutor.store.sealed.letters import Letter, written
from tutor.store.sealed.notices import ENDED, RETIRED
from tutor.store.sealed.resealing import seal_anew
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sealed.transfer import copy_facts, copy_work
from tutor.store.sync.parcel import Fact
from tutor.store.sync.vault import Record, Vault


def successor_of(old: TeacherClass) -> TeacherClass:
    """It has no password yet. Until it has, the old class is untouched, so a kill loses nothing."""
    key, now, ring = ClassKey(new_secret()), old.clock(), old.keyring()
    new = TeacherClass(Vault(old.vault.folder, key.public), old.clock, key)
    with old.database.reading() as connection:
        everyone = connection.scalars(select(students.c.id).where(~students.c.erased)).all()
    copy_facts(old.database, new.database, {CLASS, *everyone}, lambda name: not name.startswith(SECRETS), now)
    new_keys = new.keyring().keys
    for student_id in everyone:
        for one in ring.keys.get(student_id, ()):
            seal_anew(old.vault, one, new.vault, new_keys[student_id][-1], key, old.vault.last_number())
        if student_id not in ring.keys:  # a participant
            copy_work(old.database, student_id, new.database, student_id, now, unverified=False)
    new.refresh()
    return new


def ending_of(old: TeacherClass) -> dict[str, object]:
    """The fact by which a successor removes the old class from every place and every computer."""
    ring, now = old.keyring(), old.clock()
    boxes = sorted({*old.keys(), *old.vault.boxes(), *ring.retired} - {LOCKS, NOTICES})
    names = [ENDED, *(f"{RETIRED}{box}" for box in boxes)]
    said = [Fact(id=str(uuid4()), subject="class", name=name, value="true", at=now) for name in names]
    notice = NoticeKey(old.key.public).seal(
        written(Letter(facts=said, stream="", count=1), (), old.signer, NOTICES)
    )
    value = {
        "notice": as_text(Record(NOTICES, notice)),
        "locks": [as_text(one) for one in (*ring.locks.values(), *ring.old_locks)],
        "boxes": boxes,
    }
    return {f"{REPLACES}{old.key.public.hex()}": value}
