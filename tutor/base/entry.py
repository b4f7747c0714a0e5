"""The parts of our JSON formats: frozen dataclasses, which pydantic checks, reads and writes."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, TypeVar, dataclass_transform

from pydantic import TypeAdapter

T = TypeVar("T")


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
class Entry:
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


@cache
def adapter_for(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def from_json(shape: type[T], text: str | bytes) -> T:
    """For what the tutor ships or wrote. `json_file` reads a person's file, and explains faults."""
    value: T = adapter_for(shape).validate_json(text)  # type: ignore[arg-type]
    return value


def to_json(entry: Entry, indent: int | None = None) -> str:
    """Leaves out what has its default."""
    return adapter_for(type(entry)).dump_json(entry, indent=indent, exclude_defaults=True).decode()  # type: ignore[arg-type]
