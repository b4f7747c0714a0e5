"""For a task whose wrong options must all come from slips."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NoReturn

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.reckoning import Reached, Scale, reckoned
from tutor.questions.kit.task import Task
from tutor.questions.kit.words import Words
from tutor.questions.source import Redraw


def from_slips(words: Words, task: Task, scale: Scale, key: Reached, slips: Sequence[Reached]) -> Puzzle:
    def refute(_: Fraction) -> NoReturn:
        raise Redraw

    return reckoned(words, task, scale, key, slips, refute, spare=())
