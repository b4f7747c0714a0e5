"""What the files of records and of responses have in common: one JSON object a line, each with a qid."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeVar

from tutor.base.allowance import Allowance
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.textfile import lines_in
from tutor.logic.problem_file import read_record

MAX_FILE_BYTES = 200 * 2**20
MAX_MEGABYTES_KEPT = 300
MAX_LINES = 100_000
MAX_LINE_LENGTH = 8_000_000  # any reply that the client accepts fits
MAX_NAME_LENGTH = 200

_Item = TypeVar("_Item")


def items_in(
    data: bytes, path: Path, read: Callable[[Mapping[str, object]], _Item], faults: list[FaultyInput]
) -> Iterator[_Item]:
    """A faulty line is added to `faults`, and the rest are still read."""
    allowance = Allowance(path, MAX_MEGABYTES_KEPT)
    for number, written in enumerate(lines_in(data, str(path), MAX_LINE_LENGTH), 1):
        if number > MAX_LINES:
            raise TutorError("common.too_many_lines", path=path, limit=MAX_LINES)
        line = written.rstrip("\r\n").lstrip("\ufeff")  # files that were joined keep their byte-order marks
        try:
            if line.strip():
                yield allowance.kept(read(_object(line)))
        except FaultyInput as fault:
            faults.append(FaultyInput("logic.at_line", file=path, line=number, fault=fault.detached()))


def qid_of(fields: Mapping[str, object]) -> str | int:
    qid = name_in(fields, "qid")
    if qid is None:
        raise FaultyInput("bench.missing_field", field="qid")
    return qid


def name_in(fields: Mapping[str, object], field: str) -> str | int | None:
    """Short and printable, since it is shown in progress and in tables."""
    name = fields.get(field)
    if name is None or name == "":
        return None
    if isinstance(name, float) and name.is_integer():  # as a spreadsheet or pandas writes it
        name = int(name)
    if isinstance(name, str | int) and len(str(name)) <= MAX_NAME_LENGTH and str(name).isprintable():
        return name
    raise FaultyInput("bench.not_a_name", field=field, limit=MAX_NAME_LENGTH)


def _object(line: str) -> dict[str, object]:
    try:
        return read_record(line, MAX_LINE_LENGTH)
    except FaultyInput as fault:
        if fault.key in ("logic.not_json", "logic.not_an_object"):  # their examples are of other files
            raise FaultyInput("bench.not_an_object") from None
        raise
