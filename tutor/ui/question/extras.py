"""What only some questions bring with them."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tutor.model.clue_pictures import Cell, NoteGrid
from tutor.model.question import Question
from tutor.ui.question.feedback.view import Reading, switch
from tutor.ui.question.notes import NotesView
from tutor.ui.shell.page import SCANNED_AS_ONE
from tutor.ui.style.look import Look


def figures_switch(
    look: Look, question: Question, reading: Reading, redraw: Callable[[], None]
) -> list[QWidget]:
    def describe(in_words: bool) -> None:
        reading.in_words = in_words
        redraw()

    if not (
        any(part.picture for part in question.passages) or any(part.picture for part in question.options)
    ):
        return []
    return [switch(look, "window.figures_in_words", "figures", reading.in_words, describe)]


def notes_view(look: Look, grid: NoteGrid, marks: dict[Cell, str], changed: Callable[[], None]) -> QWidget:
    notes = NotesView(look, grid, marks)
    notes.changed.connect(changed)
    notes.setProperty(SCANNED_AS_ONE, True)
    return notes
