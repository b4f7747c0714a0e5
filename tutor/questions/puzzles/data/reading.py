"""Values read from two series and combined: a sum, a difference, a share."""

from fractions import Fraction
from itertools import pairwise

from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.narrated import Narrated
from tutor.questions.kit.reckoning import Scale
from tutor.questions.kit.showing import added
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.data.sheet import Sheet, counts
from tutor.questions.source import QuestionSpec, Redraw


def reading(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_together, _rise), 2: (_totals, _share), 3: (_totals, _overall_share, _overall_share)}
    return spec.rng.choice(kinds[spec.level])(Words(spec, "data", ("reading",)))


def _naming(sheet: Sheet, own: int) -> Words:
    return sheet.words.knowing(own=sheet.name(own), other=sheet.name(1 - own))


def _together(words: Words) -> Puzzle:
    sheet, at = Sheet.of(words, counts(words, 4), counts(words, 4)), words.spec.rng.randrange(4)
    (a, b), near = (row[at] for row in sheet.rows), at - 1 if at else 1
    words = _naming(sheet, 0).knowing(when=sheet.when(at), near=sheet.when(near), a=a, b=b)
    words = words.knowing(high=max(a, b), low=min(a, b), larger=sheet.name(b > a), smaller=sheet.name(b <= a))
    words = words.knowing(c=sheet.rows[0][near], d=sheet.rows[1][near])
    slips = {
        "one-series-only": max(a, b),
        "wrong-period": sum(row[near] for row in sheet.rows),
        "periods-mixed": a + sheet.rows[1][near],
        "subtracted": abs(a - b),
        "whole-series": sum(sheet.rows[0]),
    }
    scale = Scale(str, max(a, b), step=10)
    facts = (*sheet.facts, at)
    task = Narrated(words.at("together"), facts, a + b, slips, lambda x: {"rest": x - a}, scale=scale)
    return task.posed(story=sheet.story())


def _rise(words: Words) -> Puzzle:
    rng, sheet = words.spec.rng, Sheet.of(words, counts(words, 4), counts(words, 4))
    own, (start, end) = rng.randrange(2), sorted(rng.sample(range(4), 2))
    (a, b), (c, d) = ((row[start], row[end]) for row in (sheet.rows[own], sheet.rows[1 - own]))
    if b - a < 30:
        raise Redraw
    words = _naming(sheet, own).knowing(span=sheet.span(start, end), a=a, b=b, c=c, d=d)
    words = words.knowing(before=sheet.when(start), after=sheet.when(end))
    slips = {"wrong-series": d - c, "value-for-change": b, "added": a + b, "both-series": b + d - a - c}
    stray = rng.choice([at for at in range(4) if at not in (start, end)])
    if stray > start:
        words = words.knowing(stray=sheet.span(start, stray), high=sheet.rows[own][stray], low=a)
        slips["wrong-period"] = sheet.rows[own][stray] - a
    else:
        words = words.knowing(stray=sheet.span(stray, end), high=b, low=sheet.rows[own][stray])
        slips["wrong-period"] = b - sheet.rows[own][stray]
    facts, scale = (*sheet.facts, own, start, end), Scale(str, 10, step=10)
    return Narrated(words.at("rise"), facts, b - a, slips, lambda x: {"got": a + x}, scale=scale).posed(
        story=sheet.story()
    )


def _totals(words: Words) -> Puzzle:
    size = 2 + words.spec.level
    sheet = Sheet.of(words, counts(words, size), counts(words, size))
    own = int(sum(sheet.rows[1]) > sum(sheet.rows[0]))
    more, fewer = sheet.rows[own], sheet.rows[1 - own]
    a, b, gaps = sum(more), sum(fewer), [x - y for x, y in zip(more, fewer, strict=True)]
    if a - b < 30:
        raise Redraw
    words = _naming(sheet, own).knowing(a=a, b=b, sum_a=added(words, more), sum_b=added(words, fewer))
    words = words.knowing(last=sheet.when(size - 1))
    slips = {
        "signs-ignored": sum(map(abs, gaps)),
        "period-skipped": sum(gaps[:-1]),
        "last-period-only": gaps[-1],
        "value-for-change": a,
    }
    task = Narrated(words.at("totals"), sheet.facts, a - b, slips, lambda _: {}, scale=Scale(str, 5, a, 5))
    return task.posed(story=sheet.story())


def _share(words: Words) -> Puzzle:
    rng, rows = words.spec.rng, [counts(words, 4), counts(words, 4)]
    own, at = rng.randrange(2), rng.randrange(4)
    rows[own][at], rows[1 - own][at] = _split(words, (60, 80, 120, 140, 160, 180, 200))
    sheet = Sheet.of(words, *rows)
    words = _naming(sheet, own).knowing(when=sheet.when(at), sum_a=rows[own][at], sum_b=rows[1 - own][at])
    return _as_a_share(words, sheet, (own, at), rows[own][at], rows[1 - own][at])


def _overall_share(words: Words) -> Puzzle:
    rng, own = words.spec.rng, words.spec.rng.randrange(2)
    a, b = _split(words, (400, 500, 600, 700, 800))
    rows = []
    for total in (b, a) if own else (a, b):
        cuts = [0, *(5 * round(total * (at + rng.uniform(-0.3, 0.3)) / 20) for at in (1, 2, 3)), total]
        rows.append([high - low for low, high in pairwise(cuts)])
    sheet = Sheet.of(words, *rows)
    words = _naming(sheet, own).knowing(when=sheet.words("overall"))
    words = words.knowing(sum_a=added(words, rows[own]), sum_b=added(words, rows[1 - own]))
    return _as_a_share(words, sheet, (own,), a, b)


def _split(words: Words, totals: tuple[int, ...]) -> tuple[int, int]:
    total, share = (
        words.spec.rng.choice(totals),
        words.spec.rng.choice((20, 25, 30, 35, 40, 45, 55, 60, 65, 70, 75)),
    )
    return total * share // 100, total * (100 - share) // 100


def _as_a_share(words: Words, sheet: Sheet, facts: tuple[int, ...], a: int, b: int) -> Puzzle:
    words = words.knowing(a=a, b=b, total=a + b).at("share")
    slips = {
        "wrong-base": Fraction(100 * a, b),
        "wrong-series": Fraction(100 * b, a + b),
        "count-for-percent": Fraction(a),
    }
    return Narrated(
        words,
        (*sheet.facts, facts),
        Fraction(100 * a, a + b),
        slips,
        lambda x: {"got": x * (a + b) / 100},
        scale=Scale(words.percent, 5, 95, 5),
    ).posed(story=sheet.story())
