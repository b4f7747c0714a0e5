"""A topic's name."""

from tutor.base.messages import Messages


def topic_text(topic: str, say: Messages) -> str:
    """One from a later release is shown by its id."""
    return say.get(f"common.topic.{topic}") or topic
