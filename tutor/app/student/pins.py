"""Checks a PIN, more and more slowly while it is being guessed at."""

import math
from datetime import datetime

from tutor.app.hashing import is_right
from tutor.base.errors import TutorError
from tutor.store.notes import note, noted
from tutor.store.records import Student
from tutor.store.store import Store

FREE_TRIES = 3
_FIRST_WAIT, _LONGEST_WAIT = 15, 3600  # seconds; it doubles with each wrong PIN


def check_pin(store: Store, student: Student, pin: str, now: datetime) -> None:
    """The try is counted before it is judged, so that stopping the program does not undo it."""
    stored, name = store.students.facts(student.id)["pin"], f"wrong PINs {student.id}"
    count, last, of_pin = (noted(store.database, name) or "0 0 -").split()
    wrong = int(count) if of_pin == stored[-8:] else 0
    if wrong >= FREE_TRIES:
        wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(wrong - FREE_TRIES, 20))
        # The distance, so that a clock that is put right does not lock anyone out for years.
        if (left := wait - abs(now.timestamp() - float(last))) > 0:
            raise TutorError("practice.pin_wait", count=math.ceil(left))
    note(store.database, name, f"{wrong + 1} {now.timestamp()} {stored[-8:]}")
    if not is_right(pin, stored):
        raise TutorError("practice.wrong_pin_private" if student.private else "practice.wrong_pin")
    note(store.database, name, "0 0 -")
