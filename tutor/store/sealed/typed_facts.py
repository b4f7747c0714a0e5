"""Facts whose values are our own dataclasses."""

from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from tutor.base.entry import adapter_for
from tutor.base.errors import TutorError
from tutor.model.class_tests import ClassTest, IssuedPaper, Offer, Seat
from tutor.store.database import Database
from tutor.store.facts import latest, state
from tutor.store.set_work import OFFER, PAPER, SEAT, TEST, TEST_QUESTIONS

T = TypeVar("T")


@dataclass(frozen=True)
class Kind(Generic[T]):
    prefix: str
    shape: type[T]

    @property
    def _adapter(self) -> TypeAdapter[T]:
        return adapter_for(cast(type, self.shape))

    def all(self, database: Database, subject: str, name: str = "") -> dict[str, T]:
        """By id, the oldest first, less those that were withdrawn."""
        with database.reading() as connection:
            said = latest(connection, subject, self.prefix + name).items()
        try:
            return {name + rest: self._adapter.validate_python(one) for rest, one in said if one}
        except ValidationError as fault:
            raise TutorError("tests.newer") from fault

    def get(self, database: Database, subject: str, name: str) -> T | None:
        return self.all(database, subject, name).get(name)

    def put(self, database: Database, subject: str, name: str, value: T | None, now: datetime) -> None:
        """Says nothing that holds already, so that a computer that is behind undoes nothing."""
        with database.writing() as connection:
            if value != self.get(database, subject, name):
                plain = value and self._adapter.dump_python(value, mode="json")
                state(connection, subject, {self.prefix + name: plain}, now)


TESTS = Kind(TEST, ClassTest)  # said of the class
QUESTIONS = Kind(TEST_QUESTIONS, str)  # of the class, or of the student whose variant they are
PAPERS, SEATS, OFFERS = Kind(PAPER, IssuedPaper), Kind(SEAT, Seat), Kind(OFFER, Offer)
