"""The day of the exam, as people write it."""

import re
from contextlib import suppress
from datetime import date

from tutor.errors import TutorError
from tutor.messages import LANGUAGES, Messages

_MOST_YEARS = 5  # further off, the year is a slip of the finger
_PART = re.compile(r"([0-9]+)(?:st|nd|rd|th|º)?|([^\W\d_]+)")


def read_exam_date(typed: str, today: date) -> date:
    """The day comes before the month, unless the year is first or the month has its name."""
    day = _date([number or word for number, word in _PART.findall(typed.casefold())], today)
    if day is None:
        raise TutorError("practice.exam_unreadable", year=today.year + 1)
    if day < today:
        raise TutorError("practice.exam_past")
    if day.year > today.year + _MOST_YEARS:
        raise TutorError("practice.exam_far")
    return day


def date_text(day: date, messages: Messages) -> str:
    return f"{day.day} {messages('practice.months').split()[day.month - 1]} {day.year}"


def _date(parts: list[str], today: date) -> date | None:
    if len(parts) not in (2, 3):
        return None
    if len(parts) == 3 and len(parts[0]) == 4 and parts[0].isdecimal():
        parts.reverse()
    elif not parts[0].isdecimal():
        parts[0], parts[1] = parts[1], parts[0]
    day, month, *year = parts
    with suppress(ValueError, OverflowError):
        number = int(month) if month.isdecimal() else _month(month)
        if year:
            return date(int(year[0]) + (2000 if len(year[0]) == 2 else 0), number, int(day))
        return date(today.year + ((number, int(day)) < (today.month, today.day)), number, int(day))
    return None


def _month(word: str) -> int:
    """From its name in any of our languages, or the first three letters or more of it."""
    for lang in LANGUAGES:
        for number, name in enumerate(Messages(lang)("practice.months").casefold().split(), 1):
            if len(word) >= 3 and name.startswith(word):
                return number
    raise ValueError(word)
