"""What is said to a model, and what it says back."""

import json
import re
from collections.abc import Mapping
from itertools import islice
from typing import Literal, Protocol

from tutor.immutable import immutable
from tutor.llm.failures import ModelFailure

_THINKING_ENDS = "</think>"
_OBJECT_START = re.compile(r'\{\s*"')
_MAX_OBJECT_STARTS = 50
_QUOTED_LENGTH = 200


@immutable
class Turn:
    role: Literal["system", "user", "assistant"]
    content: str


@immutable
class Request:
    turns: tuple[Turn, ...]
    max_tokens: int = 2048
    temperature: float = 0.0
    seed: int | None = None
    schema: Mapping[str, object] | None = None  # a JSON schema for the reply; not every server enforces it


@immutable
class Reply:
    text: str  # exactly as the model wrote it
    ending: Literal["complete", "cut-off", "refused"] = "complete"

    def json_object(self) -> dict[str, object]:
        """The object in the text, which may come after the model's thoughts or inside a code fence."""
        if self.ending == "refused":
            raise ModelFailure("llm.refused")
        if self.ending == "cut-off":
            raise ModelFailure("llm.cut_off")
        answer = self.text.rpartition(_THINKING_ENDS)[2]
        decoder = json.JSONDecoder(strict=False)  # models break lines inside strings
        for start in islice(_OBJECT_START.finditer(answer), _MAX_OBJECT_STARTS):
            try:
                found: dict[str, object] = decoder.raw_decode(answer, start.start())[0]
            except (ValueError, RecursionError):
                continue
            return found
        raise ModelFailure("llm.not_json", reply=excerpt(answer))


class Chat(Protocol):
    def reply(self, request: Request) -> Reply:
        """Raises `ModelFailure`, or `Cancelled`."""


def excerpt(text: str) -> str:
    """Someone else's text, short and on one line, with nothing that a terminal would obey."""
    line = " ".join("".join(sign if sign.isprintable() else " " for sign in text[:2000]).split())
    return line if len(line) <= _QUOTED_LENGTH else line[:_QUOTED_LENGTH] + "…"
