"""Building a widget in one turn of the event loop and showing it in the next halves the longest hold."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import discard

Built = TypeVar("Built", bound=QWidget)


class Ahead(Generic[Built]):
    """Holds one widget. `purpose` tells it from any other that might be asked for instead."""

    def __init__(self) -> None:
        self._held: tuple[object, Look, Built] | None = None

    def prepare(self, build: Callable[[Look], Built], look: Look, purpose: object = None) -> None:
        self._held = (purpose, look, self.take(build, look, purpose))

    def take(self, build: Callable[[Look], Built], look: Look, purpose: object = None) -> Built:
        """The one that was prepared if it still serves, or else a new one."""
        if self._held:
            (its_purpose, its_look, widget), self._held = self._held, None
            if its_purpose == purpose and its_look.matches(look):
                return widget
            discard(widget)
        return build(look)
