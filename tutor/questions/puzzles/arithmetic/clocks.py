"""Clocks: a duration, a clock that drifts, the angle between the hands."""

from tutor.model.value_pictures import Chain, Dial, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.trial import Trial, tested
from tutor.questions.source import QuestionSpec, Redraw

_HOUR = 60
_EVENTS = ("film", "train", "walk", "rehearsal")
_CLOCKS = 3


def clocks(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "arithmetic", ("clocks",))
    return pose(words, (_duration, _drift, _angle)[spec.level - 1](words))


def _time(minutes: int) -> str:
    return f"{minutes // _HOUR}:{minutes % _HOUR:02}"


def _duration(words: Words) -> Problem:
    rng = words.spec.rng
    event, hour, hours = rng.choice(_EVENTS), rng.randint(9, 18), rng.randint(2, 3)
    after, past = sorted(rng.sample(range(5, _HOUR, 5), 2))
    start, end = hour * _HOUR + past, (hour + hours) * _HOUR + after
    key = end - start
    words = words.knowing(start=_time(start), end=_time(end), first=_HOUR - past, whole=(hours - 1) * _HOUR)
    words = words.knowing(last=after, next_hour=_time((hour + 1) * _HOUR), last_hour=_time(end - after))

    def put_back(value: int) -> Trial:
        whole, rest = divmod(value, _HOUR)
        terms = [Term(_time(start))]
        if whole:
            terms.append(Term(_time(start + whole * _HOUR), f"+{whole} h"))
        if rest:
            terms.append(Term(_time(start + value), f"+{rest} min"))
        picture = Chain(words("duration.title", value=value), tuple(terms), words.verdict(value == key))
        return Trial(picture, {"got": _time(start + value)})

    return tested(
        words.at("duration"),
        facts=(event, start, end),
        story=words.story(words(f"{event}.story")),
        stem=words(f"{event}.stem"),
        key=key,
        slips=[
            Slip("hundred-minutes", key + 40 * hours),
            Slip("hour-too-many", key + _HOUR),
            Slip("minutes-swapped", hours * _HOUR + past - after),
            Slip("hour-too-few", key - _HOUR),
            Slip("stretch-forgotten", key - after),
            Slip("stretch-forgotten", key - (_HOUR - past)),
        ],
        put_back=put_back,
        sensible=range(10, 24 * _HOUR - start),
        grain=5,
    )


def _drift(words: Words) -> Problem:
    rng = words.spec.rng
    clock, sign, drift = rng.randrange(_CLOCKS), rng.choice((-1, 1)), rng.randint(2, 9)
    start, hours = rng.randint(6, 12) * _HOUR, rng.randint(4, 9)
    now = start + hours * _HOUR
    words = words.knowing(clock=words.several("clocks")[clock], drift=drift, hours=hours, total=drift * hours)
    said = words.at("fast" if sign > 0 else "slow").knowing(start=_time(start), now=_time(now))

    def put_back(value: int) -> Trial:
        error = value - now
        off = words("ahead" if error > 0 else "behind" if error else "on_time", count=abs(error))
        terms = Term(_time(now), note=words("real")), Term(_time(value), f"{error:+}′".replace("-", "−"))
        return Trial(
            Chain(words("shown_time"), terms, words.verdict(error == sign * drift * hours)), {"off": off}
        )

    return tested(
        said,
        facts=(clock, drift, start, hours),
        story=words.story(said("story")),
        stem=said("stem"),
        key=now + sign * drift * hours,
        slips=[
            Slip("wrong-direction", now - sign * drift * hours),
            Slip("drift-once", now + sign * drift),
            Slip("hour-too-many", now + sign * drift * (hours + 1)),
            Slip("hour-too-few", now + sign * drift * (hours - 1)),
            Slip("from-midnight", now + sign * drift * now // _HOUR),
        ],
        put_back=put_back,
        sensible=range(start + _HOUR, 24 * _HOUR),
        grain=drift,
        show=_time,
    )


def _angle(words: Words) -> Problem:
    rng = words.spec.rng
    hour, minute = rng.randint(2, 11), rng.randrange(10, _HOUR, 10)
    short, long = 30 * hour + minute // 2, 6 * minute

    def between(hour_hand: int) -> int:
        return min((hour_hand - long) % 360, (long - hour_hand) % 360)

    key = between(short)
    if key < 15:
        raise Redraw
    said = words.at("angle").knowing(time=_time(hour * _HOUR + minute), hour=hour, minute=minute)
    said = said.knowing(short=short, long=long, difference=abs(short - long))
    said = said.knowing(last_step=said("reflex" if abs(short - long) > 180 else "direct", key=key))

    def put_back(value: int) -> Trial:
        return Trial(Dial(short, long, (), said("caption")), {})

    return tested(
        said,
        facts=(hour, minute),
        story=words.story(said("story")),
        stem=said.either_way("stem"),
        key=key,
        slips=[
            Slip("hour-hand-still", between(30 * hour)),
            Slip("hour-hand-backwards", between(30 * hour - minute // 2)),
            Slip("hour-hand-halfway", between(30 * hour + 15)),
            Slip("hour-hand-ahead", between(30 * hour + 30)),
            Slip("hour-hand-too-fast", between(30 * hour + minute)),
        ],
        put_back=put_back,
        sensible=range(5, 180),
        grain=5,
    )
