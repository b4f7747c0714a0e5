"""A topic's name."""

from tutor.base.messages import Messages
from tutor.questions.topics import STORED_TOPICS


def topic_text(topic: str, say: Messages, *, short: bool = False) -> str:
    """One from a later release is shown by its id."""
    return say(f"{topic}.{'short' if short else 'name'}") if topic in STORED_TOPICS else topic


def column_text(column: str, say: Messages) -> str:
    """The head of a column of results, which is a topic's unless it has a name of its own."""
    return say.get(f"results.short.{column}") or topic_text(column, say, short=True)
