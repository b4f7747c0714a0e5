"""The cards of the progress page that show the trend and the commonest mistakes."""

from PySide6.QtWidgets import QWidget

from tutor.app.text.standing import commonest_mistakes, trend_caption, trend_figures, trend_text
from tutor.reports.standing import BLOCK, Standing
from tutor.ui.style.look import Look
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside, heading
from tutor.ui.widgets.trend_chart import Point, TrendChart


def trend_card(look: Look, standing: Standing) -> QWidget:
    theme, say, trend = look.theme, look.say, standing.trend
    name, in_words = heading(theme, say("ui.trend.title"), focusable=True), trend_text(standing, say)
    name.say_also(in_words)
    if not trend:
        return Card(theme, [name, aside(theme, in_words)], theme.space.tight)
    points = [
        Point(
            right / BLOCK,
            figure,
            say("ui.trend.point", number=number, total=len(trend), figure=figure, block=BLOCK),
        )
        for number, (right, figure) in enumerate(zip(trend, trend_figures(standing), strict=True), 1)
    ]
    chart = TrendChart(theme, points)
    latest = Text(
        theme, say("ui.trend.latest", block=BLOCK, latest=points[-1].figure, before=points[-2].figure)
    )
    about = aside(theme, trend_caption(standing, say))
    return Card(theme, [name, about, chart, latest], theme.space.tight)


def mistakes_card(look: Look, standing: Standing) -> QWidget:
    theme, say = look.theme, look.say
    entries, small = commonest_mistakes(standing, say), theme.font(theme.text.small)
    rows: list[QWidget] = [
        Column([Text(theme, mistake, theme.bold()), Text(theme, details, small, theme.colours.muted)], 0)
        for mistake, details in entries
    ]
    empty = say("ui.mistakes.empty")
    name = heading(theme, say("ui.mistakes.title"), focusable=True)
    name.say_also(" ".join(spoken(*entry) for entry in entries) or empty)
    return Card(theme, [name, *(rows or [aside(theme, empty)])], theme.space.gap)
