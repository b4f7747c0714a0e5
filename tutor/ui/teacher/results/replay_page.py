"""A past question as one student went through it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import results_text as words
from tutor.app.teacher.results import PastQuestion
from tutor.ui.question.review import PastQuestionPage, ReviewState
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text


@dataclass
class ReplayState(ReviewState):
    name: str = field(kw_only=True)
    past: Sequence[PastQuestion] = field(kw_only=True)
    before: int = field(kw_only=True)  # how many of the list come before these
    total: int = field(kw_only=True)


class ReplayPage(PastQuestionPage):
    home_label = "teacher.lock"
    back_label = "results.back"
    state: ReplayState

    def where(self) -> str:
        state = self.state
        return self.look.say("practice.position", number=state.before + state.position + 1, total=state.total)

    def preface(self) -> list[QWidget]:
        theme, say, past = self.look.theme, self.look.say, self.state.past[self.state.position]
        when = moment_text(past.replay.showing.shown_at, say)
        who = Text(theme, f"{self.state.name} · {when}", theme.bold(theme.text.reading), focusable=True)
        lines = [
            Text(theme, text, mark=Mark.DASH)
            if right is None
            else Text(theme, text, colour=theme.verdict(right)[0], mark=Mark.of(right))
            for text, right in words.steps(past, say)
        ]
        who.say_also(spoken(*(line.text() for line in lines)))
        return [Column([who, *lines], theme.space.hair)]
