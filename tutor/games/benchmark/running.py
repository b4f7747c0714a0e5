"""Asks a model every record that has no response yet."""

from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256
from threading import Event

from tutor.base.errors import TutorError
from tutor.base.waiting import as_they_end
from tutor.games.benchmark.record_file import Record
from tutor.games.benchmark.response_file import Response
from tutor.llm.chat import Chat, Request, Turn, excerpt
from tutor.llm.failures import Cancelled, ModelFailure, ServiceUnusable

RATE_LIMITED = "llm.rate_limited"
# The client has already retried what the server asked it to; these may pass with more patience.
_PASSING = (
    RATE_LIMITED,
    "llm.timed_out",
    "llm.connection_lost",
    "llm.not_a_chat_reply",
    "llm.ended_in_error",
    "llm.empty",
)
RATE_LIMIT_PAUSES = (5, 20, 60)  # seconds; the last is repeated
MOST_REFUSED_IN_A_ROW = 3  # records; by then the credit has probably run out


@dataclass(frozen=True)
class Setup:
    model: str
    shots: int
    max_tokens: int = 4096
    retries: int = 2
    jobs: int = 1


def unanswered(records: Sequence[Record], earlier: Iterable[Response], setup: Setup) -> list[Record]:
    """Refuses earlier responses of another run, which would make the figures mean nothing."""
    by_qid = {str(record.qid): record for record in records}
    answered = set()
    for response in earlier:
        if response.model not in (None, setup.model) or response.shots not in (None, setup.shots):
            raise TutorError(
                "bench.other_run", model=excerpt(str(response.model)), shots=excerpt(str(response.shots))
            )
        record = by_qid.get(str(response.qid))
        if record and response.prompt_digest not in (None, _digest(record.prompt(setup.shots))):
            raise TutorError("bench.other_prompt", qid=record.qid)
        if response.is_an_answer:
            answered.add(str(response.qid))
    return [record for record in records if str(record.qid) not in answered]


def outcomes(
    records: Sequence[Record], chat: Chat, setup: Setup, stop: Event
) -> Generator[tuple[Record, Response | ModelFailure], None, None]:
    """As they come. Raises a failure that no later record would escape. It sets `stop` when it ends."""
    threads = ThreadPoolExecutor(setup.jobs)
    refused = 0
    try:
        asked = {threads.submit(_ask, record, chat, setup, stop): record for record in records}
        for future in as_they_end(asked):
            record, outcome = asked.pop(future), future.result()
            refused = refused + 1 if isinstance(outcome, ModelFailure) and outcome.key == RATE_LIMITED else 0
            if isinstance(outcome, ModelFailure) and (
                isinstance(outcome, ServiceUnusable) or refused == MOST_REFUSED_IN_A_ROW
            ):
                raise outcome
            yield record, outcome
    finally:
        stop.set()
        threads.shutdown(cancel_futures=True)


def _ask(record: Record, chat: Chat, setup: Setup, stop: Event) -> Response | ModelFailure:
    retries = 0
    while True:
        try:
            return _response(record, chat, setup)
        except ModelFailure as failure:
            if failure.key not in _PASSING or retries == setup.retries:
                return failure
            pause = RATE_LIMIT_PAUSES[min(retries, len(RATE_LIMIT_PAUSES) - 1)]
            if failure.key == RATE_LIMITED and stop.wait(pause):
                raise Cancelled from None
            retries += 1


def _response(record: Record, chat: Chat, setup: Setup) -> Response:
    prompt = record.prompt(setup.shots)
    reply = chat.reply(Request((Turn("user", prompt),), setup.max_tokens))
    response = Response(record.qid, reply.text, setup.model, setup.shots, _digest(prompt), reply.ending)
    if response.is_an_answer:
        return response
    if reply.ending == "cut-off":
        raise ModelFailure("bench.only_thoughts", limit=setup.max_tokens)
    raise reply.failure


def _digest(prompt: str) -> str:
    return sha256(prompt.encode(errors="replace")).hexdigest()[:16]
