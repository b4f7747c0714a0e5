"""Why an option is right or wrong."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtWidgets import QWidget

from tutor.model.feedback import Check, Feedback
from tutor.model.question import Option
from tutor.ui.look import Look
from tutor.ui.widgets.arrangements import Flow, Hanging
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.picture_view import PictureView
from tutor.ui.widgets.text import Text, aside


class FeedbackView(Column):
    def __init__(
        self, look: Look, option: Option, in_words: bool, words_toggled: Callable[[bool], None]
    ) -> None:
        theme, feedback = look.theme, option.feedback
        tint = theme.verdict(option.correct)[1]
        # No mark: a cross beside "A is certainly true" would seem to deny it.
        headline = Text(theme, feedback.headline, theme.bold(theme.text.reading), fill=tint, focusable=True)
        if not option.correct:
            headline.setAccessibleName(look.say("ui.feedback.wrong", headline=feedback.headline))
        headline.setAccessibleDescription(feedback.text.removeprefix(feedback.headline).strip())
        words = Column((Text(theme, sentence) for sentence in feedback.description), theme.space.hair)
        if not feedback.description or (feedback.pictures and not in_words):
            words.hide()
        switchable = feedback.pictures and feedback.description
        switch = [_words_button(look, words, in_words, words_toggled)] if switchable else []
        headline.setMinimumHeight(theme.space.target)
        top = Flow([headline], theme.space.tight, switch, stretch=True)
        super().__init__([top, *_body(look, feedback, words)], theme.space.tight + theme.space.hair)
        self.feedback, self.headline, self.words = feedback, headline, words


def _words_button(look: Look, words: QWidget, shown: bool, toggled: Callable[[bool], None]) -> Button:
    button = Button(look.theme, look.say("ui.feedback.in_words"), lambda: None, name="words")
    button.setAccessibleDescription(look.say("ui.feedback.in_words_help"))
    button.setCheckable(True)
    button.setChecked(shown)
    button.toggled.connect(words.setVisible)
    button.toggled.connect(toggled)
    return button


def _body(look: Look, feedback: Feedback, words: QWidget) -> Iterator[QWidget]:
    theme = look.theme
    if feedback.lead:
        yield Text(theme, feedback.lead)
    yield words  # above the picture, so that it appears next to its button
    for picture in feedback.pictures:
        yield PictureView(theme, picture, look.say("ui.feedback.picture"), " ".join(feedback.description))
    if feedback.checks_title:
        yield Text(theme, feedback.checks_title, theme.bold())
    if feedback.checks:
        yield Column(_check_rows(look, feedback.checks), theme.space.hair)
    if feedback.conclusion:
        yield Text(theme, feedback.conclusion, fill=theme.colours.accent_tint)


def _check_rows(look: Look, checks: Sequence[Check]) -> Iterator[QWidget]:
    theme, space = look.theme, look.theme.space
    columns: list[list[Text]] = []
    if any(check.holds is not None for check in checks):
        columns.append([_verdict(look, check) for check in checks])
    if any(check.label for check in checks):
        columns.append([Text(theme, check.label, theme.bold()) for check in checks])
    widths = [max(cell.sizeHint().width() for cell in column) for column in columns]
    for position, check in enumerate(checks):
        sentence = [Text(theme, check.text), *([aside(theme, check.note)] if check.note else [])]
        labels = [(column[position], width) for column, width in zip(columns, widths, strict=True)]
        row = Hanging(labels, Column(sentence, 0), space.gap)
        if check.focus:
            tint = theme.colours.accent_tint if check.holds is None else theme.verdict(check.holds)[1]
            yield Card(theme, [row], 0, (space.gap, 2 * space.hair), tint)
        else:
            yield Column([row], 0, (space.gap, space.hair))


def _verdict(look: Look, check: Check) -> Text:
    theme = look.theme
    if check.holds is None:
        return Text(theme, "")
    return Text(theme, check.verdict, theme.bold(), theme.verdict(check.holds)[0], mark=Mark.of(check.holds))
