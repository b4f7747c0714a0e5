"""Where the next minutes would gain most points."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tutor.course.goal import Goal
from tutor.course.habits import Habit
from tutor.course.lessons.catalogue import Heading, headings, lesson_for
from tutor.course.readiness import gains
from tutor.reports.standing import Standing

# How far an ability is taken to be able to rise before the exam: from a short push, to weeks of work.
_LEAST_REACH, _MOST_REACH, _MINUTES_A_STEP = 0.5, 2.0, 500
_DAYS_WITHOUT_A_DATE = 30


@dataclass(frozen=True)
class Advice:
    topic: str
    points: float
    begun: bool
    habit: Habit | None  # the topic's commonest, if it has been repeated
    lesson: Heading | None  # the next one to take, if any is left
    taught_at: datetime | None = None  # when a lesson on it was last finished

    @property
    def cures(self) -> str | None:
        """The repeated mistake that the lesson is about."""
        mistake = self.habit.mistake if self.habit else None
        return mistake if self.lesson and mistake in self.lesson.mistakes else None


def advice_for(
    standing: Standing, goal: Goal, habits: Sequence[Habit], learnt: Mapping[str, datetime]
) -> list[Advice]:
    """For each topic of the test, the most rewarding first. `learnt` says when each finished lesson was."""
    days = goal.days_left(standing.today)
    minutes = goal.minutes * (_DAYS_WITHOUT_A_DATE if days is None else days)
    reach = min(_LEAST_REACH + minutes / _MINUTES_A_STEP, _MOST_REACH)
    missed = Counter(one.template for one in standing.new if not one.first_try)
    advice = []
    for topic, points in gains(standing.abilities, goal.test, reach).items():
        habit = next((one for one in habits if one.topic == topic and one.repeated), None)
        left = [one for one in headings() if one.topic == topic and one.id not in learnt]
        cure = cure_for(habit) if habit else None
        needed = max(left, key=lambda one: sum(missed[form] for form in one.forms), default=None)
        lesson = cure if cure and cure.id not in learnt else needed
        taught_at = max(
            (learnt[one.id] for one in headings() if one.topic == topic and one.id in learnt), default=None
        )
        advice.append(Advice(topic, points, topic in standing.begun, habit, lesson, taught_at))
    return advice


def cure_for(habit: Habit) -> Heading | None:
    return lesson_for(habit.topic, habit.misses[-1].template, habit.mistake)
