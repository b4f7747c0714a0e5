"""Asks a model behind an OpenAI-compatible endpoint.

client = ChatClient(checked_endpoint(url, model))
client.reply(Request((Turn("user", "Hello"),))).text
"""

import json
import threading
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any

from tutor.llm.chat import Ending, Reply, Request, excerpt
from tutor.llm.complaint import Complaint, complaint_in
from tutor.llm.endpoint import Endpoint
from tutor.llm.failures import Cancelled, ModelFailure, ServiceUnusable
from tutor.llm.transport import Response, post, require_library

DEFAULT_SECONDS = 180
MAX_RETRIES = 3
MAX_WAIT_SECONDS = 60
_FIRST_WAIT_SECONDS = 0.5
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)
# What some servers reject, and the words by which their complaint is known.
_OPTIONAL_FIELDS = {
    "max_tokens": ("max_completion_tokens",),
    "response_format": ("response_format", "json_schema", "grammar"),
    "temperature": ("temperature",),
    "seed": ("seed",),
}
_ENDINGS: dict[str, Ending] = {
    "content_filter": "refused",
    **dict.fromkeys(("length", "model_length", "max_tokens"), "cut-off"),
    **dict.fromkeys(("error", "abort", "network_error", "insufficient_system_resource"), "error"),
}


class ChatClient:
    """`seconds` bounds each exchange. Once `stop` is set, from any thread, `reply` raises `Cancelled`."""

    def __init__(
        self, endpoint: Endpoint, seconds: float = DEFAULT_SECONDS, stop: threading.Event | None = None
    ) -> None:
        require_library()
        self._endpoint = endpoint
        self._seconds = seconds
        self._stop = stop or threading.Event()
        self._rejected: set[str] = set()

    def reply(self, request: Request) -> Reply:
        """A reply that ended badly is returned as such. With no reply at all, raises `ModelFailure`."""
        retries = 0
        while not self._stop.is_set():
            body = self._body(request)
            response = post(self._endpoint, body, self._seconds, self._stop)
            if (complaint := complaint_in(response)) is None:
                return self._read(response)
            if field := _rejected_field(complaint, body):
                self._rejected.add(field)
                continue
            pause = _pause(response, retries)
            if complaint.status not in _WORTH_RETRYING or retries == MAX_RETRIES or pause > MAX_WAIT_SECONDS:
                raise self._failure(complaint)
            retries += 1
            self._stop.wait(pause)
        raise Cancelled

    def _body(self, request: Request) -> dict[str, Any]:
        limit = "max_completion_tokens" if "max_tokens" in self._rejected else "max_tokens"
        body: dict[str, Any] = {
            "model": self._endpoint.model,
            "messages": [{"role": turn.role, "content": _encodable(turn.content)} for turn in request.turns],
            limit: request.max_tokens,
            "temperature": request.temperature,
        }
        if request.seed is not None:
            body["seed"] = request.seed
        if request.schema is not None:
            shape = {"name": request.schema.get("title", "reply"), "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        return {name: value for name, value in body.items() if name not in self._rejected}

    def _read(self, response: Response) -> Reply:
        try:
            choice = json.loads(response.body)["choices"][0]
            message, reason = choice["message"], choice.get("finish_reason")
            content, refusal = message.get("content") or "", message.get("refusal")
            if isinstance(content, list):
                content = "".join(part["text"] for part in content if part.get("type") == "text")
            text = self._without_key(_encodable(refusal or content))
            apart = (message.get(field) for field in ("reasoning_content", "reasoning"))
            reasoning = next((one for one in apart if one and isinstance(one, str)), "")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise ModelFailure("llm.not_a_chat_reply", host=self._endpoint.host) from None
        ending = "refused" if refusal else _ENDINGS.get(str(reason).lower(), "complete")
        return Reply(text, ending, self._without_key(_encodable(reasoning)))

    def _failure(self, complaint: Complaint) -> ModelFailure:
        host, status = self._endpoint.host, complaint.status
        detail = excerpt(self._without_key(complaint.text))
        if status is None:
            return ModelFailure("llm.reported_error", host=host, detail=detail)
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            # Its complaint is not passed on: services quote part of the key.
            return ServiceUnusable("llm.key_refused" if self._endpoint.key else "llm.key_needed", host=host)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED):
            return ServiceUnusable("llm.not_found", host=host, model=self._endpoint.model)
        if status < HTTPStatus.BAD_REQUEST:
            return ServiceUnusable("llm.redirected", host=host)
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            return ModelFailure("llm.rate_limited", host=host)
        return ModelFailure("llm.server_error", host=host, status=status, detail=detail)

    def _without_key(self, text: str) -> str:
        # A local server's token may be "x" or "none", which hides nothing and occurs in any text.
        return text.replace(self._endpoint.key, "…") if len(self._endpoint.key) >= 8 else text


def _encodable(text: str) -> str:
    """JSON can carry half of a surrogate pair, and UTF-8 cannot."""
    return text.encode("utf-8", "replace").decode()


def _rejected_field(complaint: Complaint, body: dict[str, Any]) -> str | None:
    if complaint.status not in (None, HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY):
        return None
    text = complaint.text.lower()
    for field, words in _OPTIONAL_FIELDS.items():
        if field in body and any(word in text for word in words):
            return field
    return None


def _pause(response: Response, retries: int) -> float:
    """Retry-After is a number of seconds or a date. Without it, each wait doubles the last."""
    asked = (response.retry_after or "").strip()
    try:
        if asked.replace(".", "", 1).isdecimal():
            return float(asked)
        return max(0.0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return _FIRST_WAIT_SECONDS * 2.0**retries
