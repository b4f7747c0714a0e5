"""A projected question, revealed a part at a time."""

from dataclasses import dataclass, field

from tutor.model.question import Question
from tutor.ui.question.feedback.view import Reading


@dataclass(frozen=True)
class Slide:
    """The question alone, or with its options, and then one explanation or one stage of the solution."""

    options: bool = True
    explained: int | None = None
    stage: int | None = None


def slides_of(question: Question, mistaken: int | None) -> list[Slide]:
    """`mistaken` is an option that the class chose, to look at before the solution."""
    solution = [Slide(stage=at) for at in range(len(question.solution))] or [Slide(explained=question.key)]
    mistake = [] if mistaken in (None, question.key) else [Slide(explained=mistaken)]
    return [Slide(options=False), Slide(), *mistake, *solution]


@dataclass
class Talk:
    question: Question
    mistaken: int | None = None
    position: int = 0
    aside: int | None = None  # an option that was asked about, out of turn
    reading: Reading = field(default_factory=Reading)

    @property
    def slide(self) -> Slide:
        in_turn = slides_of(self.question, self.mistaken)[self.position]
        return in_turn if self.aside is None else Slide(explained=self.aside)

    @property
    def is_over(self) -> bool:
        return self.position == len(slides_of(self.question, self.mistaken)) - 1

    def step(self, steps: int) -> bool:
        """Whether there was a slide to go to. Going back from an aside returns to where the talk was."""
        target = self.position + (0 if self.aside is not None and steps < 0 else steps)
        if found := 0 <= target < len(slides_of(self.question, self.mistaken)):
            self.position, self.aside = target, None
        return found

    def explain(self, option: int) -> None:
        self.position, self.aside = max(self.position, 1), option
