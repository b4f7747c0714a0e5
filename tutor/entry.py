"""The parts of our JSON formats, as plain values.

pydantic checks a file that a person wrote (`quiz/json_file.py`), since it can say what is wrong and where. It
is too slow to import for the first question, so what the tutor itself ships or wrote is read with msgspec.
"""

import json
from collections.abc import Iterator
from dataclasses import MISSING, field, fields
from typing import Any, ClassVar, TypeVar, dataclass_transform

import msgspec

from tutor.immutable import immutable

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Entry:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        immutable(kw_only=True)(cls)


class Limits:
    """In an `Annotated`, the arguments of pydantic's `Field`, which is made only when a file is checked."""

    __is_annotated_types_grouped_metadata__ = True

    def __init__(self, **limits: Any) -> None:
        self._limits = limits

    def __iter__(self) -> Iterator[object]:
        from pydantic import Field

        yield from Field(**self._limits).metadata


def from_own_json(shape: type[T], text: str | bytes) -> T:
    """Checks types, but neither `Limits` nor unknown fields."""
    return msgspec.json.decode(text, type=shape)


def to_json(entry: Entry, indent: int | None = None) -> str:
    """Leaves out what has its default."""
    separators = None if indent else (",", ":")
    return json.dumps(entry, default=_given, ensure_ascii=False, indent=indent, separators=separators)


def _given(entry: Any) -> dict[str, object]:
    return {
        one.name: value
        for one in fields(entry)
        if (value := getattr(entry, one.name))
        != (one.default if one.default_factory is MISSING else one.default_factory())
    }
