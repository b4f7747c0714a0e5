"""The proof or the scenario behind an answer."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from tutor.model.feedback import Feedback
from tutor.ui.question.feedback.checks import ChecksView
from tutor.ui.question.feedback.derivation import DerivationView
from tutor.ui.question.feedback.view import Reading, picture_views
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text
from tutor.ui.widgets.walk import Walk


class ReasonsView(Column):
    """Neither right nor wrong, since nobody has answered."""

    def __init__(self, look: Look, feedback: Feedback, reading: Reading) -> None:
        super().__init__(_parts(look, feedback, reading), look.theme.space.tight + look.theme.space.hair)


def _parts(look: Look, feedback: Feedback, reading: Reading) -> Iterator[QWidget]:
    theme = look.theme
    yield Text(theme, feedback.headline, theme.bold(theme.text.reading), focusable=True)
    if feedback.lead:
        yield Text(theme, feedback.lead)
    yield from picture_views(look, feedback.pictures, feedback.description)
    if feedback.description and (reading.in_words or not feedback.pictures):
        sentences = [Text(theme, sentence) for sentence in feedback.description]
        Walk(words := Column(sentences, theme.space.hair), sentences)
        yield words
    if feedback.checks:
        yield ChecksView(look, feedback.checks_title, feedback.checks, ())
    if feedback.derivation:
        yield DerivationView(look, feedback.derivation, reading.symbols)
    if feedback.conclusion:
        yield Text(theme, feedback.conclusion, fill=theme.colours.accent_tint, focusable=True)
