"""What the page of a lesson expects of a step."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.model.lesson_steps import Work
from tutor.ui.question.feedback.view import Reading
from tutor.ui.style.look import Look


@dataclass(frozen=True)
class Context:
    look: Look
    place: str  # "2 di 6"
    work: Work
    reading: Reading
    # Told of every change: where the focus goes, if it moves, and what there is to read.
    changed: Callable[[QWidget | None, list[QWidget]], None]


class StepView:
    lead: QWidget  # takes the focus first, and tells a screen reader the whole step
    words: list[QWidget]
    board: list[QWidget]
    is_centred = True  # on its side of the page
    needs_checking = False  # otherwise a choice is judged as soon as it is made
    letters_are_options = False
    has_pictures = False

    def confirm(self) -> None:
        """Enter, or the main button, while the step is unsolved."""

    def show_answer(self) -> None:
        """The work has just been given the answer."""

    def handle_key(self, event: QKeyEvent) -> bool:
        return False

    def controls(self) -> list[QWidget]:
        """What a switch is offered first."""
        return self.board
