"""What synchronisation needs of a class folder or a server."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Protocol

from tutor.store.changes import Kind

Marks = Mapping[str, str]


@dataclass(frozen=True)
class Delivery:
    label: str  # for a message, if it turns out to be damaged
    data: bytes
    marks: Marks  # to store with it, so that it is not fetched again
    is_own: bool = False  # this computer wrote it, and has since lost track of it


class Link(Protocol):
    identity: str  # changes when the place is replaced by another at the same address
    takes_whole: bool  # whether a parcel replaces the last one about its subject, rather than adding to it

    def fetch(self, kind: Kind, subjects: Collection[str] | None, marks: Marks) -> Iterator[Delivery]:
        """What has not been fetched yet, about these subjects or about all."""

    def lacks(self, kind: Kind, subject: str) -> bool:
        """Whether what this computer once sent has gone."""

    def send(self, kind: Kind, subject: str, data: bytes) -> Marks: ...

    def erase(self, subjects: Collection[str]) -> None: ...


class Place(Protocol):
    @property
    def address(self) -> str:
        """With no password in it."""

    def connect(self, computer: str) -> AbstractContextManager[Link]:
        """Raises TutorError, at once or later, if the place cannot be used."""
