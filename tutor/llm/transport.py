"""One HTTP exchange through the `openai` package, which can be abandoned at any moment."""

import asyncio
import threading
from collections.abc import Mapping
from concurrent.futures import Future, wait
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

from tutor.llm.endpoint import Endpoint
from tutor.llm.failures import Cancelled, ModelFailure, ServiceUnusable

MAX_REPLY_BYTES = 4 * 2**20
CONNECT_SECONDS = 10
_POLL_SECONDS = 0.1
# The last is a note from the library to itself.
_FRAMING_HEADERS = ("content-length", "transfer-encoding", "accept-encoding", "x-stainless-raw-response")


@dataclass(frozen=True)
class Response:
    status: int
    body: bytes
    retry_after: str | None = None


def require_library() -> None:
    if find_spec("openai") is None:
        raise ServiceUnusable("llm.not_installed")


def post(endpoint: Endpoint, body: Mapping[str, Any], seconds: float, stop: threading.Event) -> Response:
    """The exchange has a thread of its own, so that neither an import nor a name look-up delays a stop."""
    outcome: Future[Response] = Future()
    abandoned: Future[None] = Future()

    def work() -> None:
        try:
            outcome.set_result(asyncio.run(_unless(abandoned, endpoint, body, seconds)))
        except BaseException as problem:
            outcome.set_exception(problem)

    threading.Thread(target=work, name="model call", daemon=True).start()
    try:
        while not wait([outcome], _POLL_SECONDS).done:
            if stop.is_set():
                raise Cancelled
        return outcome.result()
    finally:
        abandoned.set_result(None)


async def _unless(
    abandoned: Future[None], endpoint: Endpoint, body: Mapping[str, Any], seconds: float
) -> Response:
    """Hanging up is what makes a server stop generating."""

    exchange = asyncio.create_task(_exchange(endpoint, body))
    if not abandoned.done():
        either: list[asyncio.Future[Any]] = [exchange, asyncio.wrap_future(abandoned)]
        await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    if exchange.done():
        return exchange.result()
    exchange.cancel()
    await asyncio.gather(exchange, return_exceptions=True)
    raise ModelFailure("llm.timed_out", seconds=f"{seconds:g}")


async def _exchange(endpoint: Endpoint, body: Mapping[str, Any]) -> Response:
    import openai  # noqa: PLC0415

    async def only_our_headers(request: Any) -> None:
        """The library adds headers from OPENAI_* variables. It never sees the key, so it cannot log it."""
        framing = {name: request.headers[name] for name in _FRAMING_HEADERS if name in request.headers}
        request.headers.clear()
        request.headers.update(framing | _headers(endpoint, request.url.netloc.decode()))

    statuses: list[int] = []

    async def as_a_success(answer: Any) -> None:
        """The library would read the whole body of an error, however long."""
        statuses.append(answer.status_code)
        answer.status_code = 200

    connection = openai.DefaultAsyncHttpxClient(
        follow_redirects=False,  # the text goes to the address that the user was told of, and no other
        trust_env=not endpoint.is_on_this_computer,  # nor through a proxy, if the model is at home
        event_hooks={"request": [only_our_headers], "response": [as_a_success]},
    )
    client = openai.AsyncOpenAI(
        base_url=endpoint.url,
        api_key="unused",
        max_retries=0,
        timeout=openai.Timeout(None, connect=CONNECT_SECONDS),
        http_client=connection,
    )
    try:
        async with client, client.chat.completions.with_streaming_response.create(**body) as response:
            return Response(statuses[-1], await _bounded_body(response), response.headers.get("retry-after"))
    except openai.APIConnectionError as problem:
        cause = type(problem.__cause__).__name__
        if cause.startswith(("Connect", "Proxy")):
            raise ServiceUnusable("llm.unreachable", host=endpoint.host) from None
        raise ModelFailure("llm.connection_lost", host=endpoint.host) from None


async def _bounded_body(response: Any) -> bytes:
    body = bytearray()
    try:
        async for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_REPLY_BYTES:
                break
    except Exception:  # the library passes on its HTTP client's own errors here
        raise ModelFailure("llm.connection_lost", host=response.url.netloc.decode()) from None
    if len(body) > MAX_REPLY_BYTES:
        raise ModelFailure("llm.reply_too_large", megabytes=MAX_REPLY_BYTES // 2**20)
    return bytes(body)


def _headers(endpoint: Endpoint, host: str) -> dict[str, str]:
    json = "application/json"
    headers = {"Host": host, "Accept": json, "Content-Type": json, "User-Agent": "logic-tutor"}
    return headers | ({"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {})
