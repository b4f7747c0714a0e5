"""The use cases as a command gets them: in step with the class, and behind their secrets."""

import getpass
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

import click

from tutor.app.classes.cardholders import CODE_VARIABLE
from tutor.app.classes.findings import findings_of
from tutor.app.services import Services, real_services
from tutor.app.student.profiles import PinNeeded
from tutor.app.teacher.access import Access
from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.cli.output import is_typed_at
from tutor.store.records import Student

PASSWORD_VARIABLE = "TUTOR_TEACHER_PASSWORD"
_PROGRESS_SECONDS = 2

no_card_option = click.option(
    "--no-card", is_flag=True, help="In a class, use a profile that stays on this computer."
)


@contextmanager
def synchronised(say: Messages) -> Iterator[Services]:
    """What is waiting goes to the class at the end. A class that cannot be reached is only a warning."""
    services = real_services()
    try:
        yield services
    except TutorError:
        services.close()
        raise
    except BaseException:
        _warn(services.close(), say)
        raise
    _warn(services.close(), say)


def _warn(problems: Sequence[TutorError], say: Messages) -> None:
    if problems:
        click.echo(" ".join([*(one.text(say) for one in problems), say("sharing.kept")]), err=True)


@contextmanager
def teacher_area(say: Messages) -> Iterator[TeacherArea]:
    with synchronised(say) as services:
        access = services.teacher
        password = teacher_password(access, say)
        with progress_shown(services, say):
            area = access.unlock(password)
        if services.sharing.link and not area.held:
            click.echo(say("classes.not_created"), err=True)
        if area.held:
            area.follow_classes()
        for finding in findings_of(area.held) if area.held else ():
            click.echo(finding.text(say), err=True)
        if hidden := area.store.students.count_private():
            click.echo(say("teacher.students.private", count=hidden), err=True)
        yield area


@contextmanager
def progress_shown(services: Services, say: Messages) -> Iterator[None]:
    """Only where the wait is long, and someone is watching."""
    done = Event()

    def tell() -> None:
        while sys.stderr and sys.stderr.isatty() and not done.wait(_PROGRESS_SECONDS):
            click.echo(say("results.fetching", count=services.sharing.fetched), err=True)

    (teller := Thread(target=tell, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        teller.join()


def teacher_password(access: Access, say: Messages) -> str | None:
    return None if access.gate() == "unset" else given_password(say)


def given_password(say: Messages) -> str:
    if password := os.environ.get(PASSWORD_VARIABLE) or ask_secret(say("teacher.password")):
        return password
    raise TutorError("teacher.password_needed", variable=PASSWORD_VARIABLE)


def new_password(say: Messages) -> str:
    new = ask_secret(say("teacher.gate.new"))
    if new != ask_secret(say("teacher.gate.again")):
        raise TutorError("teacher.gate.mismatch")
    return new


def sign_in(
    services: Services, name_or_id: str, say: Messages, *, no_card: bool, may_create: bool = True
) -> tuple[Services, Student]:
    """With the use cases that are that student's."""
    if no_card or not services.cards.is_needed(name_or_id):
        if services.sharing.link and not no_card:
            click.echo(say("classes.not_upgraded"), err=True)
        return services, open_profile(services, name_or_id, say, may_create=may_create)
    if not (code := services.cards.code_for(name_or_id) or ask_secret(say("classes.code"))):
        raise TutorError("classes.code_needed", variable=CODE_VARIABLE)
    holder = services.cards.sign_in_as(name_or_id, code)
    return services.of(holder), holder.student


def open_profile(services: Services, name_or_id: str, say: Messages, *, may_create: bool) -> Student:
    try:
        return services.profiles.sign_in(name_or_id, may_create=may_create)
    except PinNeeded as need:
        if not (pin := ask_secret(say("practice.pin_of", name=need.student.name))):
            raise
        return services.profiles.sign_in(need.student.id, pin)


def ask_secret(prompt: str) -> str:
    """Unseen in a terminal; otherwise the next line of the input."""
    if sys.stdin is None:
        return ""
    if is_typed_at():
        try:
            return getpass.getpass(f"{prompt}: ")
        except EOFError:
            return ""
    click.echo(f"{prompt}:", err=True)
    return sys.stdin.buffer.readline().decode("utf-8-sig", "replace").rstrip("\r\n")
