"""Calendars: the day of the week, some days from a known one."""

from calendar import monthrange
from dataclasses import dataclass

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.register import varied
from tutor.questions.kit.task import Answer, Task, among
from tutor.questions.kit.words import Words
from tutor.questions.source import QuestionSpec

_WEEK = 7
_EVENTS = 6
_ANY_YEAR = 2001
# Italian changes the article before 1, 8 and 11.
_DATES = [day for day in range(2, 29) if day not in (8, 11)]


@dataclass(frozen=True)
class _Span:
    words: Words  # with the messages `story`, `stem`, `premise`, `look` and `next`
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
    span = rng.choice(kinds[spec.level])(words.knowing(known=names[known]), known)
    sign, distance = (1 if span.days > 0 else -1), abs(span.days)
    weeks, left = divmod(distance, _WEEK)
    key = (known + span.days) % _WEEK
    words = words.knowing(known=names[known], days=distance, weeks=weeks, whole=_WEEK * weeks, left=left)
    words = words.knowing(way=words("forward" if sign > 0 else "back"))
    premise = span.words("premise", days=distance)
    words = words.knowing(day=names[key], count=left, premise=premise)
    split = words("split" if left else "whole_weeks")
    moved = words("moved" if left else "same_day")

    slips: dict[int, tuple[str, int]] = {}
    for name, days in (
        *span.slips,
        ("first-day-counted", span.days - sign),
        *[("wrong-direction", -span.days)] * (sign < 0),  # nobody counts back to a later day
        ("weeks-as-days", sign * weeks),
        ("remainder-ignored", 0),
    ):
        slips.setdefault((known + days) % _WEEK, (name, abs(days)))

    def wrong(day: int) -> Answer:
        said = words.knowing(day=names[day])
        if day not in slips:
            return Answer(names[day], said("check", count=sign * (day - known) % _WEEK))
        name, days = slips[day]
        return Answer(names[day], said(f"slip.{name}", **span.words.known, counted=days), slip=name)

    step = "+" if sign > 0 else "−"
    terms = Term(names[known]), Term(names[known], f"{step}{_WEEK * weeks}", words("weeks", count=weeks))
    journey = Chain(words("journey"), (*terms, Term(names[key], f"{step}{left}")) if left else terms)
    task = Task(
        facts=(known, span.days, span.facts),
        story=words.story(span.words("story")),
        stem=varied(span.words, "stem"),
        hints=(span.words("look"), span.words("next", days=distance)),
        method=[f"{premise}.", f"{split}.", words.sentence(moved)],
    )
    reason = words("reason" if left else "reason.whole_weeks", moved=moved)
    # Evenly and in no order: always offering the key's two neighbours would point at it.
    others = rng.sample([day for day in range(_WEEK) if day != key], _WEEK - 1)
    return among(words, task, Answer(names[key], reason, drawn(words, journey)), list(map(wrong, others)))


def _from_today(words: Words, _: int) -> _Span:
    rng = words.spec.rng
    days = rng.randint(9, 45) if words.spec.level == 1 else rng.choice((-1, -1, 1)) * rng.randint(30, 100)
    said = words.at("ahead" if days > 0 else "ago").knowing(given=abs(days))
    setting = rng.randrange(_EVENTS)
    event, verb = said.several("events")[setting], said.several("verbs")[setting]
    return _Span(said.knowing(event=event, verb=verb), ("today", setting), days)


def _from_a_near_day(words: Words, today: int) -> _Span:
    """The day that is told lies on the other side of today."""
    rng = words.spec.rng
    sign, near = rng.choice((-1, 1)), rng.randint(1, 2)
    given = rng.randint(*((15, 60) if words.spec.level == 2 else (100, 370)))
    given += given % _WEEK == 0  # after whole weeks the key would be today, which the feedback names
    said = words.at("after_a_past_day" if sign > 0 else "before_a_coming_day").knowing(given=given, near=near)
    told, misplaced = (words.several("weekdays")[(today - sign * near * times) % _WEEK] for times in (1, 2))
    said = said.knowing(near_day=said("day", count=near), told=told, misplaced=misplaced)
    slips = (("taken-as-today", sign * (given - near)), ("today-misplaced", sign * (given - 2 * near)))
    names_the_key = (given + 2 * near) % _WEEK == 0  # the misplaced today is then the day that is asked for
    return _Span(said, ("near", near), sign * given, slips[:1] if names_the_key else slips)


def _dates(words: Words, _: int) -> _Span:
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
    said = words.at("dates")
    named = [said("piece", count=days, month=names[month - 1 + at]) for at, days in enumerate(pieces)]
    said = said.knowing(start=start, end=end, pieces=words.listed(named))
    said = said.knowing(first=names[month - 1], last=names[month - 1 + apart], lengths=words.listed(told))
    equal_months = (("month-length", length * apart + end - start) for length in (30, 31))
    return _Span(
        said, ("dates", month, start), sum(pieces), (*equal_months, ("months-as-weeks", end - start))
    )
