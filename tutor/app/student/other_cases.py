"""More cases in which an option fails, each really different from those before it."""

from collections.abc import Iterator

from tutor.explain.playground import Playground
from tutor.model.board import Board
from tutor.model.question import Question


def has_case(question: Question, position: int) -> bool:
    return bool(question.exercise and question.options[position].feedback.scenario)


def other_cases(question: Question, position: int) -> Iterator[Board]:
    playground = Playground(question, position)
    seen = [playground.start(empty=False)]
    while board := playground.another(seen):
        seen.append(board)
        yield board
