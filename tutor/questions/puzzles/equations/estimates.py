"""Refutes an amount by a rough bound, where nobody would put it back into the story."""

from tutor.questions.kit.sheet import Check


def beyond(least: int, most: int) -> Check:
    """Gives the `bound` that an amount passes. One that passes neither gets 0, and so is not offered."""
    return lambda x: {"bound": least if x < least else most if x > most else 0}
