"""`tutor password`."""

import click

from tutor.app.teacher.access import password_hash
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.options import language_option
from tutor.cli.wiring import ask_secret, synchronised, teacher_password


@click.command()
@click.option("--recover", is_flag=True, help="Give the recovery code in place of the old password.")
@click.option(
    "--hash", "only_hash", is_flag=True, help="Change nothing, and print a line for logic-tutor.ini."
)
@language_option
def command(recover: bool, only_hash: bool, messages: Messages) -> None:
    """Set or change the teacher's password. Prints the new recovery code."""
    if only_hash:
        click.echo(f"teacher_password_hash = {password_hash(_new_password(messages))}")
        return
    with synchronised(messages) as services:
        old = ask_secret(messages("teacher.gate.code")) if recover else teacher_password(services, messages)
        new = _new_password(messages)
        code = services.teacher.recover(old or "", new) if recover else services.teacher.change(old, new)
    click.echo(messages("teacher.code.about"), err=True)
    click.echo(code)


def _new_password(say: Messages) -> str:
    new = ask_secret(say("teacher.gate.new"))
    if new != ask_secret(say("teacher.gate.again")):
        raise TutorError("teacher.gate.mismatch")
    return new
