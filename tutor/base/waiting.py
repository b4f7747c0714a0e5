"""Waits for other threads that Ctrl+C can end. On Windows it does not end a wait that has no time limit."""

from collections.abc import Collection, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

T = TypeVar("T")
_POLL_SECONDS = 0.2


def as_they_end(futures: Collection[Future[T]]) -> Iterator[Future[T]]:
    ended, left = SimpleQueue[Future[T]](), len(futures)
    for future in futures:
        future.add_done_callback(ended.put)
    while left:
        with suppress(Empty):
            yield ended.get(timeout=_POLL_SECONDS)
            left -= 1


def result_of(future: Future[T]) -> T:
    return next(as_they_end([future])).result()
