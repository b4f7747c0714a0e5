"""A class folder or a server is only a post box: it holds files in boxes, and anyone may change any."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Protocol

MAX_FILE_BYTES = 50 * 2**20


class Readable(Protocol):
    """What the first release left in a place."""

    def exists(self) -> bool: ...

    def stop_writers(self) -> None:
        """From now on the first release cannot write here."""

    def parcels(self) -> Iterator[tuple[str, bytes]]:
        """Each with its name, the facts first."""

    def remove(self, names: list[str]) -> None: ...


class Link(Protocol):
    @property
    def readable(self) -> Readable: ...

    def boxes(self) -> set[str]: ...

    def files(self, box: str) -> dict[str, str]:
        """By name, a stamp that changes when the file does."""

    def read(self, box: str, name: str) -> bytes:
        """Empty for one that has gone, cannot be read or is too large."""

    def add(self, box: str, data: bytes) -> tuple[str, str]:
        """Gives the new file's name and stamp."""

    def remove(self, box: str, name: str) -> None: ...

    def remove_box(self, box: str) -> None: ...


class Place(Protocol):
    @property
    def address(self) -> str:
        """With no password in it."""

    def connect(self) -> AbstractContextManager[Link]:
        """Raises TutorError, at once or later, if the place cannot be used. Connecting writes nothing."""
