"""Keeps this computer in step with its class, on a thread of its own: a share that hangs holds up nobody."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from tutor.app.classes.places import addresses_of, places_of
from tutor.base.class_link import ClassLink, link_in_force
from tutor.base.errors import TutorError
from tutor.base.logs import explain
from tutor.store.sealed.notices import send_without_a_key
from tutor.store.sealed.opened import Opened
from tutor.store.sync.exchange import Exchange
from tutor.store.sync.place import Place
from tutor.store.sync.vault import Vault, vaults_in

EVERY_SECONDS = 15
BRIEF_WAIT = 15  # seconds that anyone is kept waiting while nothing arrives
LAST_WAIT = 60  # on closing, since this computer may be about to be wiped

Problems = list[TutorError]
T = TypeVar("T")


class Sharing:
    """It exchanges the boxes of the class that is open, and sends whatever anyone else has left waiting."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._starting = Lock()
        self._repaired: set[str] = set()  # the places that have been searched for what they have lost
        self.opened: Opened | None = None
        self.problems: Problems = []  # of the latest try
        self._reached: Opened | None = None  # at the latest try
        self._looking: Future[Problems] | None = None
        self.fetched = 0  # files and records so far

    @property
    def link(self) -> ClassLink:
        return link_in_force(self._folder)

    def is_reaching(self, opened: Opened) -> bool:
        return self._reached is opened and not self.problems

    def tick(self) -> None:
        self.fetched += 1

    def open(self, opened: Opened) -> None:
        self.shut()
        self.opened, opened.tick = opened, self.tick

    def shut(self) -> None:
        """Nothing readable is left. What is still to be sent goes without its key."""
        if opened := self.opened:
            self.opened = self._reached = None
            opened.close()

    def release(self) -> None:
        """On signing out."""
        if self.opened:
            self.shut()
            self.send_soon()

    def bring_in(self, patience: float | None = None) -> Problems:
        """Whatever is waiting is sent too."""
        if not self.link:
            self.problems = []
            return []
        try:
            return self.ask(self._round, patience)
        except TutorError as problem:
            self.problems = [problem]
            return self.problems

    def send_soon(self) -> None:
        if self.link:
            self._submit(self._round)

    def look_soon(self) -> None:
        """For one who asks again and again: no rounds pile up behind a share that hangs."""
        if self.link and (self._looking is None or self._looking.done()):
            self._looking = self._submit(self._round)

    def ask(self, job: Callable[[], T], patience: float | None = None) -> T:
        """For anything that touches a place. It waits for as long as the job is seen to advance."""
        outcome, before = self._submit(job), -1
        while before != self.fetched:
            before = self.fetched
            if wait([outcome], patience or BRIEF_WAIT).done:
                return outcome.result()
        raise TutorError("sharing.slow")

    def close(self) -> Problems:
        problems = self.bring_in(LAST_WAIT)
        self.shut()
        if self._thread:
            self._jobs.put(None)
            self._thread = None
        return problems

    def _submit(self, job: Callable[[], T]) -> "Future[T]":
        with self._starting:
            if self._thread is None:
                self._thread = Thread(target=self._serve, name="tutor-sharing", daemon=True)
                self._thread.start()
        self._jobs.put((job, outcome := Future[T]()))
        return outcome

    def _serve(self) -> None:
        while True:
            request: tuple[Callable[[], Any], Future[Any]] | None = (self._round, Future())
            with suppress(Empty):
                request = self._jobs.get(timeout=EVERY_SECONDS)
            if request is None:
                return
            try:
                request[1].set_result(request[0]())
            except Exception as problem:
                request[1].set_exception(problem)

    def _round(self) -> Problems:
        problems: dict[str, TutorError] = {}
        link, opened = self.link, self.opened
        places = places_of(link)
        waiting = [one for one in vaults_in(self._folder) if any(map(one.belongs_at, addresses_of(link)))]
        for place in [*places, *places[:-1]]:  # what the server had reaches the folder too
            try:
                if place.address not in problems and (opened or waiting):
                    self._exchange(place, opened, waiting)
            except Exception as problem:
                if opened is self.opened:  # otherwise its user has just signed out
                    problems[place.address] = explain(problem).detached()
        self.problems = list(problems.values())
        return self.problems

    def _exchange(self, place: Place, opened: Opened | None, waiting: list[Vault]) -> None:
        repair = place.address not in self._repaired
        with place.connect() as link:
            exchanges = [Exchange(one, link, place.address, self.tick) for one in waiting]
            if opened and any(one.teacher == opened.vault.teacher for one in waiting):
                opened.exchange(own := Exchange(opened.vault, link, place.address, self.tick))
                if own.trouble:
                    raise own.trouble
                self._reached = opened
            for exchange in exchanges:
                if repair or exchange.vault.unsent():
                    send_without_a_key(exchange, repair=repair)
            self._repaired.add(place.address)
            if trouble := next((one.trouble for one in exchanges if one.trouble), None):
                raise trouble
