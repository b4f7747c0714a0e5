"""Reads widgets aloud a sentence at a time, marking the one that is being said."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.base.messages import Messages
from tutor.ui.aids.band import Band
from tutor.ui.aids.texts import texts_in, words_of
from tutor.ui.aids.voice import Voice
from tutor.ui.shell.page import Page
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.panels import discard, reveal
from tutor.ui.widgets.paragraph import Paragraph, printed_on
from tutor.wording.speech import for_the_ear, sentences

State = Literal["silent", "reading", "paused"]


class ReadAloud(QObject):
    """A pause stops the voice, and going on starts the sentence again: not every engine can pause."""

    changed = Signal()
    fell_silent = Signal(bool)  # whether after reading, and not after a remark

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.voice = Voice(self)
        self.state: State = "silent"
        self.rate = 0
        self.is_voiceless = False  # then only a request is worth the message again
        self._remarking = False
        self._page: Page | None = None
        self._script: list[tuple[QWidget, str]] = []
        self._at = 0
        self._marked: list[tuple[QWidget, Paragraph]] = []
        self._band: Band | None = None
        self.voice.done.connect(self._next)
        self.voice.failed.connect(self._fail)

    def read(self, page: Page, roots: Sequence[QWidget]) -> None:
        self._page, self._at = page, 0
        self._script = [(one, sentence) for one in texts_in(roots) for sentence in sentences(words_of(one))]
        self._speak()

    def toggle(self, page: Page) -> None:
        if self.state == "reading":
            self.voice.hush()
            self._become("paused")
        elif self.state == "paused":
            self._speak()
        else:
            self.read(page, page.to_read())

    def repeat(self, page: Page) -> None:
        """The present sentence; after the last, all of it."""
        if self.state == "silent":
            self.read(page, page.to_read())
        else:
            self._speak()

    def remark(self, page: Page, text: str) -> bool:
        """Says what is not part of the page's text. Gives whether there is a voice to say it."""
        if not self.is_voiceless:
            self._remarking = True
            say = Messages(
                page.content_language if isinstance(page.focusWidget(), OptionButton) else page.look.say.lang
            )
            self.voice.say(for_the_ear(text, say, letters_are_options=False), say.lang, self.rate)
        return not self.is_voiceless

    def stop(self) -> None:
        if self.state == "reading" or self._remarking:
            self.voice.hush()
        self._remarking = False
        self._unmark()
        self._page, self._script = None, []
        self._become("silent")

    def _fail(self) -> None:
        self.is_voiceless = True
        self.stop()
        self.fell_silent.emit(False)

    def _next(self) -> None:
        if self._remarking:
            self._remarking = False
            self.fell_silent.emit(False)
            return
        self._at += 1
        self._speak()

    def _speak(self) -> None:
        widget, sentence = self._script[self._at] if self._at < len(self._script) else (None, "")
        if not (self._page and widget and isValid(widget) and widget.isVisible()):
            self.stop()
            return
        self._mark(self._page, widget, sentence)
        lang, options = self._page.content_language, self._page.letters_are_options
        self._remarking = False
        self._become("reading")
        self.voice.say(for_the_ear(sentence, Messages(lang), letters_are_options=options), lang, self.rate)

    def _mark(self, page: Page, widget: QWidget, sentence: str) -> None:
        """A sentence may take in several paragraphs, such as a label and its line, or be part of one."""
        self._unmark()
        for paragraph in (printed.paragraph for printed in printed_on(widget)):
            parts = [
                part for part in (sentence, *sentences(paragraph.text)) if part in sentence and len(part) > 2
            ]
            if part := next((part for part in parts if part in paragraph.text), None):
                paragraph.marked = (paragraph.text.index(part), paragraph.text.index(part) + len(part))
                self._marked.append((widget, paragraph))
        if not self._marked:
            self._band = Band(page.look.theme, widget, widget.rect())
        widget.update()
        reveal(widget)

    def _unmark(self) -> None:
        for widget, paragraph in self._marked:
            paragraph.marked = None
            if isValid(widget):
                widget.update()
        if self._band and isValid(self._band):
            discard(self._band)
        self._marked, self._band = [], None

    def _become(self, state: State) -> None:
        if state != self.state:
            before, self.state = self.state, state
            self.changed.emit()
            if before == "reading":
                self.fell_silent.emit(True)
