"""Short names for the mistakes that the log stores by id."""

from tutor.base.messages import Messages


def mistake_name(mistake: str, messages: Messages) -> str:
    """A puzzle's id is "topic.name". One from another release's log is shown as it is."""
    topic, _, name = mistake.rpartition(".")
    try:
        return messages(f"{topic}.mistake.{name}" if topic.isalpha() else f"mistakes.name.{mistake}")
    except (KeyError, FileNotFoundError):
        return mistake
