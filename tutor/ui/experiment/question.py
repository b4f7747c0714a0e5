"""A question of the experiment. The page is the same for both groups, and does not know which it serves."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tutor.app.settings import Settings
from tutor.model.question import LETTERS
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.quiz.state import QuestionActions, QuestionState
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, aside


class UnaidedQuestionPage(QuestionPage):
    aided = False
    pauses = False
    home_label = "experiment.leave"
    solved_prompt = "experiment.go_on"

    def __init__(
        self,
        look: Look,
        state: QuestionState,
        actions: QuestionActions,
        shown_with: Callable[[Settings], None],
    ) -> None:
        super().__init__(look, state, actions)
        self._shown_with = shown_with

    def enter(self) -> None:
        super().enter()
        self._shown_with(self.look.settings)

    def how_it_works(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        retry = aside(theme, say("experiment.how_to_retry"))
        if self.look.settings.one_at_a_time:  # for someone who wants less on the screen
            return retry
        parts = [
            Text(theme, say("ui.question.how"), theme.bold(), theme.colours.muted),
            aside(theme, say("ui.question.how_to_answer", last=LETTERS[-1])),
            retry,
            aside(theme, say("ui.question.how_to_get_help")),
        ]
        return Column(parts, theme.space.tight)
