"""An assignment in a few words."""

from tutor.app.dates import date_text
from tutor.app.text.topics import topic_text
from tutor.base.messages import Messages
from tutor.model.assignment import Assignment


def about_assignment(assignment: Assignment, say: Messages) -> str:
    level = [say("practice.level", level=assignment.level)] if assignment.level else []
    topics = "; ".join(topic_text(topic, say) for topic in assignment.topics)
    return " · ".join([say("homework.count", count=assignment.count), *level, topics])


def due_text(assignment: Assignment, say: Messages) -> str:
    return (
        say("homework.due", date=date_text(assignment.due, say)) if assignment.due else say("homework.no_due")
    )
