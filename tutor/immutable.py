"""A frozen dataclass that is quick to define.

Python compiles six methods for each one, at every start, and the first question needs some two hundred. Here
only `__init__` is compiled. It is mypy, and no check at run time, that refuses an assignment to a field.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def immutable(cls: type[T], /) -> type[T]: ...
@overload
def immutable(*, slots: bool = False, kw_only: bool = False) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def immutable(cls: Any = None, /, **options: bool) -> Any:
    if cls is None:
        return partial(immutable, **options)
    doc, cls.__doc__ = cls.__doc__, "-"  # without one, `dataclass` works one out, slowly
    cls = dataclass(repr=False, eq=False, **options)(cls)
    cls.__doc__ = doc
    compared = _getter([one.name for one in fields(cls) if one.compare])

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if other.__class__ is self.__class__ else NotImplemented

    cls.__eq__, cls.__hash__, cls.__repr__ = equals, lambda self: hash(compared(self)), _shown
    return cls


def _getter(names: Sequence[str]) -> Callable[[object], tuple[object, ...]]:
    if len(names) != 1:
        return attrgetter(*names) if names else lambda _: ()
    only = attrgetter(names[0])
    return lambda instance: (only(instance),)


def _shown(self: Any) -> str:
    parts = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"
