"""Where the terminal quiz gets its answers."""

import io
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

import click

from tutor.app.student.quiz import Turn
from tutor.base.messages import Messages
from tutor.cli.quizzing.transcript import Transcript
from tutor.model.question import LETTERS


class Request(Enum):
    SKIP = auto()
    STOP = auto()
    HINT = auto()
    LESSON = auto()
    CASE = auto()
    SOLUTION = auto()
    DETAILS = auto()


@dataclass(frozen=True)
class Marked:
    counted: tuple[str, ...]  # the labels of the statements that the student counts


Answer = int | Request | Marked


# Signs, since the letters are answers and words would differ by language.
SIGNS = {
    "?": Request.HINT,
    "!": Request.LESSON,
    "+": Request.CASE,
    "*": Request.DETAILS,
    "=": Request.SOLUTION,
}


class AnswerSource(Protocol):
    def introduce(self, turn: Turn) -> None:
        """Follows the text of the question."""

    def ask(self, turn: Turn, *, has_cases: bool) -> Answer:
        """Gives the position of the option chosen. `has_cases` says that another case may be asked for."""


def input_lines() -> Iterable[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return sys.stdin or ()


class TypedLines:
    """One letter a line, from a script or a terminal that cannot draw a menu."""

    def __init__(self, transcript: Transcript, messages: Messages) -> None:
        self._transcript = transcript
        self._messages = messages
        self._lines = input_lines()

    def introduce(self, turn: Turn) -> None:
        self._transcript.options(turn.question)
        if turn.question.countables and self._transcript.detail.explains:
            self._transcript.remark("terminal.how_to_mark")

    def ask(self, turn: Turn, *, has_cases: bool) -> Answer:
        labels = [one.label for one in turn.question.countables]
        letters = list(LETTERS[: len(turn.question.options)])
        for line in self._lines:
            letter = line.strip().upper()
            if letter in letters:
                return letters.index(letter)
            if letter in SIGNS:
                return SIGNS[letter]
            named = set(re.findall(r"[^\s,;]+", letter))
            if named and named <= set(labels):
                return Marked(tuple(label for label in labels if label in named))
            if letter:
                click.echo(self._messages("terminal.not_a_letter", last=letters[-1]), err=True)
        return Request.STOP
