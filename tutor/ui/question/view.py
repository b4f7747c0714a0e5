"""A question and its options, as a quiz and an exam both show them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from tutor.base.messages import Messages
from tutor.model.question import LETTERS, Question
from tutor.questions.topics import TOPICS
from tutor.ui.question.story import StoryView
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import ARROW_STEPS
from tutor.ui.widgets.option_button import CountButton, OptionButton, PictureButton
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import heading
from tutor.wording.speech import for_the_ear

_SHORT = 8  # letters of an option that stands in a row with the others
_IN_A_ROW = 5


def letters_are_options(question: Question) -> bool:
    return not (question.topic in TOPICS and TOPICS[question.topic].uses_letters)


class QuestionView(Column):
    """`chosen` is told of a click or a letter, and with `browsing`, of an arrow."""

    def __init__(
        self,
        look: Look,
        question: Question,
        position: str,
        selected: int | None,
        chosen: Callable[[int, bool], None],
        in_words: bool,
    ) -> None:
        theme, say = look.for_reasoning(question.lang).theme, Messages(question.lang, question.plain)
        self._chosen, self._selected = chosen, selected
        self.story = StoryView(
            theme, question.passages, in_words=in_words, listed=look.settings.one_at_a_time, say=look.say
        )
        self.stem = heading(theme, question.stem, focusable=True)
        # A screen reader starts here, so the story is read before the stem.
        whole = for_the_ear(question.text, say, letters_are_options=letters_are_options(question))
        self.stem.setAccessibleName(spoken(position, whole))
        self.stem.say_also(look.say("ui.question.options", count=len(question.options)))
        self.options: list[OptionButton] = []
        short = all(len(option.text) <= _SHORT for option in question.options)
        drawn = not in_words and all(option.picture for option in question.options)
        for letter, option in zip(LETTERS, question.options, strict=False):
            name = say("reading.option_label", letter=letter)
            if drawn and option.picture:
                self.options.append(PictureButton(theme, letter, name, option.text, option.picture))
            else:
                self.options.append(
                    (CountButton if short else OptionButton)(theme, letter, name, option.text)
                )
        gap = theme.space.tight
        self._list: QWidget = (
            Grid(self.options, gap, theme.width.column // _IN_A_ROW - gap, len(self.options))
            if short or drawn
            else Column(self.options, gap)
        )
        super().__init__([self.story, self.stem, self._list], gap)
        group = QButtonGroup(self)
        for at, button in enumerate(self.options):
            button.setObjectName(f"option-{at}")
            group.addButton(button)
            button.start_with(chosen=at == selected, any_chosen=selected is not None)
            button.toggled.connect(partial(self._toggled, at))
        self._group = group

    def select(self, position: int | None) -> None:
        self._selected = position
        if position is None:
            self._group.setExclusive(False)
            for option in self.options:
                option.setChecked(False)
                option.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self._group.setExclusive(True)
        else:
            self.options[position].setChecked(True)
            self.options[position].setFocus()

    def show_lines(self, count: int | None) -> None:
        """The stem and the options wait for the whole story, which is None."""
        self.story.show_lines(count)
        self.stem.setHidden(count is not None)
        self._list.setHidden(count is not None)

    def show_options(self, shown: bool) -> None:
        self._list.setVisible(shown)

    def handle_key(self, event: QKeyEvent) -> bool:
        key, count, current = event.key(), len(self.options), self._selected
        if 0 <= key - Qt.Key.Key_A < count:
            self._chosen(key - Qt.Key.Key_A, False)
        elif step := ARROW_STEPS.get(key):
            self._chosen(min(step, 0) % count if current is None else (current + step) % count, True)
        elif Qt.Key.Key_1 <= key <= Qt.Key.Key_9 and (sentence := self.story.go_to(key - Qt.Key.Key_0)):
            reveal(sentence)
        else:
            return False
        return True

    def _toggled(self, position: int, on: bool) -> None:
        if on and position != self._selected:
            self._chosen(position, False)
