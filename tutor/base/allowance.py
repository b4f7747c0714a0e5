"""Bounds the memory that is kept of a file. Its size does not: parsed JSON can take twenty times as much."""

from dataclasses import is_dataclass
from sys import getsizeof
from typing import TypeVar

from tutor.base.errors import TutorError
from tutor.base.messages import Message

_Item = TypeVar("_Item")


class Allowance:
    def __init__(self, name: object, megabytes: int) -> None:
        self._left = megabytes * 2**20
        self._refusal = TutorError("common.too_large_once_read", path=name, megabytes=megabytes)

    def kept(self, item: _Item) -> _Item:
        parts: list[object] = [item]
        while parts:
            part = parts.pop()
            self._left -= getsizeof(part)
            if self._left < 0:
                raise self._refusal
            if isinstance(part, str | int | None):
                continue
            if isinstance(part, tuple | list):
                parts += part
            elif isinstance(part, dict):
                parts += [*part, *part.values()]
            elif is_dataclass(part) or isinstance(part, Message):
                parts += vars(part).values()
        return item
