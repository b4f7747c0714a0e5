"""Short names for the mistakes that the log stores by id."""

from tutor.base.messages import Messages


def mistake_name(mistake: str, messages: Messages) -> str:
    """A puzzle's id is "topic.name". One from another release's log is shown as it is."""
    topic, _, name = mistake.rpartition(".")
    return messages.get(f"{topic}.mistake.{name}") or messages.get(f"mistakes.name.{mistake}") or mistake
