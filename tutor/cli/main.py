"""The `tutor` command. Each subcommand is imported only when it is called, so that all start quickly."""

from importlib import import_module
from typing import Any

import click

from tutor.cli.options import current_messages, language_option
from tutor.errors import TutorError
from tutor.messages import Messages

# Each is a module of this package with a `command`.
SUBCOMMANDS = ("check", "generate", "quiz", "report", "solve")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"tutor.cli.{cmd_name}").command if cmd_name in SUBCOMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TutorError as problem:
            click.echo(problem.text(current_messages(ctx)), err=True)
            ctx.exit(problem.exit_status)


@click.group(cls=Commands, invoke_without_command=True)
@language_option
def main(messages: Messages) -> None:
    """Practise verified logic questions. With no command, opens the window."""
