"""Marks the sentence that is being said, and in it the word; and finds the sentence under the pointer."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from tutor.ui.aids.band import Band
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.panels import discard, scroller_of
from tutor.ui.widgets.paragraph import Printed, printed_on
from tutor.wording.speech import sentences


@dataclass(frozen=True)
class Sentence:
    widget: QWidget
    text: str


@dataclass(frozen=True)
class _Part:
    """What one paragraph shows of a sentence."""

    printed: Printed
    start: int
    end: int
    offset: int  # of the paragraph's text in the sentence's


class Marking:
    """Where the words are not shown, as for a picture, the whole widget is framed."""

    def __init__(self, theme: Theme, sentence: Sentence) -> None:
        widget = self._widget = sentence.widget
        self._parts = _parts_of(sentence.text, printed_on(widget))
        self._band = None if self._parts else Band(theme, widget, widget.rect())
        for part in self._parts:
            part.printed.paragraph.marked = (part.start, part.end)
        widget.update()
        if scroller := scroller_of(widget):
            scroller.reveal(widget, part=partial(self._place, widget))

    def point_at(self, start: int, end: int) -> None:
        for part in self._parts:
            first, last = max(part.start, start - part.offset), min(part.end, end - part.offset)
            part.printed.paragraph.word = (first, last) if first < last else None
        if isValid(self._widget):
            self._widget.update()

    def remove(self) -> None:
        for part in self._parts:
            part.printed.paragraph.marked = part.printed.paragraph.word = None
        if isValid(self._widget):
            self._widget.update()
        if self._band and isValid(self._band):
            discard(self._band)

    def _place(self, widget: QWidget) -> QRect:
        """With large text, a paragraph may be taller than the screen."""
        place = QRect()
        for part in self._parts:
            place |= part.printed.line_with(part.start) | part.printed.line_with(part.end - 1)
        return place if self._parts and widget.height() > widget.window().height() / 3 else widget.rect()


def sentence_at(point: QPoint, among: list[Sentence]) -> Sentence:
    """They are those of one widget. Between lines, it is the first."""
    printed = printed_on(among[0].widget)
    for sentence in among:
        for part in _parts_of(sentence.text, printed):
            if (position := part.printed.position_at(point)) is not None and position <= part.end:
                return sentence
    return among[0]


def lit_sentence(among: list[Sentence]) -> Sentence:
    """The first that the widget is pointing at, or else its first."""
    printed = printed_on(among[0].widget)
    for sentence in among:
        for part in _parts_of(sentence.text, printed):
            if any(start < part.end and part.start < end for start, end in part.printed.paragraph.lit):
                return sentence
    return among[0]


def _parts_of(sentence: str, printed: list[Printed]) -> list[_Part]:
    """A sentence may take in several paragraphs, such as a label and its line, or be part of one."""
    parts = []
    for one in printed:
        text = one.paragraph.text
        shared = (part for part in (sentence, *sentences(text)) if part in sentence and part in text)
        if part := next((part for part in shared if len(part) > 2), None):
            start = text.index(part)
            parts.append(_Part(one, start, start + len(part), sentence.index(part) - start))
    return parts
