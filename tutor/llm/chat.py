"""What is said to a model, and what it says back."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, Protocol

from tutor.llm.failures import ModelFailure
from tutor.llm.thoughts import without_thoughts

_OBJECT_START = re.compile(r'\{\s*"')
_MAX_FALSE_STARTS = 50
_QUOTED_LENGTH = 200

Ending = Literal["complete", "cut-off", "refused", "error"]
_FAILURES = {"cut-off": "llm.cut_off", "refused": "llm.refused", "error": "llm.ended_in_error"}


@dataclass(frozen=True)
class Turn:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    turns: tuple[Turn, ...]
    max_tokens: int = 2048
    temperature: float = 0.0
    seed: int | None = None
    schema: Mapping[str, object] | None = None  # a JSON schema for the reply; not every server enforces it


@dataclass(frozen=True)
class Reply:
    text: str  # exactly as the model wrote it
    ending: Ending = "complete"
    reasoning: str = ""  # what the server took for the model's thoughts, and set apart

    @property
    def answer(self) -> str:
        """Held to a schema, a model never closes its thoughts, so a server may set all its text apart."""
        return without_thoughts(self.text if self.text.strip() else self.reasoning).strip()

    @property
    def failure(self) -> ModelFailure:
        """Why there is no answer in it, for a caller that finds none."""
        if self.ending != "complete":
            return ModelFailure(_FAILURES[self.ending])
        if answer := without_thoughts(self.text).strip():
            return ModelFailure("llm.not_json", reply=excerpt(answer))
        return ModelFailure("llm.empty")

    def json_object(self) -> dict[str, object]:
        """The object in the answer, which may be inside a code fence. In reasoning, drafts come before it."""
        found = None
        for found in _objects_in(self.answer) if self.ending == "complete" else ():
            if self.text.strip():
                return found
        if found is None:
            raise self.failure
        return found


def _objects_in(text: str) -> Iterator[dict[str, object]]:
    decoder = json.JSONDecoder(strict=False)  # models break lines inside strings
    at = false_starts = 0
    while false_starts < _MAX_FALSE_STARTS and (start := _OBJECT_START.search(text, at)):
        try:
            found, at = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            at, false_starts = start.end(), false_starts + 1
        else:
            yield found


class Chat(Protocol):
    def reply(self, request: Request) -> Reply:
        """Raises `ModelFailure`, or `Cancelled`."""


def excerpt(text: str) -> str:
    """Someone else's text, short and on one line, with nothing that a terminal would obey."""
    line = " ".join("".join(sign if sign.isprintable() else " " for sign in text[:2000]).split())
    return line if len(line) <= _QUOTED_LENGTH else line[:_QUOTED_LENGTH] + "…"
