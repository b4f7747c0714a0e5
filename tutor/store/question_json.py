"""A question as it was shown, as JSON."""

import json
from dataclasses import asdict
from functools import cache
from typing import TYPE_CHECKING

from tutor.model.question import Question

if TYPE_CHECKING:
    from pydantic import TypeAdapter

# A new field with a default needs nothing here. Any other change raises this number, and `decode`
# then converts the older bodies, since stored rows are never rewritten.
VERSION = 1


def encode(question: Question) -> str:
    return json.dumps(asdict(question), ensure_ascii=False, separators=(",", ":"))


def decode(version: int, body: str) -> Question:
    """Raises ValueError for a body that is not a question of a known version."""
    if version != VERSION:
        raise ValueError(f"question version {version}")
    return _adapter().validate_json(body)


@cache
def _adapter() -> "TypeAdapter[Question]":
    from pydantic import TypeAdapter  # slow to import, and a report reads no question

    return TypeAdapter(Question)
