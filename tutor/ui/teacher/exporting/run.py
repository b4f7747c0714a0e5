"""An export under way: its progress, and the way to cancel it."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.exports.job import export
from tutor.exports.request import (
    Request,
    Step,
)
from tutor.questions.library import library_in
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, title

_REFRESH_MILLISECONDS = 150


class _Cancelled(Exception):
    pass


class ExportRun:
    """One export on the worker thread, which shares only `step` and the wish to stop."""

    def __init__(self, desk: Desk, request: Request, leave: Callable[[Message], None]) -> None:
        self._desk, self._request, self._leave = desk, request, leave
        self._stopping = Event()
        self.step = Step("making", 0, request.selection.count)

    def start(self) -> None:
        self._desk.window.closed.connect(self._stop)
        self.show()
        self._desk.tasks.in_background(self._work, self._finish)

    def show(self) -> None:
        self._desk.show(partial(ExportingPage, desk=self._desk, run=self))

    def cancel(self) -> None:
        self._stop()
        self._leave(Message("export.cancelled"))

    def _stop(self) -> None:
        self._stopping.set()

    def _work(self) -> Message | None:
        try:
            return export(library_in(self._desk.area.folder), self._request, self._watch).notice()
        except _Cancelled:
            return None
        except TutorError as refusal:
            return refusal

    def _watch(self, step: Step) -> None:
        if self._stopping.is_set():
            raise _Cancelled
        self.step = step

    def _finish(self, notice: Message | None) -> None:
        """A Cancel that came while the files were being saved was too late, and the notice says so."""
        if notice:
            self._leave(notice)


class ExportingPage(TeacherPage):
    """It leads nowhere but back, since any other section would wait for the same thread."""

    leads_home = False

    def __init__(self, look: Look, desk: Desk, run: ExportRun) -> None:
        super().__init__(look, desk, "")
        self._run, theme, say = run, look.theme, look.say
        self.first_focus = heading = title(theme, say("export.running"), focusable=True)
        self._count = Text(theme, run.step.text(say), theme.bold(), fill=theme.colours.lit, focusable=True)
        cancel = Button(theme, say("ui.cancel"), run.cancel, name="cancel")
        card = Card(theme, [heading, self._count, Wrap([cancel], theme.space.gap)], theme.space.gap)
        self.set_scrolling_body([card], theme.width.wide)
        timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        timer.timeout.connect(self._refresh)
        timer.start()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return super().handle_key(event)
        self._run.cancel()
        return True

    def _refresh(self) -> None:
        self._count.setText(self._run.step.text(self.look.say))
