"""What a question's page remembers, and what it can ask for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from time import monotonic

from PySide6.QtWidgets import QWidget

from tutor.app.student.quiz import Turn
from tutor.model.jottings import Jottings
from tutor.ui.question.extras import notes_view
from tutor.ui.question.feedback.view import Reading
from tutor.ui.style.look import Look
from tutor.ui.working.space import Bench, WorkingSpace


@dataclass
class QuestionState:
    """Outlives the page, which is rebuilt when a setting changes."""

    turn: Turn
    reading: Reading
    keep: Callable[[str, Jottings], None]  # given the id of the showing
    selected: int | None = None
    explained: int | None = None  # the option whose feedback is on screen
    shows_solution: bool = False
    lines_shown: int | None = 1  # where they come one at a time; None once the options are shown too
    since: float = field(default_factory=monotonic)

    def __post_init__(self) -> None:
        self.struck = set(self.turn.jottings.struck)
        self.marks = dict(self.turn.jottings.grid)  # on the grid for notes
        self.counted = set(self.turn.jottings.counted)
        self.pad = dict(self.turn.jottings.pad)

    def mark(self, label: str, counted: bool) -> None:
        self.counted = self.counted | {label} if counted else self.counted - {label}
        self._jotted()

    def strike(self, position: int) -> None:
        self.struck ^= {position}
        self._jotted()

    def notes(self, look: Look) -> list[QWidget]:
        grid = self.turn.question.notes
        return [notes_view(look, grid, self.marks, self._jotted)] if grid else []

    def working_space(self, look: Look, offered: Sequence[str]) -> WorkingSpace:
        return WorkingSpace(
            look, Bench(self.turn.question.topic, offered, self.reading.at_hand, self.pad, self._jotted)
        )

    def _jotted(self) -> None:
        jottings = Jottings(
            tuple(sorted(self.struck)),
            tuple(self.marks.items()),
            tuple(sorted(self.counted)),
            tuple(self.pad.items()),
        )
        self.keep(self.turn.showing.id, jottings)


@dataclass(frozen=True)
class QuestionActions:
    answer: Callable[[int], None]
    skip: Callable[[], None]
    advance: Callable[[], None]
    reconsider: Callable[[], None]  # another option has been chosen
    hint: Callable[[], None]
    reveal: Callable[[], None]
    lesson: Callable[[], None]
    play: Callable[[int], None]
    redraw: Callable[[], None]
