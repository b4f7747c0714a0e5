"""Calendars: the day of the week, some days from a known one."""

from calendar import monthrange
from dataclasses import dataclass, replace

from tutor.model.brevity import fitting_reason
from tutor.model.feedback import Feedback
from tutor.model.question import Hint, Option
from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn, explained, right_option, worked_out, wrong_option
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_WEEK = 7
_ANY_YEAR = 2001
# Italian changes the article before 1, 8 and 11.
_DATES = [day for day in range(2, 29) if day not in (8, 11)]


@dataclass(frozen=True)
class _Span:
    words: Words  # with the messages `story`, `stem`, `count`, `look` and `next`
    facts: tuple[object, ...]
    days: int  # from the known day; negative into the past
    slips: tuple[tuple[str, int], ...] = ()  # each with the days that it counts instead


def weekdays(spec: QuestionSpec) -> Puzzle:
    rng = spec.rng
    kinds = {
        1: (_from_today,),
        2: (_from_today, _from_a_near_day, _dates),
        3: (_from_a_near_day, _dates, _dates),
    }
    words = Words(spec, "arithmetic", ("calendars",))
    names, known = words.several("weekdays"), rng.randrange(_WEEK)
    span = rng.choice(kinds[spec.level])(words.knowing(known=names[known]))
    sign, distance = (1 if span.days > 0 else -1), abs(span.days)
    weeks, left = divmod(distance, _WEEK)
    key = (known + span.days) % _WEEK
    words = words.knowing(known=names[known], days=distance, weeks=weeks, whole=_WEEK * weeks, left=left)
    words = words.knowing(way=words("forward" if sign > 0 else "back"))
    counted = span.words("count", days=distance)

    slips: dict[int, str] = {}
    for name, days in (
        *span.slips,
        ("first-day-counted", span.days - sign),
        ("one-day-more", span.days + sign),
        ("wrong-direction", -span.days),
        ("weeks-as-days", sign * weeks),
        ("remainder-ignored", 0),
    ):
        slips.setdefault((known + days) % _WEEK, name)

    def journey(day: int) -> Chain:
        rest, step = sign * (day - known) % _WEEK, "+" if sign > 0 else "−"
        arrival = Term(names[day], f"{step}{rest}", words("in_all", count=_WEEK * weeks + rest))
        terms = Term(names[known]), Term(names[known], f"{step}{_WEEK * weeks}", words("weeks", count=weeks))
        return Chain(words("journey"), (*terms, arrival) if rest else terms, words.verdict(day == key))

    def refutation(day: int) -> Feedback:
        fails = words("fails", day=names[day], count=sign * (day - known) % _WEEK)
        reason = fitting_reason([f"{counted} {fails}", fails])
        return Feedback.of(
            "", reason=reason, details=[drawn(words, journey(day))]
        )  # which shows the whole weeks

    method = words("method", count=left) if left else words("method.whole_weeks")
    whole = explained(words, f"{counted} {method}", "", journey(key))
    briefly = f"{words('apart')} {method}"

    def option(place: int, day: int) -> Option:
        if day == key:
            return right_option(
                words, names[key], replace(whole, reason=fitting_reason([whole.reason, briefly]))
            )
        return wrong_option(words, place, names[day], refutation(day), slips.get(day))

    # Evenly and in no order: always offering the key's two neighbours would point at it.
    offered = rng.sample([day for day in range(_WEEK) if day != key], len(spec.letters) - 1)
    offered.insert(spec.key_at, key)
    return Puzzle(
        identity=repr((known, span.days, span.facts)),
        ask="value",
        passages=words.story(span.words("story")),
        stem=span.words("stem"),
        options=tuple(option(place, day) for place, day in enumerate(offered)),
        hints=(Hint(span.words("look")), Hint(span.words("next", days=distance))),
        steps=spec.level + 1,
        solution=worked_out(words, span.words("look"), whole, names[key]),
    )


def _from_today(words: Words) -> _Span:
    rng = words.spec.rng
    days = rng.randint(9, 45) if words.spec.level == 1 else rng.choice((-1, -1, 1)) * rng.randint(30, 100)
    return _Span(words.at("ahead" if days > 0 else "ago").knowing(given=abs(days)), ("today",), days)


def _from_a_near_day(words: Words) -> _Span:
    """The known day lies on the other side of today."""
    rng = words.spec.rng
    sign, near = rng.choice((-1, 1)), rng.randint(1, 2)
    given = rng.randint(*((15, 60) if words.spec.level == 2 else (100, 370)))
    said = words.at("after_a_past_day" if sign > 0 else "before_a_coming_day").knowing(given=given, near=near)
    said = said.knowing(day=said("day", count=near))
    slips = (("taken-as-today", sign * given), ("today-misplaced", sign * (given - near)))
    return _Span(said, ("near", near), sign * (given + near), slips)


def _dates(words: Words) -> _Span:
    rng = words.spec.rng
    apart = 1 if words.spec.level == 2 else rng.randint(2, 3)
    month = rng.randint(3, 12 - apart)  # from March on, so that leap years do not matter
    start, end = rng.choice(_DATES[:-6]), rng.choice(_DATES)
    names, lengths = (
        words.several("months"),
        [monthrange(_ANY_YEAR, month + ahead)[1] for ahead in range(apart)],
    )
    pieces = [lengths[0] - start, *lengths[1:], end]
    told = [
        words("month_length", month=names[month - 1 + at], length=days) for at, days in enumerate(lengths)
    ]
    said = words.at("dates").knowing(start=start, end=end, sum=" + ".join(map(str, pieces)))
    said = said.knowing(first=names[month - 1], last=names[month - 1 + apart], lengths=words.listed(told))
    span = _Span(said, ("dates", month, start), sum(pieces))
    equal_months = (("month-length", length * apart + end - start) for length in (30, 31))
    return replace(span, slips=(*equal_months, ("months-as-weeks", end - start)))
