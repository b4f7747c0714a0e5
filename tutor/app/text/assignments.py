"""An assignment or a test in a few words."""

from datetime import time

from tutor.app.dates import date_text
from tutor.app.text.topics import topic_text
from tutor.base.local_time import local
from tutor.base.messages import Messages
from tutor.model.assignment import Assignment
from tutor.model.class_tests import Period


def about_assignment(assignment: Assignment, say: Messages) -> str:
    level = [say("practice.level", level=assignment.level)] if assignment.level else []
    topics = "; ".join(topic_text(topic, say) for topic in assignment.topics)
    return " · ".join([say("homework.count", count=assignment.count), *level, topics])


def due_text(assignment: Assignment, say: Messages) -> str:
    return (
        say("homework.due", date=date_text(assignment.due, say)) if assignment.due else say("homework.no_due")
    )


def rules_text(count: int, minutes: int | None, period: Period | None, say: Messages) -> str:
    """Of a test."""
    parts = [say("homework.count", count=count), say("tests.minutes", count=minutes) if minutes else ""]
    return " · ".join(filter(None, [*parts, _period_text(period, say) if period else ""]))


def _period_text(period: Period, say: Messages) -> str:
    opens, closes = local(period.opens), local(period.closes)
    day = date_text(opens.date(), say)
    if closes.date() > opens.date():
        return day if opens.time() == time.min else say("tests.from", day=day, opens=f"{opens:%H:%M}")
    key = "tests.until" if opens.time() == time.min else "tests.between"
    return say(key, day=day, opens=f"{opens:%H:%M}", closes=f"{closes:%H:%M}")
