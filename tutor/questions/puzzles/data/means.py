"""The mean of a series, the value that would bring it to a target, and the mean from frequencies."""

from fractions import Fraction

from tutor.model.chart_pictures import BarChart, Series
from tutor.questions.kit.form import Puzzle
from tutor.questions.kit.narrated import Narrated
from tutor.questions.kit.reckoning import Scale
from tutor.questions.kit.showing import added
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.data.sheet import Sheet, counts, shown
from tutor.questions.source import QuestionSpec, Redraw

_LOWEST = {"marks": 5, "reviews": 1, "households": 1, "nights": 2}  # the first of five values in a row
_ROUND = range(10, 300, 5)


def means(spec: QuestionSpec) -> Puzzle:
    kinds = {1: (_mean,), 2: (_mean, _target), 3: (_target, _frequencies, _frequencies)}
    return spec.rng.choice(kinds[spec.level])(Words(spec, "data", ("means",)))


def _series(words: Words, size: int) -> list[int]:
    """With a mean as round as its values."""
    values = counts(words, size)
    while sum(values) % (5 * size):
        values = counts(words, size)
    return values


def _mean(words: Words) -> Puzzle:
    size = 3 + words.spec.level
    sheet = Sheet.of(words, values := _series(words, size))
    words = sheet.words.knowing(size=size, sum=added(words, values), total=sum(values))
    words = words.knowing(fewer=size - 1, high=max(values), low=min(values)).at("mean")
    slips = {
        "extremes-only": Fraction(max(values) + min(values), 2),
        "not-divided": Fraction(sum(values)),
        "divisor-miscounted": Fraction(sum(values), size - 1),
    }
    slips |= {"middle-value": Fraction(sorted(values)[size // 2])} if size % 2 else {}
    task = Narrated(
        words,
        sheet.facts,
        sum(values) // size,
        slips,
        lambda x: {"got": x * size},
        _ROUND,
    )
    return task.posed(story=sheet.story())


def _target(words: Words) -> Puzzle:
    size = 2 + words.spec.level
    sheet = Sheet.of(words, values := _series(words, size))
    mean = sum(values) // size
    target = mean + 5 * words.spec.rng.randint(1, 3)
    words = sheet.words.knowing(size=size, all=size + 1, sum=added(words, values), mean=mean)
    words = words.knowing(total=sum(values), target=target, needed=target * (size + 1), next=sheet.when(size))
    words = words.knowing(reached=Fraction(sum(values) + 2 * target - mean, size + 1))
    slips = {
        "target-for-value": target,
        "two-means-averaged": 2 * target - mean,
        "divisor-miscounted": target * size - sum(values),
        "not-subtracted": target * (size + 1),
    }
    key = target * (size + 1) - sum(values)
    task = Narrated(
        words.at("target"),
        (*sheet.facts, target),
        key,
        slips,
        lambda x: {"got": x + sum(values)},
        _ROUND,
    )
    return task.posed(story=sheet.story())


def _frequencies(words: Words) -> Puzzle:
    rng = words.spec.rng
    setting, size = rng.choice(list(_LOWEST)), rng.choice((20, 20, 30, 40))
    values, weights = range(_LOWEST[setting], _LOWEST[setting] + 5), rng.sample((1, 2, 3, 5, 8), 5)
    drawn = [*values, *values, *rng.choices(values, weights, k=size - 10)]
    times, mean = [drawn.count(value) for value in values], Fraction(sum(drawn), size)
    if (10 * mean).denominator > 1 or times.count(max(times)) > 1:
        raise Redraw
    products = " + ".join(f"{value} × {count}" for value, count in zip(values, times, strict=True))
    labels = tuple(words(f"{setting}.label", count=value) for value in values)
    picture = BarChart(words(f"{setting}.title"), labels, (Series("", tuple(times)),))
    words = words.knowing(
        **{
            name: words(f"{setting}.{name}")
            for name in ("cases", "measure", "question", "asked", "weighting")
        }
    )
    story = shown(words, picture, words(f"{setting}.story"), words.of_topic("see.chart"))
    words = words.knowing(size=size, heads=added(words, times), total=sum(drawn), products=products)
    words = words.knowing(low=values[0], high=values[-1], times=times[0]).at("frequencies")
    mode = values[times.index(max(times))]
    words = words.knowing(tallest=f"{mode} × {max(times)} = {mode * max(times)}")
    slips = {
        "frequencies-ignored": Fraction(sum(values), 5),
        "commonest-value": Fraction(mode),
        "mean-of-the-bars": Fraction(size, 5),
    }
    scale = Scale(words.number, values[0], values[-1], Fraction(1, 10))
    return Narrated(words, (setting, times), mean, slips, lambda x: {"got": x * size}, scale=scale).posed(
        story=story
    )
