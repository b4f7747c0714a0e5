"""A student's mock exams over time."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from tutor.app.text.exams import exam_name, exam_score_text
from tutor.model.exam import Result
from tutor.ui.style.look import Look
from tutor.ui.widgets.dates import moment_text
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import aside, heading
from tutor.ui.widgets.trend_chart import Point, TrendChart

_MOST_SHOWN = 12


def exam_trend(look: Look, results: Sequence[Result]) -> list[QWidget]:
    """One card, or none before a second exam. Scores are shares, since exams differ in length."""
    theme, say = look.theme, look.say
    if len(results) < 2:
        return []
    points = []
    for result in results[-_MOST_SHOWN:]:
        share = result.score / result.out_of
        said = spoken(
            exam_name(result.name, say), moment_text(result.finished_at, say), exam_score_text(result, say)
        )
        points.append(Point(share, f"{share:.0%}".replace("-", "−"), said))
    parts = [
        heading(theme, say("ui.trend.title")),
        aside(theme, say("exam.trend")),
        TrendChart(theme, points),
    ]
    return [Card(theme, parts, theme.space.tight)]
