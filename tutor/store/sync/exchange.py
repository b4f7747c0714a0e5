"""Brings the local database and a class's places up to date with each other."""

import platform
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import get_args
from uuid import NAMESPACE_OID, uuid4, uuid5

from filelock import FileLock
from sqlalchemy import Connection, delete, func, select
from sqlalchemy.dialects.sqlite import insert

from tutor.base.errors import FaultyInput, TutorError
from tutor.store.changes import HERE, Kind
from tutor.store.database import Database
from tutor.store.failures import explained
from tutor.store.matching import merge_the_obvious
from tutor.store.records import CLASS, PASSWORD
from tutor.store.schema import changes, facts, marks, students
from tutor.store.students import Roll
from tutor.store.sync.packing import check_questions, pack, unpack
from tutor.store.sync.parcel import Parcel
from tutor.store.sync.parcel_file import packed, unpacked
from tutor.store.sync.place import Delivery, Link, Marks, Place

_BATCH_BYTES = 2**20  # of parcels to a transaction: an answer must not wait long for its turn to be stored


def synchronise(
    database: Database,
    places: Sequence[Place],
    wanted: Collection[str] | None,
    now: datetime,
    progress: Callable[[int], None] = lambda _: None,
) -> list[TutorError]:
    """Sends everything, and fetches the facts and the work of the `wanted` students, or of all.

    Gives what went wrong. Nothing is lost by it: what was not sent is sent next time.
    """
    problems: list[TutorError] = []
    # Of two processes on one database, the slower must not put an older file over a newer one.
    with explained(database.path), FileLock(database.path.with_name("sync.lock")):
        computer = _computer(database)
        for place in places:
            try:
                with place.connect(computer) as link:
                    others = [one.address for one in places]
                    _Round(database, link, place.address, others, now, progress, problems).run(wanted)
            except TutorError as problem:
                problems.append(problem)
    return problems


def _computer(database: Database) -> str:
    """The machine's name and the folder count too, since lab computers are often copies of one disk."""
    with database.reading() as connection:
        token = connection.scalar(select(marks.c.value).filter_by(place=HERE, name="token"))
    if token is None:
        with database.writing() as connection:
            _store(connection, HERE, {"token": (token := str(uuid4()))})
    return uuid5(NAMESPACE_OID, f"{token} {platform.node()} {database.path.absolute()!r}").hex[:16]


def _store(connection: Connection, place: str, values: Marks) -> None:
    for name, value in values.items():
        connection.execute(
            insert(marks).prefix_with("OR REPLACE").values(place=place, name=name, value=value)
        )


@dataclass
class _Round:
    database: Database
    link: Link
    address: str
    addresses: Sequence[str]  # of all the places in use
    now: datetime
    progress: Callable[[int], None]
    problems: list[TutorError]
    marks: dict[str, str] = field(default_factory=dict)
    fetched: int = 0

    def run(self, wanted: Collection[str] | None) -> None:
        with self.database.reading() as connection:
            rows = connection.execute(select(marks.c.name, marks.c.value).filter_by(place=self.address))
            self.marks = {row.name: row.value for row in rows}
        if self.marks.get("identity", self.link.identity) != self.link.identity:
            with self.database.writing() as connection:
                connection.execute(delete(marks).filter_by(place=self.address))
            self.marks = {}
        if self._fetch("facts", None) or "identity" not in self.marks:
            with self.database.writing() as connection:
                if "identity" not in self.marks:
                    self._take_the_class_password(connection)
                merge_the_obvious(Roll(connection, self.now))
                self._mark(connection, {"identity": self.link.identity})
        self._erase()
        self._fetch("work", self._with_aliases(wanted))
        self._send()

    def _mark(self, connection: Connection, values: Marks) -> None:
        _store(connection, self.address, values)
        self.marks.update(values)

    def _fetch(self, kind: Kind, subjects: Collection[str] | None) -> bool:
        before = self.fetched
        for batch in self._batches(self.link.fetch(kind, subjects, dict(self.marks))):
            with self.database.writing() as connection:
                for delivery, parcel in batch:
                    unpack(connection, parcel, HERE if delivery.is_own else self.address, self.now)
                    self._mark(connection, delivery.marks)
            self.fetched += len(batch)
            self.progress(self.fetched)
        return self.fetched > before

    def _batches(self, deliveries: Iterator[Delivery]) -> Iterator[list[tuple[Delivery, Parcel]]]:
        batch: list[tuple[Delivery, Parcel]] = []
        size = 0
        for delivery in deliveries:
            try:
                check_questions(parcel := unpacked(delivery.data))
            except FaultyInput as fault:
                self.problems.append(TutorError("sharing.passed_over", name=delivery.label, fault=fault))
                if delivery.is_own:  # so that it is written again
                    self.marks["sent"] = "0"
                continue
            batch.append((delivery, parcel))
            if (size := size + len(delivery.data)) > _BATCH_BYTES:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def _take_the_class_password(self, connection: Connection) -> None:
        """One that was set here before joining must not replace the class's, however recent it is."""
        passwords = select(facts.c.id).filter_by(subject=CLASS, name=PASSWORD)
        of_the_class = connection.scalars(
            select(changes.c.item).filter_by(source=self.address).where(changes.c.item.in_(passwords))
        ).all()
        if of_the_class:
            others = connection.scalars(passwords.where(facts.c.id.not_in(of_the_class))).all()
            connection.execute(delete(facts).where(facts.c.id.in_(others)))
            connection.execute(delete(changes).where(changes.c.item.in_(others)))

    def _erase(self) -> None:
        with self.database.reading() as connection:
            erased = set(connection.scalars(select(students.c.id).where(students.c.erased)))
        if erased:  # every time, since a computer that was away may have written in the meantime
            self.link.erase(erased)

    def _with_aliases(self, wanted: Collection[str] | None) -> Collection[str] | None:
        if not wanted:
            return wanted
        one = func.coalesce(students.c.merged_into, students.c.id)
        with self.database.reading() as connection:
            current = connection.scalars(select(one).where(students.c.id.in_(wanted))).all()
            return set(connection.scalars(select(students.c.id).where(one.in_(current))))

    def _send(self) -> None:
        """What came from a place that is no longer in use is passed on, so that a class can move."""
        sent = int(self.marks.get("sent", 0))
        with self.database.reading() as connection:
            known = connection.scalars(select(marks.c.place).distinct())
            ours = changes.c.source.in_({HERE, *known} - set(self.addresses))
            last = connection.scalar(select(func.max(changes.c.number))) or 0
            latest = select(changes.c.kind, changes.c.subject, func.max(changes.c.number)).where(ours)
            subjects = connection.execute(latest.group_by(changes.c.kind, changes.c.subject)).all()
        done: dict[str, str] = {}
        for kind, subject, number in sorted(subjects, key=lambda row: get_args(Kind).index(row.kind)):
            if number > sent or self.link.lacks(kind, subject):
                items = select(changes.c.item).filter_by(kind=kind, subject=subject).where(ours)
                with self.database.reading() as connection:
                    ids = connection.scalars(
                        items if self.link.takes_whole else items.where(changes.c.number > sent)
                    ).all()
                    parcel = (
                        pack(connection, fact_ids=ids) if kind == "facts" else pack(connection, work_ids=ids)
                    )
                done.update(self.link.send(kind, subject, packed(parcel)))
        if done or last != sent:
            with self.database.writing() as connection:
                self._mark(connection, {**done, "sent": str(last)})
