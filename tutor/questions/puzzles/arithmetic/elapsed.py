"""The day and the time, some hours and minutes after or before a known moment."""

from tutor.model.value_pictures import Chain, Term
from tutor.questions.kit.distractors import combinations_around
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.options import drawn
from tutor.questions.kit.register import asking
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.clocks import HOUR, clock_time
from tutor.questions.source import QuestionSpec, Redraw

_SETTINGS = ("ship", "experiment", "cheese", "race", "computer", "balloon")
_DAY, _WEEK = 24 * HOUR, 7
_WHOLE_DAYS = {1: (1, 1), 2: (2, 3), 3: (2, 5)}


def _time(minutes: int) -> str:
    """With a leading zero, or 3:05 could be taken for the afternoon."""
    return clock_time(minutes % _DAY).zfill(5)


def elapsed(spec: QuestionSpec) -> Puzzle:
    rng, setting = spec.rng, spec.rng.choice(_SETTINGS)
    sign = -1 if spec.level == 3 and rng.random() < 0.7 else 1
    days, rest, minutes = rng.randint(*_WHOLE_DAYS[spec.level]), rng.randint(2, 9), rng.randrange(10, HOUR, 5)
    start = rng.randrange(0, _WEEK * _DAY, 5)
    stops = [start, start + sign * days * _DAY]
    stops += [stops[1] + sign * rest * HOUR, stops[1] + sign * (rest * HOUR + minutes)]
    carries = stops[2] // HOUR != stops[3] // HOUR
    (day, hour), minute = divmod(stops[3] // HOUR, 24), stops[3] % HOUR
    hours_offered = [hour, hour + rng.choice((-1, 1))]
    # Italian says "all’una", and a time after midnight would leave the day in doubt.
    hours_shown = {*hours_offered, *(stop % _DAY // HOUR for stop in stops)}
    if carries == (spec.level == 1) or not hours_shown <= set(range(2, 24)):
        raise Redraw
    words = Words(spec, "arithmetic", ("elapsed",))
    weekdays, way = words.of_topic("calendars.weekdays").split("|"), "after" if sign > 0 else "before"

    def moment(at: int, name: str = "moment") -> str:
        return words(name, time=_time(at), day=weekdays[at // _DAY % _WEEK])

    words = words.knowing(hours=24 * days + rest, minutes=minutes, rest=rest, whole=words("days", count=days))
    second, third, end = (moment(at, "reached") for at in stops[1:])
    words = words.knowing(start=moment(start), second=second, third=third, end=end)
    words = words.knowing(
        past=start % HOUR, days=days, way=words.of_topic(f"calendars.{'forward' if sign > 0 else 'back'}")
    )
    signs = [f"{'+' if sign > 0 else '−'}{leg}" for leg in (f"{24 * days} h", f"{rest} h", f"{minutes} min")]
    terms = (
        Term(_time(at), step, weekdays[at // _DAY % _WEEK])
        for at, step in zip(stops, ["", *signs], strict=True)
    )
    key = Answer(moment(stops[3]), words("reason"), drawn(words, Chain(words("title"), tuple(terms))))
    passes_midnight = stops[1] // _DAY != day
    other_day = day - sign if passes_midnight else day + rng.choice((-1, 1))
    other_minute = rng.choice(sorted({start % HOUR, (start - sign * minutes) % HOUR} - {minute}))

    def answer(its_day: int, its_hour: int, its_minute: int) -> Answer:
        text = moment(its_day * _DAY + its_hour * HOUR + its_minute)
        if its_minute != minute:
            slip = "minutes-forgotten" if its_minute == start % HOUR else "wrong-direction"
        elif carries and its_hour == hour - sign:  # the carry alone does not lead to another day
            slip = "carry-forgotten" if its_day == day else "days-miscounted"
        elif its_hour != hour:
            slip = "hours-miscounted"
        elif its_day != day:
            slip = "midnight-forgotten" if passes_midnight else "days-miscounted"
        else:
            return key
        at = its_day * _DAY + its_hour * HOUR + its_minute
        (since_day, since), (until_day, until) = (divmod(one, _DAY) for one in sorted((start, at)))
        apart = abs(at - start) // HOUR
        said = words.knowing(since=_time(since), until=_time(until), count=apart)
        said = said.knowing(since_day=weekdays[since_day % _WEEK], until_day=weekdays[until_day % _WEEK])
        return Answer(text, said(f"slip.{slip}", apart=apart, over=abs(at - start) % HOUR), slip=slip)

    task = Task(
        facts=(setting, start, stops[3]),
        story=words.story(words(f"{setting}.{way}.story")),
        stem=asking(words, f"{setting}.{way}.stem"),
        hints=(words("look"), words("next")),
        method=words.several("steps"),
    )
    chosen = combinations_around(spec, ([day, other_day], hours_offered, [minute, other_minute]))
    return in_order(words, task, [answer(*parts) for parts in chosen])
