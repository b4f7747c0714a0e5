"""Days and times, as people write them."""

import re
from datetime import UTC, date, datetime, time, timedelta

from tutor.base.errors import TutorError
from tutor.base.local_time import local, local_day, midnight
from tutor.base.messages import LANGUAGES, Messages
from tutor.model.class_tests import Period

_MOST_YEARS = 5  # further off, the year is a slip of the finger
_LONGEST = 80
_WORD = re.compile(r"[^\W\d_º]+")
_FILLER = re.compile(r"(?<!\S)(?:(?:il|the|di|del) |l['’]|(?:alle ore|alle|ore|at) \d\d?(?:[:.,]\d\d)?$)")
_TIME = re.compile(r"(?:(?:alle ore|alle|ore|h|at) ?)?([01]?[0-9]|2[0-3])(?:[:.,h ]([0-5][0-9]))?")
_FIRST = re.compile(r"\b(?:1º|primo)(?!\w)")


def read_exam_date(typed: str, today: date) -> date:
    """The day comes before the month, unless the year is first or the month has its name."""
    text = _FIRST.sub("1", _FILLER.sub("", typed.casefold().strip()))
    for lang in LANGUAGES:
        if text in (near := Messages(lang)("dates.near_days").split()):
            return today + timedelta(days=near.index(text))
    day = _date(text, today) if len(text) <= _LONGEST else None
    if day is None:
        raise TutorError("dates.unreadable", year=today.year + 1)
    if day < today:
        raise TutorError("dates.past")
    if day.year > today.year + _MOST_YEARS:
        raise TutorError("dates.far")
    for word in _WORD.findall(text):
        weekday = 0 if _numbered(word, "dates.months") else _numbered(word, "dates.weekdays")  # "mar" is both
        if weekday not in (0, day.isoweekday()):
            raise TutorError("dates.other_weekday", weekday=word)
    return day


def read_period(day: str, opens: str, closes: str, now: datetime) -> Period | None:
    """With no day it is today; with no hour, the whole of that day."""
    if not (day + opens + closes).strip():
        return None
    on = read_exam_date(day, local_day(now)) if day.strip() else local_day(now)
    start = _moment(on, opens) if opens.strip() else midnight(on)
    end = _moment(on, closes) if closes.strip() else midnight(on + timedelta(days=1))
    if end <= max(start, now):
        raise TutorError("dates.ends_first" if end <= start else "dates.ended")
    return Period(start, end)


def moment_text(moment: datetime, messages: Messages) -> str:
    return f"{date_text(local_day(moment), messages)}, {local(moment):%H:%M}"


def _moment(day: date, typed: str) -> datetime:
    if not (found := _TIME.fullmatch(typed.strip().casefold())):
        raise TutorError("dates.unreadable_time")
    return datetime.combine(day, time(int(found[1]), int(found[2] or 0))).astimezone(UTC)


def date_text(day: date, messages: Messages) -> str:
    return f"{day.day} {messages('dates.months').split()[day.month - 1]} {day.year}"


def _date(text: str, today: date) -> date | None:
    import dateparser  # noqa: PLC0415, slow to import, and most starts read no date

    def shortened(word: re.Match[str]) -> str:
        """To the library, "sett" is a week."""
        return word[0][:3] if _numbered(word[0], "dates.months") else word[0]

    moment = dateparser.parse(
        _WORD.sub(shortened, text),
        languages=list(LANGUAGES),
        settings={
            "PARSERS": ["absolute-time"],
            "DATE_ORDER": "DMY",
            "REQUIRE_PARTS": ["day", "month"],
            "PREFER_DATES_FROM": "future",
            "RELATIVE_BASE": datetime.combine(today - timedelta(days=1), time.max),
        },
    )
    if moment is None:
        return None
    if moment.year > today.year + 90 and str(moment.year) not in text:  # it takes a past "26" for 2126
        moment = moment.replace(year=moment.year - 100)
    named = any(_numbered(word, "dates.months") for word in _WORD.findall(text))
    # The library would turn 4/13 round, though it may be a slip for 4/12.
    in_order = [int(number) for number in re.findall(r"\d+", text)][1:2] == [moment.month]
    return moment.date() if named or in_order else None


def _numbered(word: str, key: str) -> int:
    """From 1, the place of the name in any of our languages that has these first letters; or 0."""
    bare = word.replace("ì", "i")
    for lang in LANGUAGES:
        for number, name in enumerate(Messages(lang)(key).casefold().replace("ì", "i").split(), 1):
            if len(bare) >= 3 and name.startswith(bare):
                return number
    return 0
