"""`tutor assignment`."""

from collections.abc import Callable
from dataclasses import replace
from secrets import randbits

import click
from click.core import ParameterSource

from tutor.app.dates import read_exam_date, read_period
from tutor.app.teacher import assignments, class_tests, results, students
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.marks import assignment_with_id
from tutor.app.teacher.marks_text import sitting_text
from tutor.app.teacher.papers import SECRET_BITS
from tutor.app.teacher.templates import names_in_use
from tutor.app.text.assignments import about_assignment, rules_text
from tutor.base.errors import TutorError
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option, selection_options
from tutor.cli.output import print_json, showable
from tutor.cli.wiring import teacher_area
from tutor.model.assignment import COUNTS, Assignment
from tutor.model.class_tests import EXTRA_MINUTES, ClassTest
from tutor.model.exam import MINUTES
from tutor.model.selection import EXAM_STYLE, IMPORTED, Selection
from tutor.questions.fixed.bank_ids import named_by
from tutor.questions.library import library_in
from tutor.questions.topics import TOPICS

_id_argument = click.argument("assignment_id", metavar="ID")
_student_option = click.option("--student", metavar="NAME", required=True, help="A name or an id.")
_due_option = click.option("--due", metavar="DATE", help="The day by which it is to be done.")


def _period_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, metavar, about in (
        ("--closes", "TIME", "When a test ends: 9:50."),
        ("--opens", "TIME", "When a test begins: 9:00."),
        ("--day", "DATE", "The day of a test (default: today)."),
    ):
        command = click.option(name, metavar=metavar, default="", help=about)(command)
    return command


@click.group("assignment")
def command() -> None:
    """Set an assignment or a test, and look after it."""


@command.command()
@click.option("--class", "class_name", metavar="CLASS", help="One class (default: all).")
@click.option("--title", required=True, help="What the students see.")
@_due_option
@click.option("--test", "is_test", is_flag=True, help="One sitting, marked on the teacher's side.")
@click.option("--minutes", type=click.IntRange(MINUTES[0], MINUTES[-1]), help="The time that a test allows.")
@click.option("--variants", is_flag=True, help="Give each student their own variant of a test.")
@_period_options
@selection_options
@json_option
@language_option
def add(
    class_name: str | None,
    title: str,
    due: str | None,
    is_test: bool,
    minutes: int | None,
    variants: bool,
    day: str,
    opens: str,
    closes: str,
    selection: Selection,
    as_json: bool,
    messages: Messages,
) -> None:
    """Set an assignment. With --seed everyone gets the same questions, and without it each their own.

    A test ignores --seed. It is open at once, unless a day or an hour is given: it then has a start code.
    """
    _check_kind(is_test, due, minutes or variants or day or opens or closes)
    if selection.count not in COUNTS:
        raise TutorError("marks.too_many", limit=COUNTS[-1])
    if selection.presentation != EXAM_STYLE or selection.topics:
        raise TutorError("marks.students_choose")
    with teacher_area(messages) as area:
        in_use = names_in_use(area) if selection.template else {}
        own = named_by(selection.template, in_use) if selection.template else []
        if own and own[0] not in in_use:
            raise TutorError("marks.not_own", name=own[0])
        if selection.topic == IMPORTED and not (
            own := own or [one.id for one in library_in(area.folder).imported]
        ):
            raise TutorError("templates.none_imported")
        made = assignments.planned(
            area,
            title,
            class_name and results.class_named(area, class_name),
            [] if own else [selection.topic] if selection.topic else list(TOPICS),
            selection.level,
            selection.count,
            read_exam_date(due, local_day(area.clock())) if due else None,
            not variants if is_test else selection.seed is not None,
            own,
            randbits(SECRET_BITS) if is_test else selection.seed,
        )
        if own and click.get_current_context().get_parameter_source("count") is ParameterSource.DEFAULT:
            sample = assignments.questions_in(area, made, messages.lang)
            made = replace(made, count=assignments.count_different(sample))
        if is_test:
            class_tests.require_a_class(area)
            period, questions = (
                read_period(day, opens, closes, area.clock()),
                assignments.questions_in(area, made, messages.lang),
            )
            _print(made, class_tests.set_test(area, made, questions, minutes, period, {}), as_json, messages)
        else:
            _print(assignments.assign(area, made), None, as_json, messages)


@command.command("list")
@json_option
@language_option
def list_all(as_json: bool, messages: Messages) -> None:
    """List the tests and then the assignments, the newest first."""
    with teacher_area(messages) as area:
        for test in class_tests.class_tests(area):
            _print(test.assignment, test, as_json, messages)
        for one in assignments.assignments(area):
            _print(one, None, as_json, messages)


@command.command()
@_id_argument
@_due_option
@_period_options
@language_option
def move(assignment_id: str, due: str | None, day: str, opens: str, closes: str, messages: Messages) -> None:
    """Change the date of an assignment, or the day and hours of a test."""
    with teacher_area(messages) as area:
        found = assignment_with_id(area, assignment_id)
        test = class_tests.class_test(area, found.id)
        _check_kind(test is not None, due, day or opens or closes)
        if test and (period := read_period(day, opens, closes, area.clock())):
            class_tests.move(area, test, period)
        elif due:
            assignments.move(area, found, read_exam_date(due, local_day(area.clock())))
        else:
            raise TutorError("tests.date_needed")


@command.command()
@_id_argument
@language_option
def withdraw(assignment_id: str, messages: Messages) -> None:
    """Take an assignment or a test away, with its marks."""
    with teacher_area(messages) as area:
        found = assignment_with_id(area, assignment_id)
        if test := class_tests.class_test(area, found.id):
            class_tests.withdraw_test(area, test)
        else:
            assignments.withdraw(area, found)


@command.command("extra-time")
@_id_argument
@_student_option
@click.option(
    "--minutes", type=click.IntRange(0, EXTRA_MINUTES[-1]), required=True, help="Beyond the test's own time."
)
@language_option
def extra_time(assignment_id: str, student: str, minutes: int, messages: Messages) -> None:
    """Give one student more time in a test."""
    with teacher_area(messages) as area:
        class_tests.give_extra_time(area, _test(area, assignment_id), students.find(area, student), minutes)


@command.command()
@_id_argument
@language_option
def close(assignment_id: str, messages: Messages) -> None:
    """End a test. The answers that have arrived by now are those that count."""
    with teacher_area(messages) as area:
        class_tests.close(area, _test(area, assignment_id))


@command.command()
@_id_argument
@language_option
def release(assignment_id: str, messages: Messages) -> None:
    """Send the corrections and marks of a closed test to those who took it."""
    with teacher_area(messages) as area:
        class_tests.release(area, _test(area, assignment_id))


@command.command()
@_id_argument
@_student_option
@language_option
def reopen(assignment_id: str, student: str, messages: Messages) -> None:
    """Let one student take a test again, with new questions."""
    with teacher_area(messages) as area:
        class_tests.reopen(area, _test(area, assignment_id), students.find(area, student))


@command.command()
@_id_argument
@_student_option
@click.option("--choose", type=click.IntRange(1), metavar="N", help="Make that one count, in a closed test.")
@language_option
def sittings(assignment_id: str, student: str, choose: int | None, messages: Messages) -> None:
    """List one student's sittings of a test. The one that counts has a star."""
    with teacher_area(messages) as area:
        test, found = _test(area, assignment_id), students.find(area, student)
        listed = (entrant := class_tests.entrant_of(area, test, found)).to_choose_from
        if choose and choose > len(listed):
            raise TutorError("tests.no_such_sitting", number=choose)
        if choose:
            class_tests.choose(area, test, found, listed[choose - 1])
    for number, one in enumerate(listed, 1):
        counts = number == choose if choose else one == entrant.counted
        click.echo(f"{'*' if counts else ' '} {number}. {sitting_text(one, messages)}")


def _check_kind(is_test: bool, for_an_assignment: object, for_a_test: object) -> None:
    if for_an_assignment if is_test else for_a_test:
        raise TutorError("tests.no_due" if is_test else "tests.only_for_tests")


def _test(area: TeacherArea, typed: str) -> ClassTest:
    if test := class_tests.class_test(area, assignment_with_id(area, typed).id):
        return test
    raise TutorError("tests.not_a_test")


def _print(assignment: Assignment, test: ClassTest | None, as_json: bool, say: Messages) -> None:
    code = test.start.code if test and test.start else None
    if as_json:
        named = {"assignment_id": assignment.id, "title": assignment.title, "class": assignment.class_name}
        print_json({**named, "test": test is not None, "start_code": code})
        return
    parts = [
        assignment.id,
        say("tests.named", title=assignment.title) if test else assignment.title,
        assignment.class_name or say("teacher.assign.everyone"),
        rules_text(assignment.count, test.minutes, test.period, say)
        if test
        else about_assignment(assignment, say),
        code and f"{say('tests.start_code')}: {code}",
    ]
    click.echo(showable(" · ".join(filter(None, parts))))
