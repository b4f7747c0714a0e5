"""Why an option is right or wrong."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from tutor.base.messages import Messages
from tutor.model.derivation import CaseTable, Derivation
from tutor.model.feedback import Block, Checks, Conclusion, Feedback, Pictures, Remark, Stages
from tutor.model.picture import Picture
from tutor.model.question import Question
from tutor.ui.question.feedback.cases import CasesView
from tutor.ui.question.feedback.checks import ChecksView
from tutor.ui.question.feedback.derivation import DerivationView
from tutor.ui.question.feedback.stages import StagesView
from tutor.ui.question.view import letters_are_options
from tutor.ui.style.look import Look
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fitted_picture import FittedPicture
from tutor.ui.widgets.panels import Column, order_tabs, reveal
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.spoken import SAID_FIRST
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk
from tutor.wording.speech import for_the_ear

_ICONS = {
    "details": "list-details",
    "symbols": "math-x-divide-y",
    "hide-timer": "stopwatch",
    "scratchpad": "notes",
    "calculator": "calculator",
    "rules": "list-check",
}


@dataclass
class Reading:
    """How the student likes explanations. It lasts for the whole quiz."""

    in_words: bool = False
    symbols: bool = False
    details: bool = False
    at_hand: set[str] = field(default_factory=set)  # the parts of the working space that are open


class BlocksView(Column):
    """A headline, the reason and its picture. The details are built when they are first asked for."""

    def __init__(self, look: Look, feedback: Feedback, reading: Reading, tint: str | None = None) -> None:
        theme, gap = look.theme, look.theme.space.tight + look.theme.space.hair
        self._look, self._reading, self.feedback = look, reading, feedback
        self.pictures: list[PictureView] = []
        self.words: list[Column] = []
        self.proof: DerivationView | None = None
        self.details: Column | None = None
        # No mark: a cross beside "A is certainly true" would seem to deny it.
        self.headline = Text(
            theme, feedback.headline, theme.bold(theme.text.reading), fill=tint, focusable=True
        )
        self.reason = (
            Text(theme, feedback.reason, theme.font(theme.text.reading)) if feedback.reason else None
        )
        blocks = [widget for block in feedback.blocks for widget in self._widgets(block)]
        mistake = [Text(theme, feedback.mistake, fill=theme.colours.lit)] if feedback.mistake else []
        # With no reason the blocks are the whole explanation, and its end is off the screen.
        parts = [self.reason, *blocks, *mistake] if self.reason else [*mistake, *blocks]
        super().__init__([self.headline, *parts], gap)
        if reading.details and feedback.details:
            self._add_details()

    @property
    def has_proof(self) -> bool:
        return self.feedback.find(Derivation) is not None

    def _add_details(self) -> None:
        theme = self._look.theme
        self._details_title = Text(theme, self._look.say("ui.feedback.details"), theme.bold(), focusable=True)
        parts = [widget for block in self.feedback.details for widget in self._widgets(block)]
        self.details = Column([self._details_title, *parts], self.box.spacing())
        self.box.insertWidget(self.box.count() - 1, self.details)

    def _widgets(self, block: Block) -> Sequence[QWidget]:
        look, theme = self._look, self._look.theme
        match block:
            case Remark():
                return [Text(theme, block.text)]
            case Conclusion():
                return [Text(theme, block.text, fill=theme.colours.accent_tint, focusable=True)]
            case Pictures():
                pictures = picture_views(look, block.pictures, block.description)
                sentences = [Text(theme, sentence) for sentence in block.description]
                words = Column(sentences, theme.space.hair)
                Walk(words, sentences)
                if pictures:
                    self.pictures += [one.picture for one in pictures]
                    self.words.append(words)
                    if not self._reading.in_words:
                        words.hide()
                return [*pictures, words]
            case Checks():
                return [ChecksView(look, block.title, block.checks, self.pictures)]
            case Derivation():
                self.proof = DerivationView(look, block, self._reading.symbols)
                return [self.proof]
            case CaseTable():
                return [CasesView(theme, block)]
            case Stages():
                return [StagesView(look, block.stages)]


class FeedbackView(BlocksView):
    """On an option that was chosen. `certain` are the statements that the student has marked."""

    def __init__(
        self, look: Look, question: Question, position: int, reading: Reading, counted: Collection[str] = ()
    ) -> None:
        look, option = look.for_reasoning(question.lang), question.options[position]
        feedback = question.feedback_on(position, counted)
        super().__init__(look, feedback, reading, look.theme.verdict(option.correct)[1])
        if not option.correct:
            self.headline.setAccessibleName(look.say("ui.feedback.wrong", headline=feedback.headline))
            if self.reason:
                self.reason.setProperty(SAID_FIRST, True)
        rest, options = feedback.text.removeprefix(feedback.headline).strip(), letters_are_options(question)
        self.headline.say_also(for_the_ear(rest, Messages(question.lang), letters_are_options=options))

    def switches(self) -> list[QWidget]:
        """New buttons that change how this feedback is shown, for the page to place."""
        look, reading, buttons = self._look, self._reading, list[QWidget]()
        if self.feedback.details:
            buttons.append(
                switch(look, "ui.feedback.details", "details", reading.details, self._show_details)
            )
        if self.has_proof:
            self._symbols = switch(
                look, "window.proof.symbols", "symbols", reading.symbols, self._show_symbols
            )
            buttons.append(self._symbols)
            if not self.proof:
                self._symbols.hide()
        if self.pictures:
            buttons.append(switch(look, "ui.feedback.in_words", "words", reading.in_words, self._show_words))
        return buttons

    def _show_details(self, shown: bool) -> None:
        self._reading.details = shown
        if self.details is None:
            self._add_details()
        assert self.details
        self.details.setVisible(shown)
        if self.has_proof:
            self._symbols.setVisible(shown)
        order_tabs(self.window())
        if shown:
            self._details_title.setFocus()
            reveal(self.details)

    def _show_words(self, shown: bool) -> None:
        self._reading.in_words = shown
        for words in self.words:
            words.setVisible(shown)
        if shown and (first := self.words[0].findChild(Text)):
            first.setFocus()
            reveal(self.words[0])

    def _show_symbols(self, shown: bool) -> None:
        self._reading.symbols = shown
        if self.proof:
            self.proof.show_symbols(shown)


def picture_views(look: Look, pictures: Sequence[Picture], description: Sequence[str]) -> list[FittedPicture]:
    """One description covers them all, and is said once."""
    name = look.say("ui.feedback.picture")
    return [
        FittedPicture(
            look.theme, look.say, PictureView(look.theme, picture, name, "" if at else " ".join(description))
        )
        for at, picture in enumerate(pictures)
    ]


def switch(look: Look, key: str, name: str, on: bool, toggled: Callable[[bool], None]) -> Button:
    """A button that stays down. Its description is the message `key` with "_help" added."""
    button = Button(
        look.theme, look.say(key), lambda: None, name=name, quiet=True, icon=_ICONS.get(name, "align-left")
    )
    button.setAccessibleDescription(look.say(f"{key}_help"))
    button.setCheckable(True)
    button.setChecked(on)
    button.toggled.connect(toggled)
    return button
