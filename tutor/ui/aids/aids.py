"""Keeps the aids in step with the window's page and settings."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from tutor.app.settings import Value, stepped, voice_setting
from tutor.base.errors import TutorError
from tutor.ui.aids.marking import sentence_at
from tutor.ui.aids.pointing import Pointing
from tutor.ui.aids.read_aloud import ReadAloud
from tutor.ui.aids.ruler import Ruler
from tutor.ui.aids.switch.scanner import Scanner
from tutor.ui.shell.window import Window
from tutor.ui.widgets.panels import settle_layouts


class Aids:
    def __init__(self, window: Window, change: Callable[[Mapping[str, Value]], None]) -> None:
        self._window, self._change = window, change
        self._blink = QGuiApplication.styleHints().cursorFlashTime()
        self.reader, self.ruler = ReadAloud(window, lambda: window.settings), Ruler(window)
        self.scanner = Scanner(window, self.reader)
        self.reader.changed.connect(lambda: window.show_reading(self.reader.state))
        self.reader.voice.failed.connect(self._no_voice)
        self.reader.voice.listed.connect(self._change_voice)
        self._voice_step = 0
        Pointing(window, self.reader)
        window.rebuilt.connect(self._follow)
        window.closed.connect(self.reader.voice.close)

    def toggle_reading(self) -> None:
        self.reader.is_voiceless = False
        self._window.clear_problem()
        self.reader.toggle(self._window.page)

    def repeat(self) -> None:
        self.go_by(0)

    def go_by(self, sentences: int) -> None:
        self.reader.step(self._window.page, sentences)

    def read_from_here(self) -> None:
        """From the ruler's line, or else from what has the focus."""
        page, band = self._window.page, self.ruler.band
        if band and (widget := band.parentWidget()):
            found = self.reader.read_from(
                page, widget, partial(sentence_at, QPoint(0, band.geometry().center().y()))
            )
        else:
            found = self.reader.read_from(page, self._window.focusWidget())
        if not found:
            self.reader.read(page, page.to_read())

    def change_rate(self, steps: int) -> None:
        self._change({"speech_rate": stepped("speech_rate", self._window.settings.speech_rate, steps)})
        if self.reader.state == "reading":
            self.repeat()

    def _follow(self, is_new: bool) -> None:
        settings, page = self._window.settings, self._window.page
        self.reader.stop()
        self.scanner.follow(is_new)
        QGuiApplication.styleHints().setCursorFlashTime(0 if settings.reduced_motion else self._blink)
        page.news.connect(self._tell)
        page.news.connect(self.scanner.take_in)
        page.remarked.connect(self._pass_on)
        page.wants_reading.connect(self.toggle_reading)
        page.wants_voice.connect(self._ask_for_voices)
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

    def _pass_on(self, text: str) -> None:
        if self._is_read_to or self.reader.state == "reading":
            self.reader.remark(self._window.page, text)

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

    def _ask_for_voices(self, step: int) -> None:
        settings, self._voice_step = self._window.settings, step
        self.reader.stop()
        self.reader.is_voiceless = False
        self.reader.voice.ask_for_names(settings.language, settings.voice(settings.language))

    def _change_voice(self, names: list[str], current: str) -> None:
        say = self._window.page.look.say
        if len(names) > 1:
            at = names.index(current) + self._voice_step if current in names else 0
            self._change({voice_setting(say.lang): names[at % len(names)]})
        self.reader.remark(
            self._window.page, say("reading.sample" if len(names) > 1 else "reading.only_voice")
        )

    def _no_voice(self, failure: TutorError) -> None:
        if self._window.busy:  # the page that is coming would take the message away
            self.reader.is_voiceless = False
        else:
            self._window.show_problem(failure, None)
