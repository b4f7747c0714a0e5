"""Clocks: a duration, a clock that drifts, the angle between the hands."""

from functools import partial
from itertools import pairwise

from tutor.model.value_pictures import Chain, Dial, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import asking, varied
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import number, times
from tutor.questions.puzzles.arithmetic.trial import in_units, tried
from tutor.questions.source import QuestionSpec, Redraw

HOUR = 60
_EVENTS = ("film", "train", "walk", "rehearsal")
_CLOCKS = 3


def clocks(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "arithmetic", ("clocks",))
    return (_duration, _drift, _angle)[spec.level - 1](words)


def clock_time(minutes: int) -> str:
    return f"{minutes // HOUR}:{minutes % HOUR:02}"


def _duration(words: Words) -> Puzzle:
    rng = words.spec.rng
    event, hour, hours = rng.choice(_EVENTS), rng.randint(9, 18), rng.randint(2, 3)
    after, past = sorted(rng.sample(range(5, HOUR, 5), 2))
    start, end = hour * HOUR + past, (hour + hours) * HOUR + after
    key = end - start
    words = words.knowing(
        start=clock_time(start), end=clock_time(end), first=HOUR - past, whole=(hours - 1) * HOUR
    )
    words = words.knowing(
        last=after, next_hour=clock_time((hour + 1) * HOUR), last_hour=clock_time(end - after)
    )

    def refute(value: int) -> Reached:
        return Reached(value, words("duration.fails", value=value, got=clock_time(start + value)))

    stops = (start, (hour + 1) * HOUR, end - after, end)
    legs = (Term(clock_time(later), f"+{later - sooner} min") for sooner, later in pairwise(stops))
    scale, slip = in_units(words, "minutes", 10, 300, 5), partial(retraced, words.at("duration"))
    by_the_check = [
        ("hour-too-many", key + HOUR),
        ("hour-too-few", key - HOUR),
        ("stretch-forgotten", key - after),
        ("stretch-forgotten", key - (HOUR - past)),
    ]
    return problem(
        words.at("duration"),
        facts=(event, start, end),
        story=words.story(words(f"{event}.story")),
        stem=asking(words, f"{event}.stem"),
        key=key,
        picture=Chain(words("duration.title"), (Term(clock_time(start)), *legs)),
        slips=[
            slip("hundred-minutes", number(100 * (hour + hours) + after) - (100 * hour + past)),
            slip("minutes-swapped", times(hours, HOUR) + (past - after), hours=hours),
            *tried(refute, scale, by_the_check),
        ],
        scale=scale,
        refute=refute,
    )


def _drift(words: Words) -> Puzzle:
    rng = words.spec.rng
    clock, sign, drift = rng.randrange(_CLOCKS), rng.choice((-1, 1)), rng.randint(2, 9)
    start, hours = rng.randint(6, 12) * HOUR, rng.randint(4, 9)
    now = start + hours * HOUR
    words = words.knowing(clock=words.several("clocks")[clock], drift=drift, hours=hours, total=drift * hours)
    said = words.at("fast" if sign > 0 else "slow").knowing(start=clock_time(start), now=clock_time(now))

    def refute(value: int) -> Reached:
        error = value - now
        off = words("ahead" if error > 0 else "behind" if error else "on_time", count=abs(error))
        return Reached(value, said("fails", value=clock_time(value), off=off))

    def slip(name: str, minutes: int) -> Reached:
        shown = now + sign * minutes
        return retraced(
            words.knowing(**said.known),
            name,
            shown,
            value=clock_time(shown),
            minutes=abs(minutes),
            way=said("way"),
        )

    key = now + sign * drift * hours
    step = f"{key - now:+} min".replace("-", "−")
    return problem(
        said.knowing(shown=clock_time(key)),
        facts=(clock, drift, start, hours),
        story=words.story(said("story")),
        stem=asking(said, "stem"),
        key=key,
        picture=Chain(
            words("shown_time"), (Term(clock_time(now), note=words("real")), Term(clock_time(key), step))
        ),
        slips=[
            slip("wrong-direction", -drift * hours),
            slip("drift-once", drift),
            slip("hour-too-many", drift * (hours + 1)),
            slip("hour-too-few", drift * (hours - 1)),
            slip("from-midnight", drift * now // HOUR),
        ],
        scale=Scale(lambda minutes: clock_time(int(minutes)), now - 150, min(now + 150, 24 * HOUR - 1)),
        refute=refute,
    )


def _angle(words: Words) -> Puzzle:
    rng = words.spec.rng
    hour, minute = rng.randint(2, 11), rng.randrange(10, HOUR, 10)
    short, long = 30 * hour + minute // 2, 6 * minute

    def between(hour_hand: int) -> int:
        return min((hour_hand - long) % 360, (long - hour_hand) % 360)

    key = between(short)
    if key < 15:
        raise Redraw
    said = words.at("angle").knowing(time=clock_time(hour * HOUR + minute), hour=hour, minute=minute)
    said = said.knowing(short=short, long=long, difference=abs(short - long), following=hour + 1)
    said = said.knowing(on_the_hour=30 * hour, since=minute // 2, mark=minute // 5)
    said = said.knowing(last_step=said("reflex" if abs(short - long) > 180 else "direct", key=key))

    def slip(name: str, hour_hand: int) -> Reached:
        return retraced(said, name, between(hour_hand))

    least, most = sorted((between(30 * hour), between(30 * hour + 30)))

    def refute(value: int) -> Reached:
        """Only the bound that it passes, since both together could leave the key alone."""
        name, bound = ("too_wide", most) if value > key else ("too_narrow", least)
        return Reached(value, said(name, bound=bound, edge=hour + (between(30 * hour) != bound)))

    slips = [
        slip("hour-hand-still", 30 * hour),
        slip("hour-hand-backwards", 30 * hour - minute // 2),
        slip("hour-hand-halfway", 30 * hour + 15),
        slip("hour-hand-ahead", 30 * hour + 30),
        slip("hour-hand-too-fast", 30 * hour + minute),
    ]
    return problem(
        said,
        facts=(hour, minute),
        story=words.story(said("story")),
        stem=varied(said, "stem"),
        key=key,
        picture=Dial(short, long, (), said("caption")),
        slips=slips,
        scale=in_units(words, "degrees", 5, 180, 5),
        refute=refute,
        spare=[*range(least - 30, least, 5), *range(most + 5, most + 35, 5)],
    )
