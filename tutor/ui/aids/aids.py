"""Keeps the aids in step with the window's page and settings."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tutor.app.settings import Value, stepped
from tutor.base.errors import TutorError
from tutor.ui.aids.read_aloud import ReadAloud
from tutor.ui.aids.ruler import Ruler
from tutor.ui.aids.switch.scanner import Scanner
from tutor.ui.shell.window import Window
from tutor.ui.widgets.panels import settle_layouts


class Aids:
    def __init__(self, window: Window, change: Callable[[Mapping[str, Value]], None]) -> None:
        self._window, self._change = window, change
        self._blink = QGuiApplication.styleHints().cursorFlashTime()
        self.reader, self.ruler = ReadAloud(window), Ruler(window)
        self.scanner = Scanner(window, self.reader)
        self.reader.changed.connect(lambda: window.show_reading(self.reader.state))
        self.reader.voice.failed.connect(self._no_voice)
        window.rebuilt.connect(self._follow)
        window.closed.connect(self.reader.voice.close)

    def toggle_reading(self) -> None:
        self.reader.is_voiceless = False
        self._window.clear_problem()
        self.reader.toggle(self._window.page)

    def repeat(self) -> None:
        self.reader.repeat(self._window.page)

    def change_rate(self, steps: int) -> None:
        self._change({"speech_rate": stepped("speech_rate", self._window.settings.speech_rate, steps)})
        self.reader.rate = self._window.settings.speech_rate
        if self.reader.state == "reading":
            self.repeat()

    def _follow(self, is_new: bool) -> None:
        settings, page = self._window.settings, self._window.page
        self.reader.stop()
        self.reader.rate = settings.speech_rate
        self.scanner.follow(is_new)
        QGuiApplication.styleHints().setCursorFlashTime(0 if settings.reduced_motion else self._blink)
        page.news.connect(self._tell)
        page.news.connect(self.scanner.take_in)
        page.wants_reading.connect(self.toggle_reading)
        self.ruler.lay_on(None)
        if settings.ruler:
            self._once_laid_out(partial(self.ruler.lay_on, page))
        if is_new and page.reads_itself:
            self._tell(page.to_read())

    def _tell(self, roots: list[QWidget]) -> None:
        self.reader.stop()
        if self._window.settings.ruler:
            self._once_laid_out(partial(self.ruler.to_start_of, roots))
        if self._is_read_to and not self.reader.is_voiceless:
            self._once_laid_out(partial(self.reader.read, self._window.page, roots))

    @property
    def _is_read_to(self) -> bool:
        settings = self._window.settings
        return settings.reads_aloud or (settings.scans and settings.scan_aloud)

    def _once_laid_out(self, step: Callable[[], None]) -> None:
        page = self._window.page

        def run() -> None:
            if page is self._window.page:
                settle_layouts()
                step()

        QTimer.singleShot(0, page, run)

    def _no_voice(self, failure: TutorError) -> None:
        self._window.show_problem(failure, None)
