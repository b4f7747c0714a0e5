"""The file of a model's responses. It grows a line at a time, so a run can go on where it stopped."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from tutor.base.atomic import write_whole
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.system_errors import system_reason
from tutor.base.textfile import lines_in, read_bytes
from tutor.games.benchmark.lines import MAX_FILE_BYTES, MAX_LINE_LENGTH, items_in, qid_of

_LINE_START = b'{"qid"'


@dataclass(frozen=True)
class Response:
    """A file from another tool may have only the first two fields."""

    qid: str | int
    response: str | None
    model: object = None
    shots: object = None
    prompt_digest: object = None
    ending: object = None

    @property
    def is_an_answer(self) -> bool:
        """Otherwise it shows a fault of the service, and says nothing of the model."""
        return bool(self.response and self.response.strip()) and self.ending != "error"


def read_responses(path: Path, faults: list[FaultyInput]) -> list[Response]:
    return list(items_in(read_bytes(path, MAX_FILE_BYTES), path, _response, faults))


class ResponseLog:
    """Nothing is changed on disk until `prepare`, so a file that is refused stays as it was."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._explained():
            if path.exists() and not path.is_file():
                raise TutorError("bench.not_a_file", path=path)
            on_disk = read_bytes(path, MAX_FILE_BYTES) if path.exists() else b""
        self._whole = _without_torn_line(on_disk)
        self._torn = self._whole is not on_disk
        del on_disk
        faults: list[FaultyInput] = []
        self.earlier = list(items_in(self._whole, path, _response, faults))
        if faults:
            raise TutorError("bench.cannot_resume", fault=faults[0])

    def prepare(self) -> None:
        """Leaves whole lines in UTF-8, and shows that the file can be written before any model is asked."""
        data = bytearray()
        for line in lines_in(self._whole, str(self._path), MAX_LINE_LENGTH):
            data += line.encode()
        data += b"\n" if data and not data.endswith(b"\n") else b""
        with self._explained():
            self._path.open("ab").close()
            changed, self._whole = self._torn or data != self._whole, b""
            if changed:
                write_whole(self._path, bytes(data))

    def add(self, response: Response) -> None:
        with self._explained(), self._path.open("ab") as file:
            file.write(json.dumps(asdict(response), ensure_ascii=False).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as problem:
            raise TutorError(
                "common.file_unwritable", path=self._path, reason=system_reason(problem)
            ) from problem


def _response(fields: Mapping[str, object]) -> Response:
    qid, text = qid_of(fields), fields.get("response")
    if "response" not in fields:
        raise FaultyInput("bench.missing_field", field="response")
    if not (text is None or isinstance(text, str)):
        raise FaultyInput("bench.response_not_text")
    return Response(qid, text, *map(fields.get, ("model", "shots", "prompt_digest", "ending")))


def _without_torn_line(data: bytes) -> bytes:
    """Only the start of one of our own lines is dropped. A power cut may leave zeros after it."""
    start = data.rfind(b"\n") + 1
    if not 0 < len(data) - start <= 4 * MAX_LINE_LENGTH or data.find(b"\0", 0, start) >= 0:
        return data
    last = data[start:].rstrip(b"\0")
    if not _LINE_START.startswith(last[: len(_LINE_START)]):
        return data
    try:
        json.loads(last)
    except (ValueError, RecursionError):
        last = b""
    return data[: start + len(last)]
