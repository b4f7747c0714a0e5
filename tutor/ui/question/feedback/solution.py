"""A question's solution, to step through."""

from dataclasses import replace

from tutor.explain.praise import solution_of
from tutor.model.question import LETTERS, Question
from tutor.ui.question.feedback.stages import StagesView
from tutor.ui.question.feedback.view import BlocksView, Reading
from tutor.ui.style.look import Look


class SolutionView(BlocksView):
    """Where a question has no method, as those of the first release, the key's feedback stands for it."""

    def __init__(self, look: Look, question: Question, reading: Reading) -> None:
        look = look.for_reasoning(question.lang)
        title = look.say("window.solution.title", letter=LETTERS[question.key])
        shown = replace(solution_of(question), headline=title)
        super().__init__(look, shown, reading)
        self.stages = self.findChild(StagesView) if question.solution else None
        if self.stages:
            self.stages.text.setAccessibleName(f"{title}. {self.stages.text.accessibleName()}")
        else:
            self.headline.say_also(shown.text)

    def take_focus(self) -> None:
        (self.stages.text if self.stages else self.headline).setFocus()
