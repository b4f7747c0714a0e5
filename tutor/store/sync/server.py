"""A PostgreSQL server, which keeps the same files as a class folder, a row for each."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from tutor.base import server_url
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.store.database import batches
from tutor.store.sync.place import MAX_FILE_BYTES

FORMAT = 2  # the first release, whose format is 1, leaves a server of any other alone
_LOCK = int.from_bytes(b"LTut")
# So that a server that has vanished is given up on, and not waited for.
_PATIENCE = {
    "connect_timeout": 5,
    "tcp_user_timeout": 20_000,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
}

_metadata = sa.MetaData()
_about = sa.Table("tutor_about", _metadata, sa.Column("format", sa.Integer), sa.Column("identity", sa.Text))
_files = sa.Table(
    "tutor_sealed",
    _metadata,
    sa.Column("box", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("data", sa.LargeBinary, nullable=False),
)
_STAMP = sa.literal_column("xmin::text || ' ' || length(data)", sa.Text)  # xmin changes with the row
_parcels = sa.Table(
    "tutor_parcels",
    sa.MetaData(),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text),
    sa.Column("data", sa.LargeBinary),
)


def _fits(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.func.length(table.c.data) <= MAX_FILE_BYTES


_READ = sa.select(_files.c.data).where(
    _files.c.box == sa.bindparam("box"), _files.c.name == sa.bindparam("name"), _fits(_files)
)


@dataclass(frozen=True)
class ClassServer:
    url: sa.URL

    @classmethod
    def at(cls, text: str) -> "ClassServer":
        try:
            url = sa.make_url(server_url.escaped(text))
        except (ArgumentError, ValueError) as problem:  # not quoted, since it may hold a password
            raise TutorError("sharing.bad_url") from problem
        if url.get_backend_name() not in ("postgresql", "postgres"):
            raise TutorError("sharing.bad_url")
        return cls(url.set(drivername="postgresql"))

    @property
    def address(self) -> str:
        url = self.url.difference_update_query(["password", "sslpassword"])
        return sa.URL.create(
            url.drivername, None, None, url.host, url.port, url.database, url.query
        ).render_as_string()

    @contextmanager
    def connect(self) -> Iterator["_Link"]:
        try:
            url = self.url.set(drivername="postgresql+psycopg")
            engine = sa.create_engine(
                url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT", connect_args=_PATIENCE
            )
        except ImportError as problem:
            raise TutorError("sharing.no_psycopg") from problem
        try:
            with engine.connect() as connection:
                yield _Link(connection, self.address)
        except DBAPIError as problem:
            reason = _reason(str(problem.orig).strip().splitlines()[0])
            raise TutorError("sharing.server_away", address=self.address, reason=reason) from problem


def _reason(said: str) -> Message | str:
    """A failure to connect has no code. What else the server says is for its administrator."""
    if re.search(
        "Connection refused|timeout expired|timed out|host name|resolve host|unreachable|No route", said
    ):
        return Message("common.system.network")
    return Message("common.system.login") if "password" in said else said


class _Link:
    def __init__(self, connection: sa.Connection, address: str) -> None:
        self._connection, self.readable = connection, _Readable(connection)
        self._is_set_up = sa.inspect(connection).has_table(_files.name)
        if (_format(connection) or 0) > FORMAT:
            raise TutorError("sharing.server_newer", address=address)

    def boxes(self) -> set[str]:
        return set(self._connection.scalars(sa.select(_files.c.box).distinct())) if self._is_set_up else set()

    def files(self, box: str) -> dict[str, str]:
        query = sa.select(_files.c.name, _STAMP).where(_files.c.box == box)
        return {row[0]: row[1] for row in self._connection.execute(query)} if self._is_set_up else {}

    def read(self, box: str, name: str) -> bytes:
        return self._connection.scalar(_READ, {"box": box, "name": name}) or b""

    def add(self, box: str, data: bytes) -> tuple[str, str]:
        if not self._is_set_up:
            with _alone(self._connection):
                _metadata.create_all(self._connection)
                if _format(self._connection) is None:
                    self._connection.execute(sa.insert(_about).values(format=FORMAT, identity=""))
            self._is_set_up = True
        row = sa.insert(_files).values(box=box, name=(name := uuid4().hex), data=data)
        return name, self._connection.execute(row.returning(_STAMP)).scalar_one()

    def remove(self, box: str, name: str) -> None:
        self._connection.execute(sa.delete(_files).filter_by(box=box, name=name))

    def remove_box(self, box: str) -> None:
        self._connection.execute(sa.delete(_files).filter_by(box=box))


@dataclass(frozen=True)
class _Readable:
    connection: sa.Connection

    def exists(self) -> bool:
        return self._has_table() and self.connection.scalar(sa.select(_parcels.c.number).limit(1)) is not None

    def stop_writers(self) -> None:
        if _format(self.connection) != FORMAT:
            with _alone(self.connection):
                _metadata.create_all(self.connection)
                if not self.connection.execute(sa.update(_about).values(format=FORMAT)).rowcount:
                    self.connection.execute(sa.insert(_about).values(format=FORMAT, identity=""))

    def parcels(self) -> Iterator[tuple[str, bytes]]:
        in_order = sa.select(_parcels.c.number).order_by(_parcels.c.kind, _parcels.c.number)
        for number in self.connection.scalars(in_order).all() if self._has_table() else ():
            data = sa.select(_parcels.c.data).where(_parcels.c.number == number, _fits(_parcels))
            yield f"#{number}", self.connection.scalar(data) or b""

    def remove(self, names: list[str]) -> None:
        if self._has_table():
            for some in batches(int(name[1:]) for name in names):
                self.connection.execute(sa.delete(_parcels).where(_parcels.c.number.in_(some)))
            if not self.exists():
                _parcels.drop(self.connection)

    def _has_table(self) -> bool:
        return sa.inspect(self.connection).has_table(_parcels.name)


def _format(connection: sa.Connection) -> int | None:
    has_it = sa.inspect(connection).has_table(_about.name)
    return connection.scalar(sa.select(sa.func.max(_about.c.format))) if has_it else None


@contextmanager
def _alone(connection: sa.Connection) -> Iterator[None]:
    """Two computers must not make the tables at once. After a failure, the lock ends with the connection."""
    connection.execute(sa.select(sa.func.pg_advisory_lock(_LOCK)))
    yield
    connection.execute(sa.select(sa.func.pg_advisory_unlock(_LOCK)))
