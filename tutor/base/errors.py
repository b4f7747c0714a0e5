"""Failures that a user is told about, in their own language."""

from typing import Self

from tutor.base.messages import Message, Messages


class TutorError(Message, Exception):
    exit_status = 2

    def detached(self) -> Self:
        """A copy to keep. One that was raised holds every variable of the calls that it passed through."""
        copy = type(self).__new__(type(self))
        Message.__init__(copy, self.key, **self.values)
        return copy

    def __str__(self) -> str:
        return self.text(Messages("en"))


class FaultyInput(TutorError):
    """The input was read, and has faults."""

    exit_status = 1


def is_damage(failure: TutorError) -> bool:
    """To the results file, so that a backup may help."""
    return failure.key in ("store.damaged", "store.lost", "store.failed")
