"""The error in a server's response, whatever its status says."""

import json
import re
from dataclasses import dataclass
from http import HTTPStatus

from tutor.llm.transport import Response


@dataclass(frozen=True)
class Complaint:
    status: int | None  # None where neither the response nor its error has one that means a failure
    text: str


def complaint_in(response: Response) -> Complaint | None:
    """A gateway sends 200 before its model has begun, so the real status may be only in the body."""
    error = _error(response.body)
    if not error and response.status == HTTPStatus.OK:
        return None
    fields = error if isinstance(error, dict) else {}
    text = str(fields.get("message") or error or response.body.decode(errors="replace"))
    if response.status != HTTPStatus.OK:
        return Complaint(response.status, text)
    code = str(fields.get("code"))
    return Complaint(int(code) if re.fullmatch("[45][0-9][0-9]", code) else None, text)


def _error(body: bytes) -> object:
    try:
        data = json.loads(body)
        if data.get("object") == "error":
            return data
        return data.get("error") or data["choices"][0]["error"]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
