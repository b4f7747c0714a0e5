"""Readable work on its way into a class: this computer's, and what the first release left in a place."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from sqlalchemy import func, select

from tutor.base.errors import FaultyInput
from tutor.store.database import Database
from tutor.store.identities import ERASED, MERGE
from tutor.store.records import CLASS, PASSWORD
from tutor.store.schema import attempts, facts, plays, students
from tutor.store.sealed.forwarding import ALIASES, EXPERIMENT, MODEL_SWITCH
from tutor.store.sealed.links import Links
from tutor.store.sealed.memory import MemoryDatabase
from tutor.store.sealed.notices import TAKEN, short
from tutor.store.sealed.teacher import TeacherClass
from tutor.store.sealed.transfer import copy_facts, copy_work
from tutor.store.set_work import ASSIGNMENT
from tutor.store.store import Store
from tutor.store.sync.hand_in import holds_all, stand_in_for
from tutor.store.sync.packing import answers_of, check_questions, unpack
from tutor.store.sync.page_work import PAGE_RUN
from tutor.store.sync.parcel_file import unpacked
from tutor.store.sync.place import Readable
from tutor.store.sync.vault import digest_of

_OF_A_STUDENT = (
    *("name", "surname", "class_name", "listed", "handed_in", "archived"),
    *("experiment", "participation", "questionnaire"),
)
_OF_THE_CLASS = (MERGE, ERASED, ASSIGNMENT, EXPERIMENT, MODEL_SWITCH, PAGE_RUN)
_IDS_TO_A_FACT = 100_000
_CURRENT = select(students.c.id).where(~students.c.erased, students.c.merged_into.is_(None))


class Gathered:
    """All of it in one database in memory, so that it can be counted before anything is changed."""

    def __init__(self, folder: Path, now: datetime) -> None:
        self.store, self._now = Store.on(MemoryDatabase(folder), folder), now
        self.local_ids: list[str] = []
        self.has_local = False
        self.damaged: set[str] = set()
        self._seen: set[bytes] = set()
        self._links: Links | None = None

    def add_local(self, local: Database) -> None:
        """A profile that its owner keeps from the teacher stays on this computer. Before any place."""
        with local.reading() as connection:
            self.local_ids = list(connection.scalars(_CURRENT.where(~students.c.private)))
        database, self.has_local = self.store.database, True
        wanted = {CLASS, *self.local_ids}
        copy_facts(
            local,
            database,
            wanted,
            lambda name: name in _OF_A_STUDENT or name.startswith(_OF_THE_CLASS),
            self._now,
        )
        for one in self.local_ids:
            copy_work(local, one, database, one, self._now, unverified=True)
        with database.reading() as connection:
            self._links = Links(connection, self.local_ids)

    def add_place(self, readable: Readable, tick: Callable[[], None]) -> list[str]:
        """Gives the names of the parcels that are now in it."""
        names = []
        for name, data in readable.parcels():
            tick()
            try:
                if (digest := digest_of(data)) not in self._seen:
                    check_questions(parcel := unpacked(data))
                    if self._links:
                        parcel.facts = list(filter(self._links.allows, parcel.facts))
                    with self.store.database.writing() as connection:
                        unpack(connection, parcel, parcel.questions, self._now)
                    self._seen.add(digest)
                names.append(name)
            except FaultyInput:
                self.damaged.add(name)
        return names

    def password_hashes(self) -> list[str]:
        """Of the password and the recovery code that a place's class had."""
        return list(self.store.students.facts(CLASS).get(PASSWORD) or ())

    def has_had(self, hashes: list[str]) -> bool:
        """Whether they were ever the class's, whatever has been written over them since."""
        with self.store.database.reading() as connection:
            stated = connection.scalars(select(facts.c.value).filter_by(subject=CLASS, name=PASSWORD))
            return hashes in map(json.loads, stated)

    def spared(self) -> list[str]:
        """The names of those whom the place says to erase or merge, and who are kept as they are."""
        ids = self._links.spared if self._links else ()
        return sorted(one.name for one in map(self.store.students.with_id, ids) if one)

    def attempts(self) -> int:
        with self.store.database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(attempts)) or 0

    def seal_into(self, held: TeacherClass, *, trusted: bool) -> None:
        """Unless it is `trusted`, it only adds work and new names: anyone may have put it in the place."""
        source, target, now = self.store.database, held.database, self._now
        with source.reading() as connection:
            everyone = connection.scalars(_CURRENT).all()
            aliases = connection.execute(select(students.c.merged_into, students.c.id)).all()
        with target.reading() as connection:
            known = set(connection.scalars(select(students.c.id)))
            runs = set(connection.scalars(select(students.c.id).where(students.c.experiment.is_not(None))))
        new = [one for one in everyone if trusted or one not in known]
        with target.writing():
            if trusted:
                copy_facts(source, target, {CLASS}, lambda name: name.startswith(_OF_THE_CLASS), now)
            copy_facts(source, target, set(new), _OF_A_STUDENT.__contains__, now)
            with held.store.students.changing(now) as roll:
                for student in (one for one in roll.everyone() if one.id in new):
                    if not trusted:
                        roll.say(student.id, listed=False, handed_in=True)
                    elif not (student.listed or student.handed_in):
                        roll.say(student.id, listed=True)
                    if trusted:
                        roll.say(
                            student.id, **{ALIASES: [one for kept, one in aliases if kept == student.id]}
                        )
        for one in everyone:
            if one in new or one in runs:
                copy_work(source, one, target, one, now, unverified=True)
            else:
                self._hand_in(one, held)
            held.tick()
        if trusted:  # by this, other computers know which of their readable copies may go
            with source.reading() as connection:
                ids = [
                    short(one)
                    for table in (students, attempts, plays)
                    for one in connection.scalars(select(table.c.id))
                ]
            for start in range(0, len(ids), _IDS_TO_A_FACT):
                listed = " ".join(ids[start : start + _IDS_TO_A_FACT])
                held.store.students.say_of_class({f"{TAKEN}{uuid4().hex}": listed}, now)

    def _hand_in(self, student_id: str, held: TeacherClass) -> None:
        """Stray work that claims someone of the class is filed as a plain hand-in would be."""
        with self.store.database.reading() as connection:
            answers = answers_of(connection, student_id)
        claimed = held.store.students.with_id(student_id)
        # FaultyInput: its stand-in has been erased.
        with suppress(FaultyInput), held.store.students.changing(self._now) as roll:
            if claimed and claimed.name and not holds_all(roll.connection, student_id, answers):
                owner = stand_in_for(roll.connection, student_id, in_a_class=True)
                copy_work(self.store.database, student_id, held.database, owner, self._now, unverified=True)
                if owner != student_id:
                    roll.say(owner, name=claimed.name, class_name=claimed.class_name, handed_in=True)
