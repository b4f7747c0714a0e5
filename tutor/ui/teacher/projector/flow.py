"""From slide to slide, and from question to question."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from tutor.model.question import Question
from tutor.ui.teacher.desk import Desk
from tutor.ui.teacher.projector.page import ProjectorPage, TalkActions
from tutor.ui.teacher.projector.slides import Talk


@dataclass
class Projection:
    """`more` gives further questions, on the worker thread. Those already shown can be gone back to."""

    desk: Desk
    back: Callable[[], None]
    more: Iterator[Question] | None = None
    talks: list[Talk] = field(default_factory=list)
    current: int = -1

    def add(self, question: Question, mistaken: int | None = None) -> None:
        self.talks.append(Talk(question, mistaken))
        self._go_to(len(self.talks) - 1)

    def step(self, steps: int) -> None:
        if self.desk.tasks.waiting:
            return
        if self.talks and self.talks[self.current].step(steps):
            self._go_to(self.current)
        elif 0 <= self.current + steps < len(self.talks):
            self._go_to(self.current + steps)
        elif steps > 0 and self.more:
            self.desk.run(partial(next, self.more), self.add)

    def _explain(self, option: int) -> None:
        self.talks[self.current].explain(option)
        self._go_to(self.current)

    def _go_to(self, position: int) -> None:
        self.current = position
        actions = TalkActions(
            self.step, self._explain, self.desk.window.redraw, self.back, self.more is not None
        )
        self.desk.show(partial(ProjectorPage, talk=self.talks[position], actions=actions))
