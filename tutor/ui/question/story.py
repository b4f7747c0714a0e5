"""The story of a question, with its numbered lines and its pictures."""

from collections.abc import Collection, Iterator, Sequence

from PySide6.QtGui import QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from tutor.base.messages import Messages
from tutor.model.question import Line, Passage
from tutor.ui.style.theme import Theme
from tutor.ui.widgets.fitted_picture import FittedPicture
from tutor.ui.widgets.paint import draw_lit, smooth_painter
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.paragraph import Paragraph
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.row_face import Cell, RowFace
from tutor.ui.widgets.rows import PlainRow
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk


class StoryLine(PlainRow):
    def __init__(self, face: RowFace, line: Line) -> None:
        super().__init__(face, str(line))
        self._theme, self.label = face.theme, line.label
        self.lit = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lit:
            with smooth_painter(self) as painter:
                draw_lit(painter, self.rect(), self._theme)
        super().paintEvent(event)


class Prose(Text):
    """A paragraph as the exam prints it. Its sentences get their numbers once something may cite them."""

    def __init__(self, theme: Theme, passage: Passage) -> None:
        super().__init__(theme, passage.shown[0], theme.font(theme.text.reading))
        self._passage = passage

    def point_at(self, labels: Collection[str]) -> None:
        text = self._passage.numbered
        self.setText(text)
        starts = ((text.index(one.text), one) for one in self._passage.prose if one.label in labels)
        self._paragraph.lit = [(start, start + len(one.text)) for start, one in starts]
        self.update()

    def go_to(self, label: str) -> bool:
        sentence = next((one for one in self._passage.prose if one.label == label), None)
        if sentence:
            self.point_at([label])
            self.clearFocus()  # so that a screen reader hears of the next sentence too
            self.setAccessibleName(str(sentence))
            self.setFocus()
        return sentence is not None

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setAccessibleName("")
        super().focusOutEvent(event)


class StoryView(Column):
    """The lines under a picture describe it, and are shown only `in_words`. `listed` takes prose apart."""

    def __init__(
        self,
        theme: Theme,
        passages: Sequence[Passage],
        *,
        in_words: bool = False,
        listed: bool = False,
        say: Messages | None = None,
    ) -> None:
        self._theme, self._in_words, self._listed = theme, in_words, listed
        self._say = say  # with it, pictures are fitted to the screen
        self.lines: list[StoryLine] = []
        self._parts = [part for passage in passages for part in self._passage(passage)]
        super().__init__(self._parts, 0)
        Walk(self, self.lines)

    def point_at(self, labels: Collection[str] = ()) -> None:
        """For an explanation or a hint, which cite sentences by number."""
        self.light(labels)
        for part in self._parts:
            if isinstance(part, Prose):
                part.point_at(labels)

    def go_to(self, number: int) -> QWidget | None:
        """Gives the focus to that sentence, counted from 1."""
        for part in self._parts:
            if isinstance(part, Prose) and part.go_to(str(number)):
                return part
        lines = [line for line in self.lines if line.isVisible()]
        if number > len(lines):
            return None
        lines[number - 1].setFocus()
        return lines[number - 1]

    def light(self, labels: Collection[str]) -> None:
        for line in self.lines:
            line.lit = bool(line.label) and line.label in labels
            line.update()

    def show_lines(self, count: int | None) -> None:
        """Up to and including that many lines; None is the whole story."""
        last = len(self._parts) if count is None else self._parts.index(self.lines[count - 1])
        for position, part in enumerate(self._parts):
            part.setHidden(position > last)

    def _passage(self, passage: Passage) -> Iterator[QWidget]:
        theme, font = self._theme, self._theme.font(self._theme.text.reading)
        if passage.prose and not self._listed:
            yield Prose(theme, passage)
            return
        if passage.lead:
            yield Text(theme, passage.lead, font)
        if passage.picture:
            first, *rest = [str(line) for line in passage.lines] or [passage.lead]
            picture = PictureView(theme, passage.picture, first.rstrip("."), " ".join(rest))
            yield FittedPicture(theme, self._say, picture) if self._say else picture
        lines = passage.lines if self._in_words or not passage.picture else ()
        labels = [
            Paragraph(theme, line.label and f"{line.label}.", font, theme.colours.muted) for line in lines
        ]
        indent = max((label.natural_width for label in labels), default=0)
        for label, line in zip(labels, lines, strict=True):
            cells = [Cell(label, indent)] if indent else []
            self.lines.append(
                StoryLine(RowFace(theme, cells, [Paragraph(theme, line.text, font, theme.colours.ink)]), line)
            )
            yield self.lines[-1]
