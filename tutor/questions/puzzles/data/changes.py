"""A series over time: its largest change, in number or in percent, and the percentage of one change."""

from fractions import Fraction
from itertools import pairwise
from random import Random

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.narrated import Narrated
from tutor.questions.kit.reckoning import Scale
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.task import Answer, Task, in_order
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.data.sheet import Sheet
from tutor.questions.source import QuestionSpec, Redraw
from tutor.wording.text import capitalised

_PERCENTS = (10, 20, 25, 30, 40, 50, 60, 75, 80, -10, -20, -25, -30, -40, -50, -60)
_INTERVALS, _TRIES = 5, 800


def changes(spec: QuestionSpec) -> Puzzle:
    words = Words(spec, "data", ("changes",))
    return _percent(words) if spec.level > 1 and spec.rng.random() < 0.35 else _largest(words)


def _series(rng: Random) -> list[int]:
    """Each step is a round percentage. It ends in zeros if it runs out of those."""
    values = [rng.randrange(40, 401, 20)]
    while len(values) <= _INTERVALS:
        after = (divmod(values[-1] * (100 + by), 100) for by in _PERCENTS)
        values.append(
            rng.choice([one for one, left in after if not left and not one % 5 and 30 <= one <= 600] or [0])
        )
    return values


def _largest(words: Words) -> Puzzle:
    spec, rng = words.spec, words.spec.rng
    relative, sign = spec.level > 1, -1 if spec.level == 3 and rng.random() < 0.5 else 1
    offered = sorted(rng.sample(range(_INTERVALS), len(spec.letters)))
    key = offered[spec.key_at]
    for _ in range(_TRIES):
        if 0 in (values := _series(rng)):
            continue
        steps = [sign * (b - a) for a, b in pairwise(values)]
        percents = [Fraction(100 * step, a) for step, a in zip(steps, values, strict=False)]
        sizes = percents if relative else list(map(Fraction, steps))
        # What misleads: the largest change in number, or else the step up to the highest point.
        lure = steps.index(max(steps)) if relative else values.index(max(values[1:]), 1) - 1
        if (
            sizes[key] > sorted(sizes)[-2]
            and steps[lure] != steps[key]
            and sum(step > 0 for step in steps) >= 3
        ):
            break
    else:
        raise Redraw
    sheet = Sheet.of(words, values)
    way = "rise" if sign > 0 else "fall"
    words = sheet.words.knowing(
        change=words(f"{way}.noun"), changes=words(f"{way}.nouns"), contrary=words(f"{way}.contrary")
    )
    words, counted = (
        words.at("relative" if relative else "absolute"),
        [at for at in range(_INTERVALS) if steps[at] > 0],
    )

    def about(at: int) -> Words:
        a, b = values[at : at + 2]
        known = words.knowing(span=sheet.span(at, at + 1), a=a, b=b, high=max(a, b), low=min(a, b))
        return known.knowing(step=steps[at], percent=percents[at])

    def answer(at: int) -> Answer:
        text = sheet.span(at, at + 1)
        if at == key:
            groups = ((capitalised(sheet.span(one, one + 1)), [about(one)("sum")]) for one in counted)
            runner_up = max(size for one, size in enumerate(sizes) if one != key)
            return Answer(text, about(at)("reason", runner_up=runner_up), in_groups(words, groups))
        if steps[at] < 0:
            return Answer(text, about(at).of_topic("changes.contrary"), slip="wrong-direction")
        slip = ("number-for-percent" if relative else "highest-for-steepest") if at == lure else None
        return Answer(text, about(at)(slip or "smaller"), slip=slip)

    first = next(at for at in counted if at != key)
    task = Task(
        facts=(*sheet.facts, relative, sign),
        story=sheet.story(),
        stem=words("stem"),
        hints=(words("look"), capitalised(about(first)("step"))),
        method=[words("look"), *(capitalised(about(at)("step")) for at in counted), about(key)("end")],
    )
    return in_order(words, task, list(map(answer, offered)))


def _percent(words: Words) -> Puzzle:
    rng, values = words.spec.rng, _series(words.spec.rng)
    if 0 in values:
        raise Redraw
    reach = (1,) if words.spec.level == 2 else (2, 3, 4)
    spans = [(at, at + by) for by in reach for at in range(len(values) - by)]
    spans = [
        (i, j) for i, j in spans if values[i] != values[j] < 2 * values[i] and not 20 * values[j] % values[i]
    ]
    if not spans:
        raise Redraw
    sheet, (start, end) = Sheet.of(words, values), rng.choice(spans)
    a, b = values[start], values[end]
    way, step = "rise" if b > a else "fall", abs(b - a)
    words = sheet.words.knowing(
        change=words(f"{way}.noun"), verb=words(f"{way}.verb"), span=sheet.span(start, end)
    )
    words = words.knowing(a=a, b=b, high=max(a, b), low=min(a, b), step=step).at("percent")
    slips = {
        "wrong-base": Fraction(100 * step, b),
        "count-for-percent": Fraction(step),
        "ratio-for-change": Fraction(100 * b, a),
    }
    return Narrated(
        words,
        (*sheet.facts, start, end),
        Fraction(100 * step, a),
        slips,
        lambda x: {"got": x * a / 100},
        scale=Scale(words.percent, 5, 200 if b > a else 95, 5),
    ).posed(story=sheet.story())
