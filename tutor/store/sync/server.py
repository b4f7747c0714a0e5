"""A PostgreSQL server, which keeps every parcel that it is sent, numbered in order."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import uuid4

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from tutor.base import server_url
from tutor.base.errors import TutorError
from tutor.store.changes import Kind
from tutor.store.sync.place import Delivery, Marks

FORMAT = 1
_LOCK = int.from_bytes(b"LTut")
_PAGE = 200
# So that a server that has vanished is given up on, and not waited for.
_PATIENCE = {
    "connect_timeout": 5,
    "tcp_user_timeout": 20_000,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
}

_metadata = sa.MetaData()
_about = sa.Table("tutor_about", _metadata, sa.Column("format", sa.Integer), sa.Column("identity", sa.Text))
_parcels = sa.Table(
    "tutor_parcels",
    _metadata,
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("subject", sa.Text, nullable=False),
    sa.Column("data", sa.LargeBinary, nullable=False),
    sa.Index("tutor_parcels_kind", "kind", "number"),
    sa.Index("tutor_parcels_subject", "subject", "number"),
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
    def connect(self, computer: str) -> Iterator["_Link"]:
        try:
            url = self.url.set(drivername="postgresql+psycopg")
            engine = sa.create_engine(url, poolclass=sa.NullPool, connect_args=_PATIENCE)
        except ImportError as problem:
            raise TutorError("sharing.no_psycopg") from problem
        try:
            with engine.connect() as connection:
                yield _Link(connection, self.address)
        except DBAPIError as problem:
            reason = str(problem.orig).strip().splitlines()[0]
            raise TutorError("sharing.server_away", address=self.address, reason=reason) from problem


class _Link:
    takes_whole = False

    def __init__(self, connection: sa.Connection, address: str) -> None:
        self._connection, self._address = connection, address
        with self._alone():
            if not sa.inspect(connection).has_table(_about.name):
                _metadata.create_all(connection)
                connection.execute(sa.insert(_about).values(format=FORMAT, identity=str(uuid4())))
            found, identity = connection.execute(sa.select(_about)).one()
        if found != FORMAT:
            raise TutorError("sharing.server_newer", address=address)
        self.identity = str(identity)

    def fetch(self, kind: Kind, subjects: Collection[str] | None, marks: Marks) -> Iterator[Delivery]:
        for subject in [None] if subjects is None else subjects:
            mark = f"{kind}/{subject or ''}"
            after = max(int(marks.get(name, 0)) for name in (mark, f"{kind}/"))
            query = (
                sa.select(_parcels.c.number, _parcels.c.data).filter_by(kind=kind).order_by(_parcels.c.number)
            )
            query = query.filter_by(subject=subject) if subject else query
            while True:
                with self._connection.begin():
                    rows = self._connection.execute(query.where(_parcels.c.number > after).limit(_PAGE)).all()
                for after, data in rows:
                    yield Delivery(f"{self._address} #{after}", data, {mark: str(after)})
                if len(rows) < _PAGE:
                    break

    def lacks(self, kind: Kind, subject: str) -> bool:
        return False

    def send(self, kind: Kind, subject: str, data: bytes) -> Marks:
        with self._alone():
            self._connection.execute(sa.insert(_parcels).values(kind=kind, subject=subject, data=data))
        return {}

    def erase(self, subjects: Collection[str]) -> None:
        with self._connection.begin():
            self._connection.execute(sa.delete(_parcels).where(_parcels.c.subject.in_(subjects)))

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """Writers take turns, or a reader could pass a number that is still to be committed."""
        with self._connection.begin():
            # The lock must not outlive a computer that is switched off while it holds it.
            self._connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '20s'")
            self._connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
            yield
