"""A question as it was shown, as JSON."""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from tutor.base.entry import from_json
from tutor.base.messages import LANGUAGES, Messages
from tutor.model.question import Question

# A new field with a default needs nothing here. Any other change raises this number, and `decode`
# then converts the older bodies, since stored rows are never rewritten.
VERSION = 2
_MISSHAPEN = (LookupError, TypeError, AttributeError, RecursionError)


def encode(question: Question) -> str:
    return json.dumps(asdict(question), ensure_ascii=False, separators=(",", ":"))


def decode(version: int, body: str) -> Question:
    """Of a later release's question, the words alone. Raises ValueError for what is no question at all."""
    if version <= VERSION:
        with suppress(ValueError, *_MISSHAPEN):
            return from_json(Question, body if version == VERSION else _with_blocks(json.loads(body)))
    try:
        return from_json(Question, json.dumps(_words_of(json.loads(body))))
    except _MISSHAPEN as problem:
        raise ValueError("not a question") from problem


def _with_blocks(data: dict[str, Any]) -> str:
    """In version 1 a feedback had a field for each part, and left some empty."""
    for option in data["options"]:
        parts = defaultdict(str, option["feedback"])
        blocks = (
            parts["lead"] and {"kind": "remark", "text": parts["lead"]},
            parts["description"]
            and {
                "kind": "pictures",
                "pictures": parts["pictures"] or (),
                "description": parts["description"],
            },
            parts["checks"] and {"kind": "checks", "title": parts["checks_title"], "checks": parts["checks"]},
            parts["derivation"],
            parts["cases"],
            parts["stages"] and {"kind": "stages", "stages": parts["stages"]},
            parts["conclusion"] and {"kind": "conclusion", "text": parts["conclusion"]},
        )
        option["feedback"]["blocks"] = [block for block in blocks if block]
    return json.dumps(data)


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
