"""`tutor quiz`."""

import os
import sys

import click

from tutor.app.names import clean_name
from tutor.app.quiz import Quiz, Turn
from tutor.cli.answers import AnswerSource, Request, TypedLines
from tutor.cli.options import language_option, selection_options
from tutor.cli.transcript import Transcript
from tutor.cli.wiring import real_services
from tutor.messages import Messages
from tutor.model.selection import Selection


@click.command()
@click.option("--student", metavar="NAME", required=True, help="A name or an id. A new name makes a profile.")
@selection_options
@click.option("--feedback", is_flag=True, help="Explain each answer (default: only right or wrong).")
@language_option
def command(student: str, selection: Selection, feedback: bool, messages: Messages) -> None:
    """Practise in the terminal.

    Choose with the arrow keys and Enter. With no terminal on standard input, reads one letter a line.
    """
    clean_name(student)
    services = real_services()
    services.practice.check(selection, messages.lang)  # a wrong call must not leave a new profile behind
    quiz = services.practice.start(services.profiles.sign_in(student), selection, messages.lang)
    transcript = Transcript(messages, explains=feedback)
    try:
        _play(quiz, _answer_source(transcript, messages), transcript)
    except KeyboardInterrupt:
        transcript.summary(quiz.summary())
        raise
    transcript.summary(quiz.summary())


def _answer_source(transcript: Transcript, messages: Messages) -> AnswerSource:
    if sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from tutor.cli.arrow_menu import ArrowMenu  # slow to import, and no use to a script

        return ArrowMenu(messages)
    return TypedLines(transcript, messages)


def _play(quiz: Quiz, answers: AnswerSource, transcript: Transcript) -> None:
    step = quiz.advance()
    while isinstance(step, Turn):
        if not step.choices:
            transcript.question(step)
        match answers.ask(step):
            case Request.STOP:
                return
            case Request.SKIP:
                step = quiz.skip()
            case int(choice):
                step = quiz.answer(choice)
                transcript.attempt(step)
                if step.solved:
                    step = quiz.advance()
