"""What a question's page remembers, and what it can ask for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

from tutor.app.quiz import Turn
from tutor.immutable import immutable
from tutor.model.clue_pictures import Cell
from tutor.ui.pages.feedback_view import Reading

Opening = Literal["edit", "another", "find"]  # with the feedback's case, a different one, or an empty one


@dataclass
class QuestionState:
    """Outlives the page, which is rebuilt when a setting changes."""

    turn: Turn
    reading: Reading
    selected: int | None = None
    explained: int | None = None  # the option whose feedback is on screen
    lines_shown: int | None = 1  # where they come one at a time; None once the options are shown too
    struck: set[int] = field(default_factory=set)
    marks: dict[Cell, str] = field(default_factory=dict)  # on the grid for notes
    since: float = field(default_factory=monotonic)


@immutable
class QuestionActions:
    answer: Callable[[int], None]
    skip: Callable[[], None]
    advance: Callable[[], None]
    reconsider: Callable[[], None]  # another option has been chosen
    hint: Callable[[], None]
    lesson: Callable[[], None]
    play: Callable[[int, Opening], None]
    pause: Callable[[], None]
    redraw: Callable[[], None]
