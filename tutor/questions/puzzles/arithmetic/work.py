"""Work rates: a larger crew, two at once, a tap against a drain."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import combinations
from math import lcm

from tutor.model.value_pictures import Calculation, Term
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.problems import problem, retraced
from tutor.questions.kit.reckoning import Reached, Scale
from tutor.questions.kit.register import asking
from tutor.questions.kit.words import Words
from tutor.questions.kit.worked import Worked, number, times
from tutor.questions.puzzles.arithmetic.trial import bar, compared, in_units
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
    return spec.rng.choice(kinds[spec.level])(words)


def _crew(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, total = rng.choice(_CREWS), rng.choice((24, 30, 36, 40, 48, 60, 72))
    crew, new_crew = rng.sample([size for size in range(2, 13) if total % size == 0 and total > 2 * size], 2)
    time = total // crew
    key, (crews, spans) = total // new_crew, words.several(f"{setting}.nouns")
    words = words.knowing(crew=crew, new_crew=new_crew, time=time, total=total, crews=crews, spans=spans)
    words = words.knowing(effort=words(f"{setting}.effort"), change=abs(new_crew - crew))
    said = words.at("crew").knowing(trend=words("more" if new_crew > crew else "fewer"))
    slip, change = partial(retraced, said), abs(new_crew - crew)
    before = bar(words, f"{crew} {crews}", f"{crew} × {time}", *[time] * crew)
    return problem(
        said,
        facts=(setting, total, crew, new_crew),
        times=new_crew,
        story=words.story(words(f"{setting}.story")),
        stem=asking(words, f"{setting}.stem"),
        key=key,
        picture=compared(
            words, before, bar(words, f"{new_crew} {crews}", f"{new_crew} × {key}", *[key] * new_crew)
        ),
        slips=[
            slip("inverse-as-direct", times(time, new_crew) / crew),
            slip("added-not-scaled", number(time) - change if new_crew > crew else number(time) + change),
            slip("not-divided", times(crew, time)),
            slip("first-crew-as-one", number(time) / new_crew),
        ],
        scale=Scale(lambda value: f"{value} {spans}", 2, 100),
    )


def _at_a_rate(
    words: Words,
    setting: str,
    kind: str,
    spans: tuple[int, int],
    key: int,
    slips: Mapping[str, Sequence[Worked]],
) -> Puzzle:
    """The job is cut into as many parts as make every rate whole."""
    parts = lcm(*spans)
    one, other = (person.name for person in words.spec.people(2))
    words = words.knowing(one=one, other=other, a=spans[0], b=spans[1], parts=parts, rate=parts // key)
    words = words.knowing(rate_a=parts // spans[0], rate_b=parts // spans[1], fastest=min(spans))
    first, second, job = words.several(f"{setting}.nouns")
    words = words.knowing(first=first, second=second, job=job)
    said = words.at(kind)

    def refute(value: int) -> Reached:
        if value >= min(spans) if kind == "together" else value <= spans[0]:
            return Reached(value, said("absurd", value=value))
        return Reached(value, said("check", value=value))

    terms = Term(str(parts), "", said("whole")), Term(str(parts // key), "÷", said("pace"))
    return problem(
        said,
        facts=(setting, spans),
        story=words.story(words(f"{setting}.{kind}.story")),
        stem=asking(words, f"{setting}.{kind}.stem"),
        key=key,
        picture=Calculation((*terms, Term(str(key), "=", words("minutes")))),
        slips=[retraced(said, name, how) for name, ways in slips.items() for how in ways],
        scale=in_units(words, "minutes", 2, 8 * key),
        refute=refute,
    )


def _together(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, (fast, slow, both) = rng.choice(_PAIRS), rng.choice(_TIMES)
    slips = {
        "times-added": [number(fast) + slow],
        "times-averaged": [(number(fast) + slow) / 2],
        "times-subtracted": [number(slow) - fast],
        "same-pace": [number(fast) / 2, number(slow) / 2],
    }
    return _at_a_rate(
        words, setting, "together", (fast, slow) if rng.random() < 0.5 else (slow, fast), both, slips
    )


def _drain(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, (fast, slow, fills) = rng.choice(_DRAINS), rng.choice(_TIMES)
    empties, key = rng.sample((fast, slow), 2)
    slips = {
        "times-subtracted": [number(empties) - fills],
        "times-added": [number(empties) + fills],
        "times-averaged": [(number(empties) + fills) / 2],
    }
    return _at_a_rate(words, setting, "drain", (fills, empties), key, slips)


def _alone(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, (fast, slow, both) = rng.choice(_PAIRS), rng.choice(_TIMES)
    known, key = rng.sample((fast, slow), 2)
    slips = {
        "times-subtracted": [number(known) - both],
        "times-added": [number(known) + both],
        "same-pace": [times(both, 2)],
    }
    return _at_a_rate(words, setting, "alone", (both, known), key, slips)
