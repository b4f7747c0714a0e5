"""Reads widgets aloud a sentence at a time, marking the one that is being said."""

from collections.abc import Callable, Sequence
from typing import Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLabel, QWidget
from shiboken6 import isValid

from tutor.app.settings import Settings
from tutor.base.messages import Messages
from tutor.ui.aids.marking import Marking, Sentence, lit_sentence
from tutor.ui.aids.texts import in_spoken_order, words_of
from tutor.ui.aids.voice import Voice
from tutor.ui.shell.page import Page
from tutor.ui.widgets.option_button import OptionButton
from tutor.wording.speech import as_written, for_the_ear, sentences

State = Literal["silent", "reading", "paused"]


class ReadAloud(QObject):
    """A pause stops the voice, and going on starts the sentence again: not every engine can pause."""

    changed = Signal()
    fell_silent = Signal(bool)  # whether after reading, and not after a remark

    def __init__(self, parent: QObject, settings: Callable[[], Settings]) -> None:
        super().__init__(parent)
        self.voice, self._settings = Voice(self), settings
        self.state: State = "silent"
        self.is_voiceless = False  # then only a request is worth the message again
        self._page: Page | None = None
        self._script: list[Sentence] = []
        self._at = 0
        self._said = ""
        self._remarking = False
        self._marking: Marking | None = None
        self.voice.done.connect(self._next)
        self.voice.reached.connect(self._mark_word)
        self.voice.failed.connect(self._fail)

    def read(self, page: Page, roots: Sequence[QWidget]) -> None:
        self._page, self._script, self._at = page, _script(roots), 0
        self._speak()

    def read_from(
        self, page: Page, widget: QWidget, which: Callable[[list[Sentence]], Sentence] = lit_sentence
    ) -> bool:
        """From one of the widget's sentences to the end of its part of the page. Gives whether it has any."""
        for roots in (page.to_read(), [page]):
            script = _script(roots)
            if own := [one for one in script if one.widget is widget]:
                self._page, self._script, self._at = page, script, script.index(which(own))
                self._speak()
                return True
        return False

    def toggle(self, page: Page) -> None:
        if self.state == "reading":
            self.voice.hush()
            self._become("paused")
        else:
            self.step(page, 0)

    def step(self, page: Page, count: int) -> None:
        """Goes on from that many sentences ahead; after the last, from the start."""
        if self.state == "silent":
            self.read(page, page.to_read())
        else:
            self._at = max(0, min(self._at + count, len(self._script) - 1))
            self._speak()

    def remark(self, page: Page, text: str) -> bool:
        """Says what is not part of the page's text. Gives whether there is a voice to say it."""
        if not self.is_voiceless:
            self._remarking = True
            is_content = isinstance(page.focusWidget(), OptionButton | QLabel)
            self._say(text, page.content_language if is_content else page.look.say.lang, page)
        return not self.is_voiceless

    def stop(self) -> None:
        if self.state == "reading" or self._remarking:
            self.voice.hush()
        self._unmark()
        self._page, self._script, self._remarking = None, [], False
        self._become("silent")

    def _fail(self) -> None:
        self.is_voiceless = True
        self.stop()
        self.fell_silent.emit(False)

    def _next(self) -> None:
        """After a remark, the sentence that it cut short is said again."""
        if self.state == "reading":
            self._at += not self._remarking
            self._speak()
        else:
            self._remarking = False
            self.fell_silent.emit(False)

    def _speak(self) -> None:
        sentence = self._script[self._at] if self._at < len(self._script) else None
        if not (self._page and sentence and isValid(sentence.widget) and sentence.widget.isVisible()):
            self.stop()
            return
        self._unmark()
        self._marking, self._remarking = Marking(self._page.look.theme, sentence), False
        self._become("reading")
        self._say(sentence.text, self._page.content_language, self._page)

    def _say(self, text: str, lang: str, page: Page) -> None:
        settings = self._settings()
        self._said = for_the_ear(text, Messages(lang), letters_are_options=page.letters_are_options)
        self.voice.say(self._said, lang, settings.speech_rate, settings.voice(lang))

    def _mark_word(self, position: int) -> None:
        if self._marking and not self._remarking:
            self._marking.point_at(*as_written(self._script[self._at].text, self._said, position))

    def _unmark(self) -> None:
        if self._marking:
            self._marking.remove()
        self._marking = None

    def _become(self, state: State) -> None:
        if state != self.state:
            before, self.state = self.state, state
            self.changed.emit()
            if before == "reading":
                self.fell_silent.emit(True)


def _script(roots: Sequence[QWidget]) -> list[Sentence]:
    """What a picture would say is left to the words under it, if they are shown."""
    script = [Sentence(one, text) for one in in_spoken_order(roots) for text in sentences(words_of(one))]
    drawn = {one for one in script if isinstance(one.widget, QLabel) and not one.widget.text()}
    written = {one.text for one in script if one not in drawn}
    return [one for one in script if not (one in drawn and one.text in written)]
