"""Results in the words that the window and the printed reports share."""

from collections.abc import Iterator
from datetime import date
from typing import Literal

from tutor.app.dates import date_text
from tutor.app.student.hints import hint_of
from tutor.app.teacher.results import PastQuestion
from tutor.app.text.exams import duration_text
from tutor.app.text.outcomes import score_text
from tutor.app.text.topics import topic_text
from tutor.authoring.naming import name_in
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name
from tutor.model.question import LETTERS
from tutor.questions.topics import TOPICS
from tutor.reports.classroom import needs
from tutor.reports.classroom.class_report import ClassReport, Mistake, StudentRow
from tutor.reports.classroom.figures import Figures, total
from tutor.reports.classroom.hardest import Distractor, HardTemplate
from tutor.reports.classroom.scope import Period
from tutor.reports.classroom.student_report import StudentReport, TrendPoint, Unit

Band = Literal["low", "middle", "high"]

NOTHING = "–"
LEAST_FOR_A_PERCENTAGE = 5
_MIDDLE, _HIGH = 45, 65


def starred(figure: object, three_options: int) -> str:
    """The star is explained by `results.star`, which goes wherever it does."""
    return f"{figure}*" if three_options else str(figure)


def cell_text(figures: Figures) -> str:
    if not figures.questions:
        return NOTHING
    few = figures.questions < LEAST_FOR_A_PERCENTAGE
    figure = f"{figures.first_try}/{figures.questions}" if few else f"{figures.percent}%"
    return starred(figure, figures.three_option_questions)


def band_of(figures: Figures) -> Band | None:
    if figures.questions < LEAST_FOR_A_PERCENTAGE:
        return None
    return "high" if figures.percent >= _HIGH else "middle" if figures.percent >= _MIDDLE else "low"


def legend(report: ClassReport, say: Messages) -> str:
    about = say("results.legend", middle=_MIDDLE, high=_HIGH, least=LEAST_FOR_A_PERCENTAGE)
    notes = {
        "results.star": report.figures.three_option_showings,
        "results.some_unverified": any(row.unverified for row in report.rows),
    }
    return " ".join([about, *(say(key) for key, holds in notes.items() if holds)])


def count_text(figures: Figures, say: Messages) -> str:
    """It needs no footnote."""
    if not figures.questions:
        return NOTHING
    text = say("results.count", right=figures.first_try, total=figures.questions, percent=figures.percent)
    fewer = figures.three_option_questions
    return say("results.with_three", figure=text, count=fewer) if fewer else text


def class_text(class_name: str | None, say: Messages) -> str:
    if class_name:
        return say("results.class_named", name=class_name)
    return say("results.all_classes" if class_name is None else "results.no_class")


def name_text(row: StudentRow, report: ClassReport) -> str:
    name, class_name = row.student.register_name, row.student.class_name
    return f"{name} ({class_name})" if class_name and report.mixes_classes else name


def period_text(period: Period, say: Messages) -> str:
    ends = {name: date_text(day, say) for name, day in vars(period).items() if day}
    return say(f"results.period.{'_'.join(ends) or 'all'}", **ends)


def mistake_text(mistake: str, say: Messages) -> str:
    """With a puzzle's topic, since several have mistakes of the same name."""
    name, topic = mistake_name(mistake, say), mistake.rpartition(".")[0]
    return f"{name} ({topic_text(topic, say)})" if topic in TOPICS else name


def spread_text(mistake: Mistake, active: int, say: Messages) -> str:
    students = say("results.students_of", count=mistake.students, total=active)
    return f"{students} · {times_text(mistake, say)}"


def times_text(mistake: Mistake, say: Messages) -> str:
    return _noted(say("results.times", count=mistake.times), mistake.three_options, say)


def template_text(hard: HardTemplate, say: Messages) -> str:
    level = say("practice.level", level=hard.level)
    return f"{topic_text(hard.topic, say)} · {level} · {name_in(hard.template)}"


def distractor_text(distractor: Distractor, say: Messages) -> tuple[str, str]:
    name = mistake_name(distractor.mistake, say) if distractor.mistake else say("results.unnamed")
    figure = say("results.chosen", chosen=distractor.chosen, offered=distractor.offered)
    return name, starred(figure, distractor.three_options)


def rules(say: Messages) -> list[str]:
    return [
        say("results.rule.below", gap=needs.LEAST_GAP, least=needs.LEAST_QUESTIONS),
        say("results.rule.skipping", least=needs.LEAST_QUESTIONS),
        say("results.rule.idle", days=needs.IDLE_DAYS),
    ]


def reasons(row: StudentRow, say: Messages) -> list[str]:
    found = [(say("results.overall"), row.needs.overall)] if row.needs.below else []
    found += [(topic_text(topic, say), row.needs.by_topic[topic]) for topic in row.needs.weak_topics]
    lines = [f"{where}: {comparison_text(comparison, say)}." for where, comparison in found]
    if row.needs.skipping:
        skipping = say("results.reason.skipping", skips=row.figures.skips, total=row.figures.showings)
        lines.append(f"{_noted(skipping, row.figures.three_option_showings, say)}.")
    return lines


def comparison_text(comparison: needs.Comparison, say: Messages) -> str:
    text = say(
        "results.reason.below",
        right=comparison.first_try,
        total=comparison.questions,
        expected=round(comparison.expected),
    )
    return _noted(text, comparison.three_options, say)


def effort_text(figures: Figures, say: Messages) -> str:
    text = say("results.effort", questions=figures.questions, hints=figures.hints, skips=figures.skips)
    return f"{_noted(text, figures.three_option_showings, say)}."


def last_seen_text(day: date | None, say: Messages) -> str:
    return say("results.last_seen", date=date_text(day, say)) if day else say("results.never_seen")


def summary(report: StudentReport, say: Messages) -> Iterator[str]:
    row, figures = report.row, report.row.figures
    if figures.showings:
        yield score_text(figures.tally, say)
        failed = say("practice.failed_attempts", count=figures.failed_attempts)
        yield f"{effort_text(figures, say)} {failed}"
    if figures.tried:
        usual = duration_text(report.usual_milliseconds, say)
        time = say("results.time", total=_long_duration(figures.milliseconds, say), usual=usual)
        yield f"{_noted(time, figures.three_option_questions, say)}."
    if row.redone.questions:
        yield say("results.redone", figure=count_text(row.redone, say))
    if row.unverified:
        yield say("results.unverified", count=row.unverified)
    yield last_seen_text(row.last_seen, say)


def at_level(row: StudentRow, topic: str, level: int) -> Figures:
    return total(figures for kind, figures in row.kinds.items() if kind[:2] == (topic, level))


def classmates_text(row: StudentRow, topic: str) -> str:
    found = row.needs.by_topic.get(topic)
    return starred(f"{found.expected_percent}%", found.three_options) if found else NOTHING


def expected_text(comparison: needs.Comparison, say: Messages) -> str:
    return _noted(f"{comparison.expected_percent}%", comparison.three_options, say)


def point_text(point: TrendPoint, unit: Unit, say: Messages) -> tuple[str, str]:
    """When, and how it went."""
    day = date_text(point.start, say)
    when = {"day": day, "week": say("results.week_of", date=day), "month": day.partition(" ")[2]}[unit]
    level = f"{point.level:.1f}".replace(".", say("common.decimal_mark"))
    return when, say("results.point", figure=count_text(point.figures, say), level=level)


def steps(past: PastQuestion, say: Messages) -> Iterator[tuple[str, bool | None]]:
    """What happened, in order. An attempt comes with whether it was right."""
    replay, question = past.replay, past.replay.showing.question
    hints = [
        (say("results.step.hint", number=number, text=hint_of(question, *given).hint.text), None)
        for number, given in enumerate(replay.hints_proper, 1)
    ]
    told = 0
    for number, (attempt, before) in enumerate(zip(replay.attempts, past.hints_before, strict=False), 1):
        yield from hints[told:before]
        told = max(told, before)
        text = say(
            "results.step.right" if attempt.correct else "results.step.wrong",
            number=number,
            letter=LETTERS[attempt.choice],
            time=duration_text(attempt.milliseconds, say),
        )
        mistake = None if attempt.correct else attempt.mistake
        yield f"{text} · {mistake_name(mistake, say)}" if mistake else text, attempt.correct
    yield from hints[told:]
    if replay.showing.mode == "exam":
        if not replay.attempts:
            yield say("exam.item.blank"), None
    elif replay.revealed:
        yield say("practice.revealed"), None
    elif not any(attempt.correct for attempt in replay.attempts):
        yield say("practice.skipped" if replay.skipped else "practice.unfinished"), None


def _noted(text: str, three_options: int, say: Messages) -> str:
    return say("results.some_with_three", figure=text) if three_options else text


def _long_duration(milliseconds: int, say: Messages) -> str:
    hours, minutes = divmod(round(milliseconds / 60_000), 60)
    return say("results.hours", hours=hours, minutes=minutes) if hours else duration_text(milliseconds, say)
