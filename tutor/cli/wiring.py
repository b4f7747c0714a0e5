"""The use cases as a command gets them: in step with the class, and behind their secrets."""

import getpass
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from tutor.app.services import Services, real_services
from tutor.app.student.profiles import PinNeeded
from tutor.app.teacher.area import TeacherArea
from tutor.base.errors import TutorError
from tutor.base.messages import Messages
from tutor.store.records import Student

PASSWORD_VARIABLE = "TUTOR_TEACHER_PASSWORD"


@contextmanager
def synchronised(say: Messages) -> Iterator[Services]:
    """With the class, at the start and at the end. A class that cannot be reached is only a warning."""
    services, told = real_services(), set[str]()

    def warn(problems: Iterable[TutorError]) -> None:
        for text in (problem.text(say) for problem in problems):
            if text not in told:
                told.add(text)
                click.echo(text, err=True)

    warn(services.sharing.bring_in())
    try:
        yield services
    finally:
        warn([*services.sharing.problems, *services.close()])


@contextmanager
def teacher_area(say: Messages, *, everything: bool = False) -> Iterator[TeacherArea]:
    """`everything` fetches all the students' work from the class, and not just the class list."""
    with synchronised(say) as services:
        area = services.teacher.unlock(teacher_password(services, say))
        if everything:
            area.sharing.bring_in_everything()
        yield area


def teacher_password(services: Services, say: Messages) -> str | None:
    if services.teacher.gate() != "locked":
        return None
    if password := os.environ.get(PASSWORD_VARIABLE) or ask_secret(say("teacher.password")):
        return password
    raise TutorError("teacher.password_needed", variable=PASSWORD_VARIABLE)


def sign_in(services: Services, name_or_id: str, say: Messages, *, may_create: bool = True) -> Student:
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
    if sys.stdin.isatty():
        try:
            return getpass.getpass(f"{prompt}: ")
        except EOFError:
            return ""
    click.echo(f"{prompt}:", err=True)
    return sys.stdin.buffer.readline().decode("utf-8-sig", "replace").rstrip("\r\n")
