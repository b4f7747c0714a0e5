"""Whose results, and of which days."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from tutor.base.errors import TutorError
from tutor.base.local_time import local_day, midnight
from tutor.store.records import Student

_YEARS = range(2000, 2200)
_DAY = re.compile(r"([0-9]{1,4})[/. -]+([0-9]{1,2})(?:[/. -]+([0-9]{1,4}))?")


@dataclass(frozen=True)
class Period:
    """Local days, both included. None leaves that end open."""

    first: date | None = None
    last: date | None = None

    @staticmethod
    def of_days(count: int, today: date) -> "Period":
        return Period(today - timedelta(days=count - 1), today)

    @staticmethod
    def typed(first: str, last: str, today: date) -> "Period":
        end = _read_day(last, today)
        start = _read_day(first, today)
        if start and end and start > end:
            raise TutorError("results.dates_reversed")
        return Period(start, end)

    @property
    def span(self) -> tuple[datetime | None, datetime | None]:
        return (
            midnight(self.first) if self.first else None,
            midnight(self.last + timedelta(days=1)) if self.last else None,
        )

    def includes(self, moment: datetime) -> bool:
        return (self.first or date.min) <= local_day(moment) <= (self.last or date.max)


@dataclass(frozen=True)
class Scope:
    class_name: str | None = None  # None for everyone, and empty for those who are in no class
    period: Period = Period()

    def covers(self, student: Student) -> bool:
        return self.class_name in (None, student.class_name or "")


def _read_day(typed: str, today: date) -> date | None:
    """The day comes first, unless the year does. With no year, it is the latest such day."""
    if not typed.strip():
        return None
    if found := _DAY.fullmatch(typed.strip()):
        day, month, year = found.groups()[:: -1 if len(found[1]) == 4 and found[3] else 1]
        if year is None:
            year = str(today.year - ((int(month), int(day)) > (today.month, today.day)))
        with suppress(ValueError):
            read = date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
            if read.year in _YEARS:
                return read
    raise TutorError("results.date_unreadable", typed=typed.strip()[:40], year=today.year)
