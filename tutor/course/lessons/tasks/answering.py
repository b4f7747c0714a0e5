"""A generated question. Its solution comes a stage at a time, and stops short of the answer."""

from dataclasses import dataclass

from tutor.model.feedback import Stage
from tutor.model.lesson_steps import Work
from tutor.model.question import Question


@dataclass(frozen=True)
class Answering:
    question: Question
    is_example: bool  # then its first stage is given unasked

    def pick(self, work: Work, position: int) -> None:
        work.tried, work.shown = [*work.tried, position], False

    def is_solved(self, work: Work) -> bool:
        return self.question.key in work.tried

    def reveal(self, work: Work) -> None:
        work.tried, work.shown = [*work.tried, self.question.key], True

    def stages(self, work: Work) -> tuple[Stage, ...]:
        solution = self.question.solution
        return solution if work.shown else solution[:-1][: work.stages + self.is_example]

    def has_more(self, work: Work) -> bool:
        return not self.is_solved(work) and len(self.stages(work)) < len(self.question.solution) - 1
