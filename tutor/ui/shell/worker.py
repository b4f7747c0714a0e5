"""The one thread that solves and uses the database."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Worker(QObject):
    """Jobs run in order, and their results come back on the interface thread."""

    _finished = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="tutor-worker")
        self._last_ticket = 0
        self._deliveries: dict[int, Callable[[], None]] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._deliveries

    def run(
        self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[BaseException], None]
    ) -> None:
        ticket = self._last_ticket = self._last_ticket + 1
        future = self._thread.submit(job)

        def deliver() -> None:
            if problem := future.exception():
                failed(problem)
            else:
                done(future.result())

        self._deliveries[ticket] = deliver
        future.add_done_callback(lambda _: self._finished.emit(ticket))

    def forget(self) -> None:
        """The jobs still run, so no answer is lost, but their results reach nobody."""
        self._deliveries.clear()

    def finish(self) -> None:
        self.forget()
        self._thread.shutdown()

    def _deliver(self, ticket: int) -> None:
        if deliver := self._deliveries.pop(ticket, None):
            deliver()
