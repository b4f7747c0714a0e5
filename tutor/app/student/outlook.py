"""All that the course says about one student at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from tutor.app.student.lessons import LessonProgress
from tutor.base.local_time import local_day
from tutor.course.advice import Advice, advice_for
from tutor.course.goal import Goal
from tutor.course.habits import Habit, habits_of
from tutor.course.readiness import Readiness, readiness_of
from tutor.model.exam import Result
from tutor.reports.standing import Standing


@dataclass(frozen=True)
class Outlook:
    standing: Standing
    goal: Goal
    lessons: Mapping[str, LessonProgress]
    mocks: Sequence[Result]  # the oldest first
    readiness: Readiness | None
    habits: Sequence[Habit]
    learnt: Mapping[str, datetime]  # when each finished lesson was last finished
    advice: Sequence[Advice]

    @classmethod
    def of(
        cls, standing: Standing, goal: Goal, lessons: Mapping[str, LessonProgress], mocks: Sequence[Result]
    ) -> "Outlook":
        habits, learnt = (
            habits_of(standing),
            {name: one.finished_at for name, one in lessons.items() if one.finished_at},
        )
        readiness, advice = (
            readiness_of(standing.abilities, goal.test),
            advice_for(standing, goal, habits, learnt),
        )
        return cls(standing, goal, lessons, mocks, readiness, habits, learnt, advice)

    @property
    def last_mock(self) -> date | None:
        return local_day(self.mocks[-1].finished_at) if self.mocks else None

    @property
    def week(self) -> dict[date, bool]:
        """From Monday to Sunday, whether there was a question or a lesson on each day."""
        today = self.standing.today
        monday = today - timedelta(days=today.weekday())
        moments = [
            *(one.at for one in self.standing.encounters),
            *(
                moment
                for one in self.lessons.values()
                for moment in (one.touched_at, one.finished_at)
                if moment
            ),
        ]
        recent = {local_day(one) for one in moments if self.standing.now - one < timedelta(days=8)}
        return {day: day in recent for day in (monday + timedelta(days=number) for number in range(7))}
