"""Two ratings and a comment, after the last question."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from tutor.app.experiment.questionnaire import MAX_COMMENT_LENGTH, RATINGS, SCALES, Opinion
from tutor.base.errors import TutorError
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field, text_field
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, reveal
from tutor.ui.widgets.text import Text, aside, labelled, title


@dataclass
class Replies:
    """Outlives the page, which is rebuilt when a setting changes."""

    ratings: dict[str, int] = field(default_factory=dict)
    draft: Draft = field(default_factory=Draft)


class QuestionnairePage(Page):
    home_label = "experiment.leave"

    def __init__(self, look: Look, replies: Replies, conclude: Callable[[Opinion | None], None]) -> None:
        super().__init__(look)
        self._replies, self._conclude = replies, conclude
        theme, say = look.theme, look.say
        about = say("experiment.questionnaire_about")
        self.first_focus = heading = title(theme, say("experiment.questionnaire"), focusable=True)
        heading.say_also(about)
        self._complaint = Text(
            theme, say("experiment.rate_both"), theme.bold(), theme.colours.bad, mark=Mark.CROSS
        )
        self._complaint.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        send = Button(theme, say("experiment.send"), self._send, name="send", primary=True)
        decline = Button(theme, say("experiment.decline"), partial(conclude, None), name="decline")
        comment = text_field(look, Field("comment", say("experiment.ask.comment")), replies.draft)
        comment.setMaxLength(MAX_COMMENT_LENGTH)
        comment.returnPressed.connect(send.setFocus)
        parts = [
            heading,
            aside(theme, about),
            *map(self._scale, SCALES),
            labelled(theme, comment.accessibleName(), comment),
            self._complaint,
            Wrap([send, decline], theme.space.gap),
        ]
        self.set_scrolling_body([Card(theme, parts, theme.space.gap)], theme.width.page)
        self._complaint.hide()

    def _scale(self, scale: str) -> QWidget:
        theme, say, ratings = self.look.theme, self.look.say, self._replies.ratings

        def rate(rating: int) -> None:
            ratings[scale] = rating
            self._complaint.hide()

        asked = say(f"experiment.ask.{scale}")
        labels = {rating: say(f"experiment.{scale}.{rating}") for rating in RATINGS}
        return labelled(theme, asked, chips(theme, scale, asked, labels, ratings.get(scale, 0), rate))

    def _send(self) -> None:
        ratings, comment = self._replies.ratings, self._replies.draft["comment"]
        try:
            opinion = Opinion.given(ratings.get("difficulty"), ratings.get("usefulness"), comment)
        except TutorError:
            self._complaint.show()
            self._complaint.setFocus()  # so that a screen reader says it
            reveal(self._complaint)
        else:
            self._conclude(opinion)
