"""Short names for the mistakes that the log stores by id."""

from tutor.messages import Messages


def mistake_name(mistake: str, messages: Messages) -> str:
    """An id from another release's log is shown as it is."""
    try:
        return messages(f"mistakes.name.{mistake}")
    except KeyError:
        return mistake
