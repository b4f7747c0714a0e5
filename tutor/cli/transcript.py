"""What the terminal quiz prints. Only the line that acknowledges a stored attempt starts with ✓ or ✗."""

import sys
import textwrap

import click

from tutor.app.quiz import Summary, Turn
from tutor.cli.output import terminal_columns
from tutor.messages import Messages
from tutor.model.question import LETTERS

_MAX_COLUMNS = 100
_INDENT = "  "


class Transcript:
    def __init__(self, messages: Messages, *, explains: bool) -> None:
        self._messages = messages
        self._explains = explains

    def question(self, turn: Turn) -> None:
        question = turn.question
        heading = (
            self._messages("practice.position", number=turn.number, total=turn.total),
            self._messages(f"common.topic.{question.topic}"),
            self._messages("practice.level", level=question.level),
        )
        click.secho("\n" + " · ".join(heading), bold=True)
        _paragraphs(question.text)

    def options(self, turn: Turn) -> None:
        for letter, option in zip(LETTERS, turn.question.options, strict=False):
            _paragraphs(f"{letter}. {option.text}", _INDENT)

    def attempt(self, turn: Turn) -> None:
        choice = turn.choices[-1]
        option = turn.question.options[choice]
        if option.correct:
            click.secho("✓ " + self._messages("terminal.right", letter=LETTERS[choice]), fg="green")
        else:
            click.secho("✗ " + self._messages("terminal.wrong", letter=LETTERS[choice]), fg="red")
        if sys.stdout.isatty():  # the menu has been erased, and the option's words with it
            _paragraphs(f"{LETTERS[choice]}. {option.text}", _INDENT)
        if self._explains:
            _paragraphs(option.feedback.text + "\n", _INDENT)

    def summary(self, summary: Summary) -> None:
        tally, messages = summary.tally, self._messages
        click.secho("\n" + messages("terminal.over"), bold=True)
        if tally.questions:
            click.echo(messages("practice.score", right=tally.first_try, total=tally.questions))
            click.echo(messages("practice.failed_attempts", count=tally.failed_attempts))
        else:
            click.echo(messages("terminal.nothing_answered"))
        if summary.skipped:
            click.echo(messages("practice.skips", count=summary.skipped))


def _paragraphs(text: str, indent: str = "") -> None:
    """Wrapped for a terminal; a script gets each sentence whole."""
    columns = min(_MAX_COLUMNS, terminal_columns() - 1)
    for line in text.split("\n"):
        if sys.stdout.isatty():
            click.echo(
                textwrap.fill(line, columns, initial_indent=indent, subsequent_indent=indent + _INDENT)
            )
        else:
            click.echo(line and indent + line)
