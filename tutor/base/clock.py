"""The time, as something that a test can replace."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)


def milliseconds_between(start: datetime, end: datetime) -> int:
    """Zero if the clock was set meanwhile, as far as that can be told: backwards, or by more than a day."""
    return (end - start) // timedelta(milliseconds=1) if start <= end <= start + timedelta(days=1) else 0
