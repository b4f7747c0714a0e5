"""Where the terminal quiz gets its answers."""

import io
import sys
from enum import Enum, auto
from typing import Protocol

import click

from tutor.app.quiz import Turn
from tutor.cli.transcript import Transcript
from tutor.messages import Messages
from tutor.model.question import LETTERS


class Request(Enum):
    SKIP = auto()
    STOP = auto()


class AnswerSource(Protocol):
    def ask(self, turn: Turn) -> int | Request:
        """Shows the options, and gives the position of the one chosen."""


class TypedLines:
    """One letter a line, from a script or a terminal that cannot draw a menu."""

    def __init__(self, transcript: Transcript, messages: Messages) -> None:
        self._transcript = transcript
        self._messages = messages
        self._lines = sys.stdin or io.StringIO()
        if isinstance(self._lines, io.TextIOWrapper):
            self._lines.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)

    def ask(self, turn: Turn) -> int | Request:
        letters = list(LETTERS[: len(turn.question.options)])
        if not turn.choices:
            self._transcript.options(turn)
        for line in self._lines:
            letter = line.strip().upper()
            if letter in letters:
                return letters.index(letter)
            if letter:
                click.echo(self._messages("terminal.not_a_letter", last=letters[-1]), err=True)
        return Request.STOP
