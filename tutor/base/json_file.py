"""Reads a JSON file that a person has written. A fault names the file, the place and what was expected."""

import json
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar, cast

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from tutor.base.entry import adapter_for
from tutor.base.errors import FaultyInput
from tutor.base.textfile import read_text

Model = TypeVar("Model")

MAX_BYTES = 2**20
# A value, and a fault still more, costs far more memory than the few bytes that it takes to write.
MOST_VALUES, _MOST_FAULTS = 1_000_000, 10_000
UNION_TAGS = ("<text>", "<more>")  # of the two shapes of a field, which are no part of its place

# pydantic's names for faults that are explained in the same words as another.
_SYNONYMS = {
    "unexpected_keyword_argument": "extra_forbidden",
    "dataclass_type": "model_type",
    "list_type": "tuple_type",
    "int_parsing": "int_type",
    "int_from_float": "int_type",
    "float_parsing": "float_type",
    "finite_number": "float_type",
    "bool_parsing": "bool_type",
    "date_from_datetime_parsing": "date_type",
}
_EXPLAINED = (
    "missing",
    "extra_forbidden",
    "literal_error",
    "too_short",
    "too_long",
    "string_too_long",
    "string_pattern_mismatch",
    "string_type",
    "tuple_type",
    "model_type",
    "dict_type",
    "string_too_short",
    "greater_than_equal",
    "less_than_equal",
    "int_type",
    "float_type",
    "bool_type",
    "date_type",
)


def read_model(path: Path, model: type[Model], latest_format: int = 1, max_bytes: int = MAX_BYTES) -> Model:
    return validated(path, read_json(path, max_bytes), model, latest_format)


def read_json(path: Path, max_bytes: int = MAX_BYTES) -> object:
    text = read_text(path, max_bytes)
    with faults_in(path):
        return parsed(text)


def validated(path: Path, data: object, model: type[Model], latest_format: int = 1) -> Model:
    with faults_in(path):
        return validated_data(data, model, latest_format)


@contextmanager
def faults_in(path: Path) -> Iterator[None]:
    try:
        yield
    except FaultyInput as fault:
        raise FaultyInput("templates.in_file", path=path, fault=fault) from fault


def parsed(text: str) -> object:
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise FaultyInput("templates.too_many_values")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise FaultyInput(
            "templates.not_json", line=error.lineno, column=error.colno, reason=error.msg
        ) from error
    except (RecursionError, ValueError) as error:
        raise FaultyInput("templates.too_deep") from error


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for name, value in pairs:
        if name in fields:
            raise FaultyInput("templates.repeated_field", name=name)
        fields[name] = value
    return fields


def validated_data(data: object, model: type[Model], latest_format: int = 1) -> Model:
    if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > latest_format:
        raise FaultyInput("templates.newer_format", found=version, known=latest_format)
    try:
        checked: Model = adapter_for(cast(Hashable, model)).validate_python(data)
    except ValidationError as error:
        if error.error_count() > _MOST_FAULTS:
            raise FaultyInput("templates.too_many_faults", count=error.error_count()) from None
        # A misspelt field is also a missing one, and the misspelling is the cause.
        first = min(error.errors(), key=lambda details: _kind(details) != "extra_forbidden")
        raise _fault(first) from error
    return checked


def _kind(error: ErrorDetails) -> str:
    return _SYNONYMS.get(error["type"], error["type"])


def _fault(error: ErrorDetails) -> FaultyInput:
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        fault = FaultyInput(f"templates.field.{context['error']}")
    elif _kind(error) in _EXPLAINED:
        fault = FaultyInput(f"templates.field.{_kind(error)}", **context)
    else:
        fault = FaultyInput("templates.field.other", reason=error["msg"])
    steps = (step for step in error["loc"] if step not in UNION_TAGS)
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).lstrip(".")
    return FaultyInput("templates.at", place=place, fault=fault) if place else fault
