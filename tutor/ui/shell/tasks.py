"""The one way in which the window asks for slow work."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer

from tutor.base.errors import TutorError, is_damage
from tutor.base.logs import explain
from tutor.ui.shell.type_ahead import TypeAhead
from tutor.ui.shell.window import Window
from tutor.ui.shell.worker import Worker

T = TypeVar("T")
Step = Callable[[], None]

_SLOW_MILLISECONDS = 700


class Tasks:
    """A job that fails shows its message in the window, with a button that runs it again."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._worker = Worker(window)
        self._long_worker = Worker(window)
        self._keys = TypeAhead(window)
        self._progress: Callable[[], str] | None = None
        self._slow = QTimer(window, interval=_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self._tell_progress)
        self.on_damage: Callable[[TutorError], None] | None = None
        self.failure: TutorError | None = None  # unless a later job has gone well

    @property
    def waiting(self) -> bool:
        return self._window.busy

    @waiting.setter
    def waiting(self, busy: bool) -> None:
        self._window.busy = busy

    @property
    def idle(self) -> bool:
        return self._worker.idle

    def wait_for(
        self, job: Callable[[], T], done: Callable[[T], None], progress: Callable[[], str] | None = None
    ) -> None:
        """For work that changes the page: keys pressed meanwhile go to the page that results."""

        def succeeded(result: T) -> None:
            self.failure, self.waiting = None, False
            try:
                done(result)
            finally:
                self._resume()

        def failed(problem: BaseException) -> None:
            self.waiting = False
            self._keys.discard()  # they were meant for a page that has not come
            self._resume()
            self.report(problem, lambda: self.wait_for(job, done, progress))

        self.waiting = True
        self.hold_keys()
        self._window.clear_problem()
        self._progress = progress
        self._slow.start()
        self._window.setCursor(Qt.CursorShape.BusyCursor)
        self._worker.run(job, succeeded, failed)

    def when_free(
        self, job: Callable[[], T], done: Callable[[T], None], progress: Callable[[], str] | None = None
    ) -> None:
        """`wait_for`, unless the window is waiting already: a double click is one step."""
        if not self.waiting:
            self.wait_for(job, done, progress)

    def step(self, job: Callable[[], Step]) -> None:
        """For a job that decides what happens next."""
        self.when_free(job, lambda step: step())

    def attempt(
        self,
        job: Callable[[], T],
        done: Callable[[T], None],
        refused: Callable[[TutorError], None],
        progress: Callable[[], str] | None = None,
    ) -> None:
        """For what a user has typed or picked, whose refusal is an answer and not a failure."""

        def guarded() -> Callable[[], None]:
            try:
                return partial(done, job())
            except TutorError as refusal:
                if is_damage(refusal):
                    raise
                return partial(refused, refusal)

        self.when_free(guarded, lambda step: step(), progress)

    def in_background(self, job: Callable[[], T], done: Callable[[T], None] = lambda _: None) -> None:
        def succeeded(result: T) -> None:
            self.failure = None
            done(result)

        def retry() -> None:
            self._window.clear_problem()
            self.in_background(job, done)

        self._worker.run(job, succeeded, lambda problem: self.report(problem, retry))

    def apart(
        self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[BaseException], None]
    ) -> None:
        """For long work that needs no database and stops when asked: it has a thread of its own."""
        self._long_worker.run(job, done, failed)

    def quietly(self, job: Callable[[], object]) -> None:
        """For work that will be tried again anyway, so that its failure is not worth a message."""
        self._worker.run(job, lambda _: None, lambda _: None)

    def hold_keys(self) -> None:
        self._keys.hold()

    def discard_keys(self) -> None:
        self._keys.discard()

    def abandon(self) -> None:
        """No result or key of the page that is being left may reach the next one."""
        self._worker.forget()
        self._long_worker.forget()
        self._keys.discard()
        self.waiting = False
        self._resume()

    def finish(self) -> None:
        self._worker.finish()
        self._long_worker.finish()

    def report(self, problem: BaseException, retry: Callable[[], None] | None = None) -> None:
        self.failure = explain(problem)
        if self.failure.key in ("store.damaged", "store.lost") and self.on_damage:
            self.on_damage(self.failure)
        else:
            self._window.show_problem(self.failure, retry)

    def _tell_progress(self) -> None:
        self._window.show_progress(
            self._progress() if self._progress else self._window.page.look.say("ui.working")
        )

    def _resume(self) -> None:
        if not self.waiting:
            self._slow.stop()
            self._window.show_progress("")
            self._window.unsetCursor()
            self._keys.release()
