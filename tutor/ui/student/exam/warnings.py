"""When a student is told that time is running out."""

from dataclasses import dataclass

from tutor.model.exam import Sitting

_LAST = 60  # seconds left
_EARLIER = 300


@dataclass
class TimeWarnings:
    """Each is given once. Someone who has hidden the timer gets only the last."""

    _before: float | None = None

    def due(self, sitting: Sitting) -> int | None:
        """The minutes that are left, if they have just become worth a word."""
        before, self._before = self._before, sitting.seconds_left
        if before is None or self._before is None:
            return None
        marks = (_LAST,) if sitting.hides_timer else (_LAST, _EARLIER)
        return next((mark // 60 for mark in marks if self._before <= mark < before), None)
