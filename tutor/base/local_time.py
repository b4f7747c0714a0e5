"""Local time for any moment. A flat battery sets a clock to 1970, where Windows knows of no time zone."""

from datetime import UTC, date, datetime, time

_FIRST, _LAST = datetime(1971, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)


def local(moment: datetime) -> datetime:
    return moment.astimezone(min(max(moment, _FIRST), _LAST).astimezone().tzinfo)


def local_day(moment: datetime) -> date:
    return local(moment).date()


def midnight(day: date) -> datetime:
    """When the local day begins, in UTC."""
    known = datetime.combine(min(max(day, _FIRST.date()), _LAST.date()), time.min)
    return datetime.combine(day, time.min, known.astimezone().tzinfo).astimezone(UTC)
