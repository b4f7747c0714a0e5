"""A question as it was shown, as JSON."""

import json
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from tutor.base.entry import from_json
from tutor.base.messages import LANGUAGES, Messages
from tutor.model.question import Question

if TYPE_CHECKING:
    pass

# A new field with a default needs nothing here. Any other change raises this number, and `decode`
# then converts the older bodies, since stored rows are never rewritten.
VERSION = 1


def encode(question: Question) -> str:
    return json.dumps(asdict(question), ensure_ascii=False, separators=(",", ":"))


def decode(version: int, body: str) -> Question:
    """Of a later release's question, the words alone. Raises ValueError for what is no question at all."""
    if version == VERSION:
        with suppress(ValueError):
            return from_json(Question, body)
    try:
        return from_json(Question, json.dumps(_words_of(json.loads(body))))
    except (LookupError, TypeError, AttributeError, RecursionError) as problem:
        raise ValueError("not a question") from problem


def _words_of(data: dict[str, Any]) -> dict[str, object]:
    if data["lang"] not in LANGUAGES:
        raise ValueError("language")
    feedback = {"headline": Messages(data["lang"])("store.newer_question")}
    return {
        **{name: data[name] for name in ("id", "template", "topic", "level", "ask", "lang", "stem")},
        "passages": [{"lead": one["lead"], "lines": one.get("lines", ())} for one in data["passages"]],
        "options": [
            {"text": one["text"], "correct": one["correct"], "feedback": feedback} for one in data["options"]
        ],
    }
