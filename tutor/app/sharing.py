"""Keeps this computer in step with its class, on a thread of its own: a share that hangs holds up nobody."""

from collections.abc import Callable, Collection
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread

from tutor.app.class_link import ClassLink, link_in_force, store_link, stored_link
from tutor.base.clock import Clock
from tutor.base.errors import TutorError
from tutor.base.logs import explain
from tutor.base.preset import expanded
from tutor.store.store import Store
from tutor.store.sync.exchange import synchronise
from tutor.store.sync.folder import ClassFolder
from tutor.store.sync.place import Place
from tutor.store.sync.server import ClassServer

EVERY_SECONDS = 15
BRIEF_WAIT = 15  # seconds that a student is kept waiting, at most
LAST_WAIT = 60  # on closing, since this computer may be about to be wiped

Problems = list[TutorError]
_Request = tuple[Collection[str] | None, "Future[Problems]"]


class Sharing:
    def __init__(self, store: Store, folder: Path, clock: Clock) -> None:
        self._store, self._folder, self._clock = store, folder, clock
        self._requests: SimpleQueue[_Request | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._starting = Lock()
        self.problems: Problems = []  # of the latest try
        self.has_tried = False
        self.fetched = 0  # parcels so far, in the present try

    @property
    def link(self) -> ClassLink:
        return link_in_force(self._folder)

    def bring_in(self, student_id: str | None = None) -> Problems:
        """The class list and the assignments, and this student's work. Whatever is waiting is sent too."""
        return self._synchronise([student_id] if student_id else [], BRIEF_WAIT)

    def bring_in_everything(self) -> Problems:
        return self._synchronise(None, None)

    def send_soon(self) -> None:
        self._synchronise([], 0)

    def close(self) -> Problems:
        problems = self._synchronise([], LAST_WAIT)
        if self._thread:
            self._requests.put(None)
            self._thread = None
        return problems

    def change_link(self, change: Callable[[ClassLink], ClassLink]) -> None:
        """A new place is kept only if it can be reached."""
        before = stored_link(self._folder)
        after = change(before)
        added = ClassLink(
            *(
                new if new != old else ""
                for old, new in zip(vars(before).values(), vars(after).values(), strict=True)
            )
        )
        for place in _places(added):
            with place.connect(""):
                pass
        store_link(self._folder, after)

    def _synchronise(self, wanted: Collection[str] | None, patience: float | None) -> Problems:
        self.has_tried = True
        if not self.link:
            self.problems = []
            return []
        outcome: Future[Problems] = Future()
        with self._starting:
            if self._thread is None:
                self._thread = Thread(target=self._serve, name="tutor-sharing", daemon=True)
                self._thread.start()
        self._requests.put((wanted, outcome))
        return outcome.result() if wait([outcome], patience).done else [TutorError("sharing.slow")]

    def _serve(self) -> None:
        while True:
            request: _Request | None = ([], Future())
            with suppress(Empty):
                request = self._requests.get(timeout=EVERY_SECONDS)
            if request is None:
                return
            self.problems = self._once(request[0])
            request[1].set_result(self.problems)

    def _once(self, wanted: Collection[str] | None) -> Problems:
        def count(parcels: int) -> None:
            self.fetched = parcels

        try:
            self.fetched = 0
            return synchronise(self._store.database, _places(self.link), wanted, self._clock(), count)
        except Exception as problem:
            return [explain(problem)]


def _places(link: ClassLink) -> list[Place]:
    places: list[Place] = [ClassFolder(expanded(link.folder).absolute())] if link.folder else []
    return [*places, ClassServer.at(link.database_url)] if link.database_url else places
