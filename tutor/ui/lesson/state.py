"""Where a student is in a lesson, and what a page may ask of its flow."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tutor.course.lessons.lesson import Lesson, Step
from tutor.model.lesson_steps import Work
from tutor.ui.question.feedback.view import Reading


@dataclass
class LessonState:
    lesson: Lesson
    position: int
    # Both by step, so that going back finds it as it was left.
    works: dict[int, Work] = field(default_factory=dict)
    pads: dict[int, dict[str, str]] = field(default_factory=dict)
    reading: Reading = field(default_factory=Reading)

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.position]

    @property
    def work(self) -> Work:
        return self.works.setdefault(self.position, Work())

    @property
    def pad(self) -> dict[str, str]:
        return self.pads.setdefault(self.position, {})

    @property
    def is_solved(self) -> bool:
        return self.step.is_solved(self.work)

    @property
    def is_last(self) -> bool:
        return self.position == len(self.lesson.steps) - 1


@dataclass(frozen=True)
class LessonActions:
    advance: Callable[[], None]
    go_back: Callable[[], None]
    redraw: Callable[[], None]
    leave: Callable[[], None] | None  # for the question that it was opened from
    keep_pad: Callable[[], None] | None = None  # without it there is no working space
