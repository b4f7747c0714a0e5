"""A parcel as gzipped JSON. It is read a row at a time, so that a small file cannot fill the memory."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import ijson
from pydantic import BaseModel

from tutor.base.errors import FaultyInput, TutorError
from tutor.store.sync.parcel import FORMAT, VERSION, Parcel

MAX_BYTES = 50 * 2**20
MAX_UNPACKED_BYTES = 300 * 2**20
MOST_ROWS = 300_000
MAX_ROW_BYTES = 32 * 2**20  # an assignment may carry all of a teacher's templates
# Real work unpacks to about ten times its size, and gzip can reach a thousand.
MOST_GROWTH, _FREE_BYTES = 100, 2**20
_MOST_FIELDS = 100
_CHUNK = 2**20
_OPENING = re.compile(rb'\{"format":"%s","version":(\d{1,9}),' % FORMAT.encode())
_TABLES: dict[str, type[BaseModel]] = {
    name: get_args(field.annotation)[0]
    for name, field in Parcel.model_fields.items()
    if field.default_factory
}
_Events = Iterator[tuple[str, Any]]


def packed(parcel: Parcel) -> bytes:
    text = parcel.model_dump_json().encode()
    data = gzip.compress(text, compresslevel=3, mtime=0)
    # What is written must be readable, however much it repeats itself.
    return data if len(text) <= _most_from(data) else gzip.compress(text, compresslevel=0, mtime=0)


def unpacked(data: bytes) -> Parcel:
    """Raises FaultyInput, with a cause that the caller puts beside the file's name."""
    if len(data) > MAX_BYTES:
        raise too_large()
    if not data.startswith(b"\x1f\x8b"):
        raise FaultyInput("sharing.parcel.foreign")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
            if not (opening := _OPENING.match(file.peek(100))):
                raise FaultyInput("sharing.parcel.foreign")
            if int(opening[1]) > VERSION:
                raise FaultyInput("sharing.parcel.newer")
            _check_size(file, _most_from(data))
            return _Reader(file).parcel()
    except FaultyInput:
        raise
    except (OSError, EOFError, zlib.error, ijson.JSONError, ValueError, RecursionError, TutorError) as fault:
        raise FaultyInput("sharing.parcel.damaged") from fault


def is_parcel(path: Path) -> bool:
    try:
        with gzip.open(path) as file:
            return bool(_OPENING.match(file.read(100)))
    except (OSError, EOFError, zlib.error):
        return False


def too_large() -> FaultyInput:
    return FaultyInput(
        "sharing.parcel.too_large", megabytes=MAX_BYTES // 2**20, unpacked=MAX_UNPACKED_BYTES // 2**20
    )


def _most_from(data: bytes) -> int:
    return _FREE_BYTES + MOST_GROWTH * len(data)


def _check_size(file: gzip.GzipFile, most: int) -> None:
    """Unpacking is quick, and nothing is kept. Reaching the end checks gzip's sum too."""
    size = file.seek(MAX_UNPACKED_BYTES + 1)
    if size > MAX_UNPACKED_BYTES:
        raise too_large()
    if size > most:
        raise FaultyInput("sharing.parcel.too_many")
    file.seek(0)


@dataclass
class _Reader:
    file: gzip.GzipFile
    row_start: int = 0
    rows: int = 0

    def read(self, size: int) -> bytes:
        if self.file.tell() - self.row_start > MAX_ROW_BYTES:
            raise FaultyInput("sharing.parcel.too_many")
        return self.file.read(size)

    def parcel(self) -> Parcel:
        events: _Events = ijson.basic_parse(self, buf_size=_CHUNK, use_float=True)
        next(events)  # the opening has been checked
        fields = {}
        for name in _names(events):
            kind, value = next(events)
            fields[name] = list(self._table(name, events)) if kind == "start_array" else _plain(kind, value)
        if any(events):
            raise ValueError("more follows")
        return Parcel.model_validate(fields)

    def _table(self, name: str, events: _Events) -> Iterator[BaseModel]:
        while (kind := next(events)[0]) != "end_array":
            self.rows, self.row_start = self.rows + 1, self.file.tell()
            if self.rows > MOST_ROWS:
                raise FaultyInput("sharing.parcel.too_many")
            if kind != "start_map":
                raise ValueError("not a row")
            if name not in _TABLES:
                raise FaultyInput("sharing.parcel.newer")
            yield _TABLES[name].model_validate({field: _plain(*next(events)) for field in _names(events)})


def _names(events: _Events) -> Iterator[str]:
    """Of an object's fields. The caller takes each value before it asks for the next name."""
    for _ in range(_MOST_FIELDS):
        kind, name = next(events)
        if kind == "end_map":
            return
        yield name
    raise FaultyInput("sharing.parcel.too_many")


def _plain(kind: str, value: object) -> object:
    if kind.startswith("start_"):
        raise ValueError("nested")
    return value
