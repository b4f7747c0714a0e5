"""`tutor password`."""

import click

from tutor.cli.options import language_option
from tutor.cli.wiring import ask_secret, synchronised, teacher_password
from tutor.errors import TutorError
from tutor.messages import Messages


@click.command()
@click.option("--recover", is_flag=True, help="Give the recovery code in place of the old password.")
@language_option
def command(recover: bool, messages: Messages) -> None:
    """Set or change the teacher's password. Prints the new recovery code."""
    with synchronised(messages) as services:
        old = ask_secret(messages("teacher.gate.code")) if recover else teacher_password(services, messages)
        new = ask_secret(messages("teacher.gate.new"))
        if new != ask_secret(messages("teacher.gate.again")):
            raise TutorError("teacher.gate.mismatch")
        code = services.teacher.recover(old or "", new) if recover else services.teacher.change(old, new)
    click.echo(messages("teacher.code.about"), err=True)
    click.echo(code)
