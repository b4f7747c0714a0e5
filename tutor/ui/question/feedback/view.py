"""Why an option is right or wrong."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from tutor.base.messages import Messages
from tutor.model.picture import Picture
from tutor.model.question import Question
from tutor.ui.question.feedback.cases import CasesView
from tutor.ui.question.feedback.checks import ChecksView
from tutor.ui.question.feedback.derivation import DerivationView
from tutor.ui.question.feedback.stages import StagesView
from tutor.ui.question.view import letters_are_options
from tutor.ui.style.look import Look
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.panels import Column, reveal
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk
from tutor.wording.speech import for_the_ear


@dataclass
class Reading:
    """How the student likes explanations. It lasts for the whole quiz."""

    in_words: bool = False
    symbols: bool = False


class FeedbackView(Column):
    def __init__(self, look: Look, question: Question, position: int, reading: Reading) -> None:
        look, option = look.for_reasoning(question.lang), question.options[position]
        theme, feedback = look.theme, option.feedback
        self._look, self._reading, self.feedback = look, reading, feedback
        tint = theme.verdict(option.correct)[1]
        # No mark: a cross beside "A is certainly true" would seem to deny it.
        self.headline = Text(
            theme, feedback.headline, theme.bold(theme.text.reading), fill=tint, focusable=True
        )
        if not option.correct:
            self.headline.setAccessibleName(look.say("ui.feedback.wrong", headline=feedback.headline))
        rest, options = feedback.text.removeprefix(feedback.headline).strip(), letters_are_options(question)
        self.headline.say_also(for_the_ear(rest, Messages(question.lang), letters_are_options=options))
        self._sentences = [Text(theme, sentence) for sentence in feedback.description]
        self.words = Column(self._sentences, theme.space.hair)
        Walk(self.words, self._sentences)
        if not feedback.description or (feedback.pictures and not reading.in_words):
            self.words.hide()
        self.proof = feedback.derivation and DerivationView(look, feedback.derivation, reading.symbols)
        super().__init__(self._parts(), theme.space.tight + theme.space.hair)

    def switches(self) -> list[QWidget]:
        """New buttons that change how this feedback is shown, for the page to place."""
        look, reading, buttons = self._look, self._reading, list[QWidget]()
        if self.feedback.pictures and self.feedback.description:
            buttons.append(switch(look, "ui.feedback.in_words", "words", reading.in_words, self._show_words))
        if self.proof:
            buttons.append(
                switch(look, "window.proof.symbols", "symbols", reading.symbols, self._show_symbols)
            )
        return buttons

    def _show_words(self, shown: bool) -> None:
        self._reading.in_words = shown
        self.words.setVisible(shown)
        if shown:
            self._sentences[0].setFocus()
            reveal(self.words)

    def _show_symbols(self, shown: bool) -> None:
        self._reading.symbols = shown
        if self.proof:
            self.proof.show_symbols(shown)

    def _parts(self) -> Iterator[QWidget]:
        look, theme, feedback = self._look, self._look.theme, self.feedback
        yield self.headline
        if feedback.mistake:  # first, since the end of a long explanation is off the screen
            yield Text(theme, feedback.mistake, fill=theme.colours.lit)
        if feedback.lead:
            yield Text(theme, feedback.lead)
        pictures = picture_views(look, feedback.pictures, feedback.description)
        yield from pictures
        yield self.words
        if feedback.checks:
            yield ChecksView(look, feedback.checks_title, feedback.checks, pictures)
        if self.proof:
            yield self.proof
        if feedback.cases:
            yield CasesView(theme, feedback.cases)
        if feedback.stages:
            yield StagesView(look, feedback.stages)
        if feedback.conclusion:
            yield Text(theme, feedback.conclusion, fill=theme.colours.accent_tint, focusable=True)


def picture_views(look: Look, pictures: Sequence[Picture], description: Sequence[str]) -> list[PictureView]:
    """One description covers them all, and is said once."""
    name = look.say("ui.feedback.picture")
    return [
        PictureView(look.theme, picture, name, "" if at else " ".join(description))
        for at, picture in enumerate(pictures)
    ]


def switch(look: Look, key: str, name: str, on: bool, toggled: Callable[[bool], None]) -> Button:
    """A button that stays down. Its description is the message `key` with "_help" added."""
    button = Button(look.theme, look.say(key), lambda: None, name=name)
    button.setAccessibleDescription(look.say(f"{key}_help"))
    button.setCheckable(True)
    button.setChecked(on)
    button.toggled.connect(toggled)
    return button
