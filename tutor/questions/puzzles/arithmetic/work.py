"""Work rates: a larger crew, two at once, a tap against a drain."""

from fractions import Fraction
from itertools import combinations
from math import lcm

from tutor.model.value_pictures import Bar, Bars
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.posing import Problem, Slip, pose
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.arithmetic.trial import Trial, bar, compared, tested
from tutor.questions.source import QuestionSpec

_CREWS = ("painters", "pickers", "pumps", "supplies")
_PAIRS = ("taps", "printers", "lawn", "dishes")
_DRAINS = ("bath", "tank")
# Two times alone, whose time together is whole too.
_TIMES = [
    (fast, slow, fast * slow // (fast + slow))
    for fast, slow in combinations(range(6, 91), 2)
    if fast * slow % (fast + slow) == 0 and lcm(fast, slow) <= 120
]


def work(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_crew,), 2: (_together,), 3: (_drain, _alone)}
    words = Words(spec, "arithmetic", ("work",))
    return pose(words, spec.rng.choice(kinds[spec.level])(words))


def _crew(words: Words) -> Problem:
    rng = words.spec.rng
    setting, total = rng.choice(_CREWS), rng.choice((24, 30, 36, 40, 48, 60, 72))
    crew, new_crew = rng.sample([size for size in range(2, 13) if total % size == 0 and total > 2 * size], 2)
    time = total // crew
    words = words.knowing(
        crew=crew, new_crew=new_crew, time=time, total=total, effort=words(f"{setting}.effort")
    )

    def put_back(value: int) -> Trial:
        tried = bar(words, words.shared("with_this_answer"), f"{new_crew} × {value}", *[value] * new_crew)
        told = bar(words, words.shared("in_the_text"), f"{crew} × {time}", *[time] * crew)
        return Trial(compared(words, tried, told), {"got": new_crew * value})

    return tested(
        words.at("crew"),
        facts=(setting, total, crew, new_crew),
        story=words.story(words(f"{setting}.story")),
        stem=words(f"{setting}.stem"),
        key=total // new_crew,
        slips=[
            Slip("inverse-as-direct", Fraction(time * new_crew, crew)),
            Slip("added-not-scaled", time + crew - new_crew),
            Slip("added-not-scaled", time - crew + new_crew),
            Slip("not-divided", total),
            Slip("first-crew-as-one", Fraction(time, new_crew)),
            Slip("change-only", abs(time - total // new_crew)),
        ],
        put_back=put_back,
        grain=1,
    )


def _at_a_rate(words: Words, setting: str, times: tuple[int, int], key: int, slips: list[Slip]) -> Problem:
    """The job is cut into as many parts as make every rate whole."""
    parts = lcm(*times)
    rate = parts // key
    one, other = (person.name for person in words.spec.people(2))
    words = words.knowing(one=one, other=other, a=times[0], b=times[1], parts=parts, rate=rate)
    words = words.knowing(rate_a=parts // times[0], rate_b=parts // times[1])
    told = Words(words.spec, "arithmetic", ("work", setting), words.known)
    kind = words.path[-1]

    def put_back(value: int) -> Trial:
        if value == key:
            done = bar(words, words("done", value=value), f"{value} × {rate}", value * rate)
            return Trial(compared(words, done, bar(words, words("needed"), "", parts)), {})
        # In shares of the whole, so that the parts of the method are left to find.
        side, share = words.of_topic("work.more" if value > key else "work.less"), value / key
        working = f"{value}/{times[0]} {'+' if kind == 'together' else '−'} {value}/{times[1]}"
        if kind == "alone":  # the two together, in the time that the text gives them
            working, share = (
                f"{times[0]}/{times[1]} + {times[0]}/{value}",
                times[0] / times[1] + times[0] / value,
            )
            side = words.of_topic("work.more" if value < key else "work.less")
        bars = (
            Bar(words.shared("with_this_answer"), working, (share,)),
            Bar(words.of_topic("work.whole"), "1", (1,)),
        )
        is_absurd = value >= min(times) if kind == "together" else value <= times[0]
        found = {
            "sum": working,
            "side": side,
            "fastest": min(times),
            "share": Fraction(share).limit_denominator(),
        }
        return Trial(Bars(bars, words.verdict(False)), found, "absurd" if is_absurd else "fails")

    return tested(
        words,
        facts=(setting, times),
        story=words.story(told(f"{kind}.story")),
        stem=told(f"{kind}.stem"),
        key=key,
        slips=slips,
        put_back=put_back,
    )


def _together(words: Words) -> Problem:
    rng = words.spec.rng
    setting, (fast, slow, both) = rng.choice(_PAIRS), rng.choice(_TIMES)
    slips = [
        Slip("times-added", fast + slow),
        Slip("times-averaged", Fraction(fast + slow, 2)),
        Slip("times-subtracted", slow - fast),
        Slip("same-pace", Fraction(fast, 2)),
        Slip("same-pace", Fraction(slow, 2)),
        Slip("same-pace", Fraction(fast + slow, 4)),
        Slip("rate-as-time", lcm(fast, slow) // both),
    ]
    times = (fast, slow) if rng.random() < 0.5 else (slow, fast)
    return _at_a_rate(words.at("together"), setting, times, both, slips)


def _drain(words: Words) -> Problem:
    rng = words.spec.rng
    setting, (fast, slow, fills) = rng.choice(_DRAINS), rng.choice(_TIMES)
    empties, key = rng.sample((fast, slow), 2)
    slips = [
        Slip("times-subtracted", empties - fills),
        Slip("times-added", empties + fills),
        Slip("times-averaged", Fraction(empties + fills, 2)),
        Slip("rates-added", Fraction(empties * fills, empties + fills)),
        Slip("times-multiplied", empties * fills),
    ]
    return _at_a_rate(words.at("drain"), setting, (fills, empties), key, slips)


def _alone(words: Words) -> Problem:
    rng = words.spec.rng
    setting, (fast, slow, both) = rng.choice(_PAIRS), rng.choice(_TIMES)
    known, key = rng.sample((fast, slow), 2)
    slips = [
        Slip("times-subtracted", known - both),
        Slip("times-added", known + both),
        Slip("same-pace", 2 * both),
        Slip("rates-added", Fraction(known * both, known + both)),
        Slip("times-multiplied", known * both),
    ]
    return _at_a_rate(words.at("alone"), setting, (both, known), key, slips)
