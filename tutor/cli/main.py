"""The `tutor` command. Each subcommand is imported only when it is called, so that all start quickly."""

import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click
from click.core import ParameterSource

from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.base.preset import preset
from tutor.cli.help_language import give_help_in, language_among, translated
from tutor.cli.options import (
    LANGUAGE_GIVEN,
    SELECTION_OPTIONS,
    current_messages,
    language_option,
    selection_options,
)
from tutor.cli.output import prepare_streams
from tutor.model.selection import Selection

# Each is a module of this package with a `command`.
SUBCOMMANDS = (
    "ask",
    "check",
    "experiment",
    "export",
    "games",
    "generate",
    "handin",
    "password",
    "quiz",
    "report",
    "restore",
    "roster",
    "solve",
    "templates",
)
INTERRUPTED = 130  # what a shell reports for Ctrl+C


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = import_module(f"tutor.cli.{cmd_name}").command
        return translated(command)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        prepare_streams()
        give_help_in(language_among(args))
        translated(self)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Every failure ends here, as a short message and an exit status."""
        collect_garbage_less_often()
        try:
            try:
                preset()  # a faulty one stops every command, or results might go to the wrong place
                return super().invoke(ctx)
            finally:
                if sys.stdout:  # pythonw has none
                    sys.stdout.flush()  # now, while a failure can still be explained
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:  # the reader has had enough, as `head` does
            _discard_output()
            ctx.exit(0)
        except OSError as problem:
            _discard_output()
            failure = TutorError("terminal.system_error", reason=problem)
        except Exception as problem:
            from tutor.app.crash_log import explain
            from tutor.base.location import data_folder

            failure = explain(problem, data_folder())
        say = current_messages(ctx)
        if sys.stderr:
            click.echo(_with_advice(failure, say), err=True)
        else:
            from tutor.ui.shell.alert import alert

            alert(say("ui.name"), _with_advice(failure, say))
        raise click.exceptions.Exit(failure.exit_status)


def collect_garbage_less_often() -> None:
    """At Python's own 700 objects, it takes a tenth of a start, in which nearly all that is made is kept."""
    gc.set_threshold(30_000)


def _with_advice(failure: TutorError, say: Messages) -> str:
    from tutor.app.recovery import backups_in, is_damage, when_taken
    from tutor.base.location import data_folder

    if is_damage(failure) and (backup := backups_in(data_folder()).latest_good()):
        return f"{failure.text(say)} {say('store.restore_command', when=when_taken(backup, say))}"
    return failure.text(say)


def _discard_output() -> None:
    """Otherwise Python tries the same write again as it exits, and prints that failure."""
    with suppress(OSError, ValueError, AttributeError):
        descriptor = sys.stdout.fileno()
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


@click.group(cls=Commands, invoke_without_command=True)
@click.option("--student", metavar="NAME", help="Open the window on this student's first question.")
@selection_options
@language_option
def main(student: str | None, selection: Selection, messages: Messages) -> None:
    """Practise verified logic questions.

    With no command, opens the window; with any option but --lang, on the first question of that quiz.
    """
    context = click.get_current_context()
    given = [
        name
        for name in ("student", *SELECTION_OPTIONS)
        if context.get_parameter_source(name) is not ParameterSource.DEFAULT
    ]
    if context.invoked_subcommand:
        if given:
            raise TutorError(
                "terminal.misplaced", option=given[0].replace("_", "-"), command=context.invoked_subcommand
            )
        return

    from tutor.cli.window import open_window
    from tutor.ui.shell.launch import Launch

    launch = Launch(messages.lang, LANGUAGE_GIVEN in context.meta, student, selection if given else None)
    context.exit(open_window(launch))
