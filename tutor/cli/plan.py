"""`tutor plan`: the score to expect, and what to do today."""

import click

from tutor.app.student.course import Today
from tutor.app.text.plan import countdown_text, step_text
from tutor.app.text.readiness import grounds_text, readiness_text
from tutor.base.messages import Messages
from tutor.cli.options import json_option, language_option
from tutor.cli.output import print_json, showable
from tutor.cli.wiring import no_card_option, sign_in, synchronised
from tutor.model.names import clean_name


@click.command("plan")
@click.option("--student", metavar="NAME", required=True, help="A name or an id. A new name makes a profile.")
@click.option("--exam", metavar="NAME", help="Plan for this test, in place of the student's own.")
@no_card_option
@json_option
@language_option
def command(student: str, exam: str | None, no_card: bool, as_json: bool, messages: Messages) -> None:
    """Show the score to expect, and today's plan."""
    # A wrong call must not leave a new profile behind.
    clean_name(student)
    services = click.get_current_context().with_resource(synchronised(messages))
    test = None if exam is None else services.goals.named(exam)
    services, profile = sign_in(services, student, messages, no_card=no_card)
    today = services.course.today(profile, test)
    if as_json:
        print_json(_record(today))
    else:
        click.echo(showable("\n".join(_lines(today, messages))))


def _record(today: Today) -> dict[str, object]:
    goal, readiness = today.outlook.goal, today.outlook.readiness
    return {
        "exam": goal.test.name,
        "out_of": goal.test.out_of,
        "expected": readiness and readiness.expected,
        "low": readiness and readiness.low,
        "high": readiness and readiness.high,
        "target": goal.target,
        "days_left": goal.days_left(today.outlook.standing.today),
        "today": [
            {
                "kind": one.step.kind,
                "topic": one.step.topic,
                "minutes": one.step.minutes,
                "questions": one.step.questions,
                "lesson": one.step.lesson,
                "state": one.state,
            }
            for one in today.items
        ],
    }


def _lines(today: Today, say: Messages) -> list[str]:
    outlook, readiness = today.outlook, today.outlook.readiness
    grounds = grounds_text(readiness, outlook.goal, say) if readiness else ""
    steps = (
        "  "
        + " · ".join(
            [*step_text(one.step, say), *([] if one.state == "to_do" else [say(f"course.{one.state}")])]
        )
        for one in today.items
    )
    opening = filter(None, [countdown_text(outlook, say), readiness_text(outlook, say), grounds])
    return [*opening, "", say("course.plan"), *steps]
