"""`tutor password`."""

import click

from tutor.app.teacher.access import ClassAccess, password_hash
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.options import language_option
from tutor.cli.wiring import ask_secret, new_password, synchronised, teacher_password


@click.command()
@click.option("--recover", is_flag=True, help="Give the recovery code in place of the old password.")
@click.option(
    "--hash", "only_hash", is_flag=True, help="Change nothing, and print a line for logic-tutor.ini."
)
@click.option(
    "--seen", is_flag=True, help="Someone has seen the class's password: make a new key and new cards."
)
@language_option
def command(recover: bool, seen: bool, only_hash: bool, messages: Messages) -> None:
    """Set or change the teacher's password. Prints the new recovery code."""
    if only_hash:
        click.echo(f"teacher_password_hash = {password_hash(new_password(messages))}")
        return
    with synchronised(messages) as services:
        access, lang = services.teacher, messages.lang
        old = ask_secret(messages("teacher.gate.code")) if recover else teacher_password(access, messages)
        new = new_password(messages)
        if seen and isinstance(access, ClassAccess) and not recover:
            code, _ = access.replace_key(old or "", new, lang)
            click.echo(messages("classes.seen.done"), err=True)
        elif seen:
            raise TutorError("classes.seen.needs")
        else:
            code, _ = access.recover(old or "", new, lang) if recover else access.change(old, new, lang)
            if isinstance(access, ClassAccess):
                click.echo(messages("classes.seen.advice"), err=True)
    click.echo(messages("teacher.code.about"), err=True)
    click.echo(code)
