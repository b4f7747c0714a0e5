"""A computer's own copy of one class. It holds only sealed records, so it needs no key to be sent on."""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from tutor.base import atomic
from tutor.base.errors import TutorError, is_damage
from tutor.base.own_files import CLASSES, make_data_folder
from tutor.base.privacy import make_private_folder, private_mode
from tutor.store.database import Database, batches
from tutor.store.failures import StoreError, explained
from tutor.store.sync.filling import fill

FORMAT = 1
_PAGE = 2000

_metadata = sa.MetaData()
_records = sa.Table(
    "records",
    _metadata,
    sa.Column("number", sa.Integer, primary_key=True),  # in the order of their coming
    sa.Column("box", sa.Text, nullable=False),
    sa.Column("digest", sa.LargeBinary, nullable=False),
    sa.Column("signed", sa.Boolean, nullable=False),  # by the teacher
    sa.Column("own", sa.Boolean, nullable=False),  # made on this computer
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.UniqueConstraint("box", "digest"),
    sa.Index("in_order", "box", "signed", "number", "own"),
    sqlite_autoincrement=True,
)
_unsent = sa.Table(
    "unsent",
    _metadata,
    sa.Column("number", sa.ForeignKey(_records.c.number, ondelete="CASCADE"), primary_key=True),
)
# What each file of a place held when it was last read or written.
_files = sa.Table(
    "files",
    _metadata,
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("box", "place", "name")),
    *(sa.Column(name, sa.Text, nullable=False) for name in ("stamp", "numbers")),
    sqlite_with_rowid=False,
)
_about = sa.Table(
    "about", _metadata, sa.Column("name", sa.Text, primary_key=True), sa.Column("value", sa.Text)
)


class Record(NamedTuple):
    box: str
    data: bytes
    signed: bool = False


class File(NamedTuple):
    name: str
    stamp: str
    numbers: Sequence[int]  # of the records in it that belong to this class


def digest_of(data: bytes) -> bytes:
    return blake2b(data, digest_size=16).digest()


def _place(address: str) -> str:
    """To Windows a folder is the same in any letter case."""
    return f"place {os.path.normcase(address)}"


class _Damaged(TutorError):
    pass


class _File(Database):
    """Once found damaged, it is set aside the next time that it is opened."""

    @property
    def flag(self) -> Path:
        return self.path.with_suffix(".unsound")

    @contextmanager
    def _transaction(self, *opening: str) -> Iterator[sa.Connection]:
        try:
            with super()._transaction(*opening) as connection:
                yield connection
        except StoreError as problem:
            if not is_damage(problem):
                raise
            with suppress(OSError):
                self.flag.touch()
            raise _Damaged("classes.copy_damaged", path=self.path) from problem


class Vault:
    def __init__(self, folder: Path, teacher: bytes) -> None:
        """`teacher` is the public key that checks the teacher's signature, and so names the class."""
        self.teacher, self.folder = teacher, folder
        self.path = folder / CLASSES / f"{teacher.hex()}.db"
        self._database = _File(self.path)
        with suppress(_Damaged):
            self._prepare()
        if (flag := self._database.flag).exists():  # all that had been sent comes back from the place
            with explained(self.path):
                atomic.move(self.path, self.path.with_suffix(f".{uuid4().hex[:8]}.damaged"))
                atomic.remove(flag)
            self._prepare()

    def _prepare(self) -> None:
        with explained(self.path):
            if not self.path.exists():
                make_data_folder(self.folder)
                make_private_folder(self.path.parent)
                self.path.touch(private_mode(self.folder))
        with self._database.reading() as connection:
            found = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            connection.exec_driver_sql("SELECT count(*) FROM sqlite_master")
        if found > FORMAT:
            raise StoreError("store.newer", self.path)
        if not found:
            with self._database.writing() as connection:
                _metadata.create_all(connection)
                connection.execute(
                    insert(_about).on_conflict_do_nothing(), {"name": "id", "value": uuid4().hex}
                )
                connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT}")

    def noted(self, name: str) -> str | None:
        with self._database.reading() as connection:
            value: str | None = connection.scalar(sa.select(_about.c.value).filter_by(name=name))
            return value

    def note(self, name: str, value: str) -> None:
        if self.noted(name) != value:
            with self._database.writing() as connection:
                connection.execute(sa.insert(_about).prefix_with("OR REPLACE").values(name=name, value=value))

    def belongs_at(self, address: str) -> bool:
        return self.noted(_place(address)) is not None

    @property
    def has_place(self) -> bool:
        with self._database.reading() as connection:
            return (
                connection.scalar(sa.select(_about.c.name).where(_about.c.name.startswith("place ")))
                is not None
            )

    def settle_at(self, addresses: Iterable[str]) -> None:
        for address in addresses:
            self.note(_place(address), "")

    def add(self, records: Sequence[Record], *, own: bool = True) -> list[int]:
        """When it returns they are on the disk. Gives their numbers."""
        with self._database.writing() as connection:
            last = _last(connection)
            numbers = _add(connection, records, own=own)
            if own and (new := {one for one in numbers if one > last}):
                connection.execute(sa.insert(_unsent), [{"number": one} for one in new])
            return numbers

    def add_files(self, place: str, box: str, files: Sequence[tuple[str, str, list[Record]]]) -> list[File]:
        """Each with its name, its stamp and the records that were accepted from it."""
        with self._database.writing() as connection:
            numbers = iter(_add(connection, [one for *_, records in files for one in records], own=False))
            noted = [File(name, stamp, [next(numbers) for _ in records]) for name, stamp, records in files]
            _note_files(connection, place, box, noted)
            return noted

    def note_sent(self, place: str, box: str, file: File) -> None:
        with self._database.writing() as connection:
            _note_files(connection, place, box, [file])
            for some in batches(file.numbers):
                connection.execute(sa.delete(_unsent).where(_unsent.c.number.in_(some)))

    def files(self, place: str, box: str) -> dict[str, File]:
        query = sa.select(*_files.c["name", "stamp", "numbers"]).filter_by(box=box, place=place)
        with self._database.reading() as connection:
            rows = connection.execute(query).all()
        return {name: File(name, stamp, [*map(int, numbers.split())]) for name, stamp, numbers in rows}

    def forget_files(self, place: str, box: str, names: Collection[str]) -> None:
        for some in batches(names):
            with self._database.writing() as connection:
                gone = sa.delete(_files).filter_by(box=box, place=place).where(_files.c.name.in_(some))
                connection.execute(gone)

    def boxes(self, *, own: bool = False) -> set[str]:
        query = sa.select(_records.c.box).distinct()
        with self._database.reading() as connection:
            return set(connection.scalars(query.where(_records.c.own) if own else query))

    def unsent(self) -> dict[str, int]:
        """For each box, how many records have reached no place."""
        query = sa.select(_records.c.box, sa.func.count()).where(_records.c.number.in_(sa.select(_unsent)))
        with self._database.reading() as connection:
            return {row[0]: row[1] for row in connection.execute(query.group_by(_records.c.box))}

    def numbers(self, box: str, *, own: bool = False) -> set[int]:
        query = sa.select(sa.func.json_group_array(_records.c.number)).where(_records.c.box == box)
        with self._database.reading() as connection:
            return set(
                json.loads(connection.execute(query.where(_records.c.own) if own else query).scalar_one())
            )

    def size_of(self, box: str) -> int:
        query = sa.select(sa.func.total(sa.func.length(_records.c.data))).where(_records.c.box == box)
        with self._database.reading() as connection:
            return int(connection.scalar(query) or 0)

    def last_number(self) -> int:
        with self._database.reading() as connection:
            return _last(connection)

    def records(self, box: str, *, signed: bool | None = None, after: int = 0) -> Iterator[tuple[int, bytes]]:
        """With their numbers, in order."""
        query = sa.select(_records.c.number, _records.c.data).filter_by(box=box)
        query = query if signed is None else query.filter_by(signed=signed)
        query = query.order_by(_records.c.number).limit(_PAGE)
        while True:
            with self._database.reading() as connection:
                rows = connection.execute(query.where(_records.c.number > after)).all()
            yield from ((number, data) for number, data in rows)
            if len(rows) < _PAGE:
                return
            after = rows[-1].number

    def numbered(self, numbers: Iterable[int]) -> Iterator[tuple[int, Record]]:
        query = sa.select(*_records.c["number", "box", "data", "signed"]).order_by(_records.c.number)
        for some in batches(sorted(numbers)):
            with self._database.reading() as connection:
                rows = connection.execute(query.where(_records.c.number.in_(some))).all()
            yield from ((number, Record(*record)) for number, *record in rows)

    def forget(self, numbers: Iterable[int]) -> None:
        """The files that hold them are removed from each place at the next exchange."""
        for some in batches(numbers):
            with self._database.writing() as connection:
                connection.execute(sa.delete(_records).where(_records.c.number.in_(some)))

    def forget_box(self, box: str) -> None:
        with self._database.writing() as connection:
            for table in (_records, _files):
                connection.execute(sa.delete(table).filter_by(box=box))

    def forget_copies(self) -> None:
        """The cache, and any damaged file, which may hold what has since been erased."""
        with explained(self.path):
            for path in self.path.parent.glob(f"{self.path.stem}.*"):
                if path.suffix in (".cache", ".damaged"):
                    atomic.remove(path)

    def destroy(self) -> None:
        self.forget_copies()
        with explained(self.path):
            atomic.remove(self.path)


def vaults_in(folder: Path) -> list[Vault]:
    """One that cannot be opened does not keep another class out."""
    found = []
    for path in sorted((folder / CLASSES).glob(f"{'[0-9a-f]' * 64}.db")):
        with suppress(TutorError):
            found.append(Vault(folder, bytes.fromhex(path.stem)))
    return found


def _last(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.max(_records.c.number))) or 0


def _add(connection: sa.Connection, records: Sequence[Record], *, own: bool) -> list[int]:
    rows = [{**one._asdict(), "digest": digest_of(one.data), "own": own} for one in records]
    fill(connection, _records, rows)
    numbers: dict[tuple[object, object], int] = {}
    for box in {one.box for one in records}:
        query = sa.select(_records.c.digest, _records.c.number).filter_by(box=box)
        for some in batches(row["digest"] for row in rows if row["box"] == box):
            found = connection.execute(query.where(_records.c.digest.in_(some)))
            numbers |= {(box, digest): number for digest, number in found}
    return [numbers[row["box"], row["digest"]] for row in rows]


def _note_files(connection: sa.Connection, place: str, box: str, files: Sequence[File]) -> None:
    rows = [
        {"box": box, "place": place, "name": name, "stamp": stamp, "numbers": " ".join(map(str, numbers))}
        for name, stamp, numbers in files
    ]
    connection.execute(sa.insert(_files).prefix_with("OR REPLACE"), rows)
