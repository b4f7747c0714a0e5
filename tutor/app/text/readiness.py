"""The expected score and the topics behind it, in the words that both front ends use."""

from collections.abc import Sequence
from datetime import date

from tutor.app.student.outlook import Outlook
from tutor.app.text.exams import points_text
from tutor.base.messages import Messages
from tutor.course.advice import Advice
from tutor.course.goal import Goal
from tutor.course.readiness import LEAST_ANSWERS, Readiness, known
from tutor.explain.mistake_names import mistake_name
from tutor.reports.standing import Standing

_FAIR, _READY = 0.5, 0.75  # shares known
_TO_JUDGE = 3  # answers in a topic
_MOST_DAYS = 5


def name_of_the_test(goal: Goal, say: Messages) -> str:
    return goal.test.name if goal.chosen else say("course.typical")


def day_text(day: date, say: Messages) -> str:
    return f"{day.day} {say('dates.months').split()[day.month - 1]}"


def scores_in_words(readiness: Readiness, goal: Goal, say: Messages) -> dict[str, str]:
    scores = {"expected": readiness.expected, "low": readiness.low, "high": readiness.high}
    return {
        name: points_text(points, say) for name, points in (scores | {"out_of": goal.test.out_of}).items()
    }


def readiness_text(outlook: Outlook, say: Messages) -> str:
    if outlook.readiness is None:
        return say("course.too_little", count=LEAST_ANSWERS - outlook.standing.abilities.answers)
    return say("course.expected", **scores_in_words(outlook.readiness, outlook.goal, say))


def grounds_text(readiness: Readiness, goal: Goal, say: Messages) -> str:
    """The target, and what the estimate rests on."""
    target = [] if goal.target is None else [say("course.target", target=points_text(goal.target, say))]
    typical = [] if goal.chosen else [say("course.for_typical")]
    return " ".join([*target, say("course.based_on", count=readiness.answers), *typical])


def trend_text(days: Sequence[tuple[date, Readiness]], say: Messages) -> str:
    """The estimate on a few of the days before today."""
    earlier = days[:-1]
    return " ".join(
        say("course.chart.since", day=day_text(day, say), expected=points_text(readiness.expected, say))
        for day, readiness in earlier[:: 1 + len(earlier) // _MOST_DAYS]
    )


def topic_state(outlook: Outlook, topic: str, say: Messages) -> str:
    goal, parts = outlook.goal, [say(f"course.state.{_state(outlook.standing, topic)}")]
    if goal.chosen and topic not in goal.test.shares:
        parts.append(say("course.not_in_test"))
    return " · ".join(parts)


def _state(standing: Standing, topic: str) -> str:
    """A run of right answers is never called weak, whatever the other topics suggest."""
    latest = [one.first_try for one in standing.new if one.topic == topic][-_TO_JUDGE:]
    share = known(standing.abilities, topic)
    if len(latest) < _TO_JUDGE:
        return "begun" if latest else "new"
    return "ready" if share >= _READY else "fair" if share >= _FAIR or all(latest) else "weak"


def gain_text(advice: Advice, say: Messages) -> str:
    return points_text(max(round(advice.points, 1), 0.1), say, signed=True)


def why_text(advice: Advice, goal: Goal, say: Messages) -> str:
    if (habit := advice.habit) and habit.mistake:
        return say("course.habit.often", mistake=mistake_name(habit.mistake, say), count=len(habit.misses))
    if not advice.begun:
        return say("course.gain.new")
    asked = round(goal.test.questions * goal.test.shares[advice.topic])
    return say("course.gain.asked", count=asked) if asked else say("course.gain.seldom")
