"""The results in words, for the window and the terminal alike."""

from collections.abc import Iterator
from dataclasses import dataclass

from tutor.app.experiment.groups import GROUPS
from tutor.app.experiment.plan import QUESTIONS
from tutor.app.experiment.questionnaire import SCALES
from tutor.app.experiment.results import MEASURES, Results
from tutor.base.messages import Messages
from tutor.reports.experiment import LEAST_FOR_AN_INTERVAL, Comparison, Sample


@dataclass(frozen=True)
class Section:
    title: str
    by_group: dict[str, list[str]]  # under the name of each
    conclusion: tuple[str, ...] = ()


def turnout_text(results: Results, say: Messages) -> str:
    if not results.runs:
        return say("experiment.nobody_came" if results.plan.closed else "experiment.nobody_yet")
    finished = sum(len(results.finished(group)) for group in GROUPS)
    unfinished = {group: results.unfinished(group) for group in GROUPS}
    parts = [say("experiment.turnout", total=len(results.runs), finished=finished)]
    if left := sum(unfinished.values()):
        parts.append(say("experiment.unfinished", total=left, **unfinished))
    if results.unreadable:
        parts.append(say("experiment.unreadable", count=results.unreadable))
    if not finished:
        parts.append(say("experiment.none_finished"))
    return " ".join(parts)


def comment_lines(results: Results, say: Messages) -> list[str]:
    return [
        f"{say(f'experiment.group.{group}')}: {text}" for group in GROUPS for text in results.comments(group)
    ]


def sections(results: Results, say: Messages) -> Iterator[Section]:
    if not any(map(results.finished, GROUPS)):
        return
    names = [say(f"experiment.group.{group}") for group in GROUPS]
    for measure in MEASURES:
        found = results.comparison(measure)
        samples = (_sample_lines(sample, say) for sample in (found.first, found.second))
        yield Section(
            say(f"experiment.measure.{measure}", questions=QUESTIONS),
            dict(zip(names, samples, strict=True)),
            tuple(_conclusion(found, measure, say)),
        )
    for scale in SCALES if any(map(results.opinions, GROUPS)) else ():
        counts = (
            [
                f"{say(f'experiment.{scale}.{at}')}: {count}"
                for at, count in results.ratings(group, scale).items()
            ]
            for group in GROUPS
        )
        yield Section(say(f"experiment.ask.{scale}"), dict(zip(names, counts, strict=True)))


def _sample_lines(sample: Sample, say: Messages) -> list[str]:
    lines = [say("experiment.n", n=sample.n)]
    if sample.mean is not None:
        lines.append(say("experiment.mean", value=_number(sample.mean, say)))
    if sample.standard_deviation is not None:
        lines.append(say("experiment.deviation", value=_number(sample.standard_deviation, say)))
    if sample.maximum is not None:
        lines.append(say("experiment.maximum", value=sample.maximum))
    return lines


def _conclusion(found: Comparison, measure: str, say: Messages) -> Iterator[str]:
    if found.difference is not None:
        yield say("experiment.difference", value=_number(found.difference, say))
    if found.interval is None:
        yield say(
            "experiment.too_few" if found.too_few else "experiment.no_spread", least=LEAST_FOR_AN_INTERVAL
        )
        return
    low, high = found.interval.low, found.interval.high
    yield say("experiment.interval", low=_number(low, say), high=_number(high, say))
    if low <= 0 <= high:
        yield say("experiment.includes_zero")
    else:
        direction = "more" if low > 0 else "fewer"
        yield say("experiment.excludes_zero", effect=say(f"experiment.{direction}.{measure}"))


def _number(value: float, say: Messages) -> str:
    return f"{value:.2f}".replace("-", "−").replace(".", say("common.decimal_mark"))
