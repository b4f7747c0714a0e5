"""Failures that a user is told about, in their own language."""

from typing import Self

from tutor.base.messages import Messages


class TutorError(Exception):
    """A message key with its values. A value that is itself a `TutorError` is translated too."""

    exit_status = 2

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def text(self, messages: Messages) -> str:
        values = {
            name: value.text(messages) if isinstance(value, TutorError) else value
            for name, value in self.values.items()
        }
        return messages(self.key, **values)

    def detached(self) -> Self:
        """A copy to keep. One that was raised holds every variable of the calls that it passed through."""
        return type(self)(self.key, **self.values)

    def __str__(self) -> str:
        return self.text(Messages("en"))


class FaultyInput(TutorError):
    """The input was read, and has faults."""

    exit_status = 1
