"""A model at work, on a thread of its own, and the page that waits for it."""

from collections.abc import Callable
from functools import partial
from threading import Event

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent

from tutor.assistant.consultation import Consultation
from tutor.assistant.loop import Bounds, consult
from tutor.assistant.memory import Memory
from tutor.base.messages import Message
from tutor.llm.client import ChatClient
from tutor.llm.endpoint import Endpoint
from tutor.llm.failures import cancel_if
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, title

_REFRESH_MILLISECONDS = 200


class Asking:
    """The two threads share only `step` and `stop`."""

    def __init__(self, memory: Memory, endpoint: Endpoint, seconds: int) -> None:
        self.memory, self.endpoint, self._seconds = memory, endpoint, seconds
        self.stop = Event()
        self.watch = partial(cancel_if, self.stop)
        self.step = Message("ui.working")

    def run(self) -> Consultation:
        chat = ChatClient(self.endpoint, self._seconds, self.stop)
        return consult(self.memory, chat, Bounds(), self.watch, self._note)

    def _note(self, step: Message) -> None:
        self.step = step


class AskingPage(Page):
    leads_home = False

    def __init__(self, look: Look, asking: Asking, cancel: Callable[[], None]) -> None:
        super().__init__(look)
        self._asking, self._cancel, theme, say = asking, cancel, look.theme, look.say
        about = say("assistant.asking.about", model=asking.endpoint.model, host=asking.endpoint.host)
        self.first_focus = name = title(theme, say("assistant.asking"), focusable=True)
        name.say_also(about)
        self._step = Text(theme, asking.step.text(say), theme.bold(), fill=theme.colours.lit, focusable=True)
        button = Wrap([Button(theme, say("ui.cancel"), cancel, name="cancel")], 0)
        parts = [name, aside(theme, about), self._step, button]
        self.set_scrolling_body([Card(theme, parts, theme.space.gap)], theme.width.form)
        timer = QTimer(self, interval=_REFRESH_MILLISECONDS)
        timer.timeout.connect(self._show_step)
        timer.start()

    def handle_key(self, event: QKeyEvent) -> bool:
        if cancels := event.key() == Qt.Key.Key_Escape:
            self._cancel()
        return cancels or super().handle_key(event)

    def _show_step(self) -> None:
        if (text := self._asking.step.text(self.look.say)) != self._step.text():
            self._step.setText(text)
