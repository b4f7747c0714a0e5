"""The `tutor` command."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from tutor.base.errors import TutorError, is_damage
from tutor.base.location import data_folder
from tutor.base.logs import explain, log_to
from tutor.base.messages import Message, Messages
from tutor.base.preset import preset
from tutor.base.system_errors import system_reason
from tutor.cli.commands import SUBCOMMANDS, command_called
from tutor.cli.help_language import give_help_in, language_among, translated
from tutor.cli.options import (
    LANGUAGE_GIVEN,
    SELECTION_OPTIONS,
    current_messages,
    language_option,
    selection_options,
)
from tutor.cli.output import has_lost_its_reader, prepare_streams
from tutor.cli.window import open_window
from tutor.model.selection import Selection
from tutor.ui.shell.launch import Launch

INTERRUPTED = 130  # what a shell reports for Ctrl+C


class Commands(click.Group):
    def main(self, *args: Any, **extra: Any) -> Any:
        """On Windows, click would read a title's `*`, `%` or `$` as a shell does."""
        return super().main(*args, **{"windows_expand_args": False, **extra})

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        command = command_called(cmd_name)
        return command and translated(command)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        prepare_streams()
        give_help_in(language_among(args))
        translated(self)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Every failure ends here, as a short message and an exit status."""
        try:
            try:
                preset()  # a faulty one stops every command, or results might go to the wrong place
                log_to(data_folder())
                return super().invoke(ctx)
            finally:
                if sys.stdout:  # pythonw has none
                    sys.stdout.flush()  # now, while a failure can still be explained
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except OSError as problem:
            _discard_output()
            if has_lost_its_reader(problem):  # which has had enough, as `head` does
                ctx.exit(0)
            reason = system_reason(problem)
            if problem.filename:
                reason = Message("templates.in_file", path=problem.filename, fault=reason)
            failure = TutorError("terminal.system_error", reason=reason)
        except Exception as problem:
            failure = explain(problem)
        say = current_messages(ctx)
        if sys.stderr:
            click.echo(_with_advice(failure, say), err=True)
        else:
            from tutor.ui.shell.alert import alert  # noqa: PLC0415

            alert(say("ui.name"), _with_advice(failure, say))
        raise click.exceptions.Exit(failure.exit_status)


def _with_advice(failure: TutorError, say: Messages) -> str:
    if not is_damage(failure):
        return failure.text(say)
    from tutor.app.recovery import advice  # noqa: PLC0415, as it loads SQLAlchemy

    return f"{failure.text(say)} {advice(data_folder(), say)}".strip()


def _discard_output() -> None:
    """Otherwise Python tries the same write again as it exits, and prints that failure."""
    with suppress(OSError, ValueError, AttributeError):
        descriptor = sys.stdout.fileno()
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


@click.group(cls=Commands, invoke_without_command=True)
@click.option("--student", metavar="NAME", help="Open the window on this student's first question.")
@click.option(
    "--open",
    "file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Open the window on a card's or an assignment's file.",
)
@selection_options
@language_option
@click.version_option(package_name="logic-tutor", message="Logic Tutor %(version)s")
def main(student: str | None, file: Path | None, selection: Selection, messages: Messages) -> None:
    """Practise verified logic questions.

    With no command, opens the window; with any option but --lang or --open, on the first question of that
    quiz.
    """
    context = click.get_current_context()
    given = [
        name
        for name in ("student", *SELECTION_OPTIONS)
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    ]
    if context.invoked_subcommand:
        if misplaced := "open" if file else "".join(given[:1]).replace("_", "-"):
            raise TutorError("terminal.misplaced", option=misplaced, command=context.invoked_subcommand)
        return

    if file and given:
        raise TutorError("terminal.open_alone")
    open_window(
        Launch(messages.lang, LANGUAGE_GIVEN in context.meta, student, selection if given else None, file)
    )
