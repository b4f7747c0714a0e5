"""A series of figures whose features each go round a cycle."""

from collections.abc import Sequence
from typing import Any

from tutor.course.lessons.script import Feature
from tutor.model.value_pictures import Figure


def figure_with(features: Sequence[Feature], values: Sequence[str | int]) -> Figure:
    chosen: dict[str, Any] = {one.name: value for one, value in zip(features, values, strict=True)}
    return Figure(**chosen)


def values_at(features: Sequence[Feature], place: int) -> list[str | int]:
    return [one.cycle[place % len(one.cycle)] for one in features]


def series(features: Sequence[Feature], length: int) -> tuple[Figure, ...]:
    return tuple(figure_with(features, values_at(features, place)) for place in range(length))
