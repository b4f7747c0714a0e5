"""Whole classes renamed or archived. Each change is said of every student and assignment, so that a computer
which knows nothing of changes follows it, and is kept as a fact of its own, to be undone."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256

from pydantic import AwareDatetime, BaseModel, ValidationError

from tutor.base.errors import TutorError
from tutor.model.classes import Move, class_key
from tutor.store.audiences import addressed, erase_work, readdress, strayed
from tutor.store.facts import latest, state
from tutor.store.records import CLASS
from tutor.store.students import Roll

_CHANGE = "class-change/"


class ClassChange(BaseModel):
    id: str
    at: AwareDatetime
    promotion: bool
    moves: list[Move]
    was_in: dict[str, str]  # the class of each student and assignment that it moved, by id
    archived: list[str]  # the students who were not archived already
    stands: bool = True  # it can still be undone

    @property
    def names(self) -> set[str]:
        return {name for move in self.moves for name in (move.before, move.after)}


def changes(roll: Roll) -> list[ClassChange]:
    """Those that can be undone, the oldest first."""
    return [one for one in _every_change(roll) if one.stands]


def make(roll: Roll, moves: Sequence[Move], now: datetime, *, promotion: bool) -> None:
    """All at once, so that 3A can become 4A while 4A becomes 5A."""
    of, earlier = {class_key(move.before): move for move in moves}, changes(roll)
    was_in = {at: name for at, name in _members(roll).items() if class_key(name) in of}
    archived = [
        one.id
        for one in roll.everyone()
        if one.id in was_in and of[class_key(one.class_name)].archives and not one.archived
    ]
    _place(roll, {at: of[class_key(name)].after for at, name in was_in.items()}, now)
    for student_id in archived:
        roll.say(student_id, archived=True)
    # Two computers that make the same change, neither knowing of the other, have one change to undo.
    same = json.dumps([[one.id for one in earlier[-1:]], sorted(of), sorted(one.after for one in moves)])
    change = ClassChange(
        id=sha256(same.encode()).hexdigest()[:32],
        at=max([now, *(one.at + timedelta(milliseconds=1) for one in earlier)]),
        promotion=promotion,
        moves=list(moves),
        was_in=was_in,
        archived=archived,
    )
    _keep(roll, change, now)


def undo(roll: Roll, change: ClassChange, now: datetime) -> None:
    """Whoever has joined one of its classes since goes back with that class."""
    back = {class_key(move.after): move.before for move in change.moves}
    touched, places = set(map(class_key, change.names)), {}
    for at, name in _members(roll).items():
        if (key := class_key(name)) not in touched:
            continue
        if at not in change.was_in and key not in back:
            raise TutorError("years.undo.in_the_way", name=name)
        places[at] = change.was_in.get(at) or back[key]
    _place(roll, places, now)
    for student_id in places.keys() & change.archived:
        roll.say(student_id, archived=False)
    _keep(roll, change.model_copy(update={"stands": False}), now)


def erase(roll: Roll, names: Sequence[str], now: datetime) -> None:
    """Their students, assignments and tests, and the way back to any time at which they were there."""
    keys, past = set(map(class_key, names)), changes(roll)
    roll.erase(*(one.id for one in roll.everyone() if class_key(one.class_name) in keys))
    theirs = [at for at, name in addressed(roll.connection).items() if class_key(name) in keys]
    erase_work(roll.connection, theirs, now)
    ends = [count for count, one in enumerate(past, 1) if keys & set(map(class_key, one.names))]
    for change in past[: max(ends, default=0)]:
        _keep(roll, change.model_copy(update={"stands": False}), now)


def follow(roll: Roll, now: datetime) -> bool:
    """For assignments that another computer set before it knew of a change. Gives whether there were any."""
    names = {name for one in _every_change(roll) for name in one.names}
    found = strayed(roll.connection, names) if names else {}
    readdress(roll.connection, found, now)
    return bool(found)


def _every_change(roll: Roll) -> list[ClassChange]:
    found = []
    for stored in latest(roll.connection, CLASS, _CHANGE).values():
        with suppress(ValidationError):  # of a later release
            found.append(ClassChange.model_validate(stored))
    return sorted(found, key=lambda one: (one.at, one.id))


def _members(roll: Roll) -> dict[str, str]:
    students = {one.id: one.class_name for one in roll.everyone() if one.class_name}
    return students | addressed(roll.connection)


def _place(roll: Roll, places: Mapping[str, str], now: datetime) -> None:
    """The students first, since an assignment notes who is in its class."""
    assignments = addressed(roll.connection)
    for student_id in places.keys() - assignments.keys():
        roll.say(student_id, class_name=places[student_id])
    readdress(roll.connection, {at: places[at] for at in assignments if at in places}, now)


def _keep(roll: Roll, change: ClassChange, now: datetime) -> None:
    state(roll.connection, CLASS, {f"{_CHANGE}{change.id}": change.model_dump(mode="json")}, now)
