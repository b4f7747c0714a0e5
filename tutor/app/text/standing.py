"""Where a student stands, in the words that both front ends use."""

from tutor.app.dates import date_text
from tutor.base.local_time import local_day
from tutor.base.messages import Messages
from tutor.explain.mistake_names import mistake_name
from tutor.reports.standing import BLOCK, Standing
from tutor.reports.weak_spots import WeakSpot

_MOST_MISTAKES = 4


def trend_text(standing: Standing, say: Messages) -> str:
    if not standing.trend:
        return say("ui.trend.empty", count=2 * BLOCK)
    figures = ", ".join(trend_figures(standing))
    return f"{trend_caption(standing, say)} {say('ui.trend.figures', figures=figures)}"


def trend_figures(standing: Standing) -> list[str]:
    blocks = zip(standing.trend, standing.three_options_in_trend, strict=True)
    return [f"{right}{'*' if fewer else ''}" for right, fewer in blocks]


def trend_caption(standing: Standing, say: Messages) -> str:
    about = say("ui.trend.about", block=BLOCK)
    return f"{about} {say('ui.trend.three_options')}" if any(standing.three_options_in_trend) else about


def commonest_mistakes(standing: Standing, say: Messages) -> list[tuple[str, str]]:
    """The name of each, then how often it was made and when it returns."""
    return [
        (
            mistake_name(spot.mistake or "", say),
            f"{say('ui.mistakes.count', count=len(spot.misses), total=len(spot.meetings))} "
            + _next_review(spot, standing, say),
        )
        for spot in standing.commonest_mistakes[:_MOST_MISTAKES]
    ]


def _next_review(spot: WeakSpot, standing: Standing, say: Messages) -> str:
    day = local_day(spot.due)
    if spot.due <= standing.now:
        return say("ui.mistakes.due")
    if day == standing.today:
        return say("ui.mistakes.later_today")
    return say("ui.mistakes.next", date=date_text(day, say))
