"""A question of the experiment. The page is the same for both groups, and does not know which it serves."""

from collections.abc import Callable

from tutor.app.settings import Settings
from tutor.ui.quiz.page import QuestionPage
from tutor.ui.quiz.state import QuestionActions, QuestionState
from tutor.ui.style.look import Look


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

    def how_it_works(self) -> str:
        return f"{super().how_it_works()} {self.look.say('experiment.how_to_retry')}"
