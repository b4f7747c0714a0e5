"""The templates that a class finds hardest, and which distractors draw it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from tutor.model.selection import FEWER_OPTIONS
from tutor.reports.classroom.class_report import ClassReport, Progress, class_history, unwatched
from tutor.reports.classroom.figures import Figures, total
from tutor.store.class_history import ChoiceCount
from tutor.store.store import Store

LEAST_ANSWERS = 8
MOST_TEMPLATES = 6


@dataclass(frozen=True)
class Distractor:
    """Options are shuffled and reworded, so they are told apart by the mistake that they stand for."""

    mistake: str | None  # None for all those that have no name
    chosen: int  # at the first attempt
    offered: int  # questions that had it; for the nameless, all the questions
    three_options: bool


@dataclass(frozen=True)
class HardTemplate:
    template: str
    topic: str
    level: int
    figures: Figures
    distractors: tuple[Distractor, ...]  # the most chosen first


def hardest_templates(
    store: Store, report: ClassReport, progress: Progress = unwatched
) -> list[HardTemplate]:
    """A template that has several levels is counted at each."""
    history, span = class_history(store), report.scope.period.span
    ids = [row.student.id for row in report.rows]
    sums: dict[tuple[str, str, int], Figures] = defaultdict(Figures)
    for one in history.templates(ids, span, progress):
        key, fewer = (one.template, one.topic, one.level), one.options == FEWER_OPTIONS
        part = Figures(one.tried, one.first_try, 0, fewer * one.tried, fewer * one.first_try)
        sums[key] = total([sums[key], part])
    missed = [
        key
        for key, figures in sums.items()
        if key[1] and figures.questions >= LEAST_ANSWERS and figures.share < 1
    ]
    hardest = sorted(missed, key=lambda key: (_at_best(sums[key]), key))[:MOST_TEMPLATES]
    choices: dict[tuple[str, int], list[ChoiceCount]] = defaultdict(list)
    for choice in history.choices([key[0] for key in hardest], ids, span, progress):
        choices[choice.template, choice.level].append(choice)
    return [HardTemplate(*key, sums[key], _distractors(choices[key[0], key[2]])) for key in hardest]


def _at_best(figures: Figures) -> float:
    """Wilson's upper bound at one deviation, so that a few unlucky answers do not top the list."""
    share, count = figures.share, figures.questions
    spread = sqrt(share * (1 - share) / count + 1 / (4 * count**2))
    return (share + 1 / (2 * count) + spread) / (1 + 1 / count)


def _distractors(choices: Iterable[ChoiceCount]) -> tuple[Distractor, ...]:
    chosen, offered, among_three = Counter[str | None](), Counter[str | None](), set[str | None]()
    for one in choices:
        for mistake in (*one.traps.split(), None):
            offered[mistake] += one.times
            if one.options == FEWER_OPTIONS:
                among_three.add(mistake)
        if one.wrong:
            chosen[one.mistake] += one.times
    found = (Distractor(one, chosen[one], offered[one], one in among_three) for one in offered)
    return tuple(
        sorted(
            (one for one in found if one.mistake or one.chosen),
            key=lambda one: (-one.chosen, one.offered, one.mistake or ""),
        )
    )
