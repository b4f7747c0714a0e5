"""`tutor assignment`."""

import click

from tutor.app.dates import read_exam_date
from tutor.app.teacher import assignments, results
from tutor.app.teacher.templates import ids_in_use
from tutor.app.text.assignments import about_assignment
from tutor.base.errors import TutorError
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option, selection_options
from tutor.cli.output import print_json, showable
from tutor.cli.wiring import teacher_area
from tutor.model.assignment import COUNTS, Assignment
from tutor.model.selection import EXAM_STYLE, IMPORTED, Selection
from tutor.questions.library import library_in
from tutor.questions.topics import TOPICS


@click.group("assignment")
def command() -> None:
    """Set an assignment, or list those that are set."""


@command.command()
@click.option("--class", "class_name", metavar="CLASS", help="One class (default: all).")
@click.option("--title", required=True, help="What the students see.")
@click.option("--due", metavar="DATE", help="The day by which it is to be done.")
@selection_options
@json_option
@language_option
def add(
    class_name: str | None,
    title: str,
    due: str | None,
    selection: Selection,
    as_json: bool,
    messages: Messages,
) -> None:
    """Set an assignment. With --seed everyone gets the same questions, and without it each their own."""
    if selection.count not in COUNTS:
        raise TutorError("marks.too_many", limit=COUNTS[-1])
    if selection.presentation != EXAM_STYLE or selection.topics:
        raise TutorError("marks.students_choose")
    with teacher_area(messages) as area:
        own = [selection.template] if selection.template else []
        if own and own[0] not in ids_in_use(area):
            raise TutorError("marks.not_own", name=own[0])
        if selection.topic == IMPORTED and not (
            own := own or [one.id for one in library_in(area.folder).imported]
        ):
            raise TutorError("templates.none_imported")
        made = assignments.assign(
            area,
            title,
            class_name and results.class_named(area, class_name),
            [] if own else [selection.topic] if selection.topic else list(TOPICS),
            selection.level,
            selection.count,
            read_exam_date(due, local_day(area.clock())) if due else None,
            selection.seed is not None,
            own,
            selection.seed,
        )
    _print(made, as_json, messages)


@command.command("list")
@json_option
@language_option
def list_all(as_json: bool, messages: Messages) -> None:
    """List the assignments, the newest first."""
    with teacher_area(messages) as area:
        found = assignments.assignments(area)
    for one in found:
        _print(one, as_json, messages)


def _print(assignment: Assignment, as_json: bool, say: Messages) -> None:
    if as_json:
        print_json(
            {"assignment_id": assignment.id, "title": assignment.title, "class": assignment.class_name}
        )
    else:
        whom = assignment.class_name or say("teacher.assign.everyone")
        click.echo(
            showable(" · ".join([assignment.id, assignment.title, whom, about_assignment(assignment, say)]))
        )
