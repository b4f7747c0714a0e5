"""Cards, passwords and recovery codes: each wraps a key."""

from collections.abc import Iterable, Mapping

from tutor.store.facts import state
from tutor.store.records import CLASS, Student
from tutor.store.sealed.keyring import CARD, PASSWORD_LOCK, RECOVERY_LOCK, as_text
from tutor.store.sealed.keys import CARD_SIGNS, LOCKS, RECOVERY_SIGNS, key_of_code, new_code, wrapped
from tutor.store.sealed.notices import RETIRED
from tutor.store.sealed.student import Pass
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sync.vault import Record


def cards_of(held: TeacherClass, students: Iterable[Student]) -> dict[str, tuple[str, Record]]:
    """For each student's id, the code and what it unwraps. Whoever has no card is given one."""
    ring, found = held.keyring(), {}
    for student in students:
        if student.id in ring.cards:
            found[student.id] = ring.cards[student.id][-1]
            continue
        code, secret = new_code(CARD_SIGNS), ring.keys[student.id][-1].secret
        said = Pass(student=student.id, name=student.name, key=secret.hex(), teacher=held.key.public.hex())
        record = Record((key := key_of_code(code)).box, key.seal(said.model_dump_json().encode()))
        with held.database.writing() as connection:
            state(
                connection,
                student.id,
                {f"{CARD}{record.box}": {"code": code, **as_text(record)}},
                held.clock(),
            )
        found[student.id] = code, record
        held.tick()
    held.tidy()
    return found


def retire_card(held: TeacherClass, student_id: str) -> None:
    """The student gets a new key, and their history is sealed under it."""
    ring = held.keyring()
    cards = (record.box for _, record in ring.cards.get(student_id, ()))
    boxes = [*(key.box for key in ring.keys[student_id]), *cards]
    held.store.students.say_of_class({f"{RETIRED}{box}": True for box in boxes}, held.clock())
    held.tidy()


def set_password(held: TeacherClass, password: str, along: Mapping[str, object] | None = None) -> str:
    """Gives the new recovery code. The old password and code stop working. `along` is said with it."""
    key = key_of_code(code := new_code(RECOVERY_SIGNS))
    locks = {
        PASSWORD_LOCK: Record(LOCKS, wrapped(held.key.secret, password)),
        RECOVERY_LOCK: Record(key.box, key.seal(held.key.secret)),
    }
    with held.database.writing() as connection:
        # Before the facts: a class that has ended another must be one that can be opened.
        held.vault.add(list(locks.values()))
        state(
            connection,
            CLASS,
            {name: as_text(one) for name, one in locks.items()} | dict(along or {}),
            held.clock(),
        )
    held.tidy()
    return code
