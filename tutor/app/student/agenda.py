"""Today's plan and how far it has come. It follows every answer until it is begun, and then holds still."""

from collections import Counter
from collections.abc import Container, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import ValidationError

from tutor.app.student.outlook import Outlook
from tutor.app.student.profiles import Profiles
from tutor.base.entry import Entry, from_json, to_json
from tutor.base.local_time import local_day
from tutor.course.day_plan import Step, day_plan
from tutor.course.lessons.catalogue import heading_of
from tutor.questions.topics import TOPICS
from tutor.store.records import Student

_NAME = "day_plan"
State = Literal["to_do", "done", "skipped"]


@dataclass(frozen=True)
class Item:
    step: Step
    state: State = "to_do"
    quiz_id: str = ""  # once it is begun


class _Stored(Entry):
    made_for: str
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Agenda:
    profiles: Profiles

    def items(self, student: Student, outlook: Outlook, paused: Container[str]) -> list[Item]:
        """`paused` has the ids of the quizzes that are not over."""
        if (stored := self._stored(student, outlook)) is None:
            return list(
                map(Item, day_plan(outlook.standing, outlook.goal, outlook.advice, outlook.last_mock))
            )
        answered = Counter(one.quiz_id for one in outlook.standing.encounters)
        return [
            replace(one, state="done") if _is_done(one, outlook, answered, paused) else one for one in stored
        ]

    def keep(self, student: Student, outlook: Outlook, items: Sequence[Item]) -> None:
        self.profiles.remember(
            student, {_NAME: to_json(_Stored(made_for=_occasion(outlook), items=tuple(items)))}
        )

    def _stored(self, student: Student, outlook: Outlook) -> Sequence[Item] | None:
        """None also where a later release has planned what this one lacks."""
        with suppress(ValidationError):
            stored = from_json(_Stored, self.profiles.preferences(student).get(_NAME, ""))
            if stored.made_for == _occasion(outlook) and all(_is_known(one.step) for one in stored.items):
                return stored.items
        return None


def _occasion(outlook: Outlook) -> str:
    goal = outlook.goal
    return f"{outlook.standing.today}/{goal.test.name}/{goal.day}/{goal.minutes}"


def _is_known(step: Step) -> bool:
    return step.topic in (None, *TOPICS) and (step.lesson is None or heading_of(step.lesson) is not None)


def _is_done(item: Item, outlook: Outlook, answered: Counter[str], paused: Container[str]) -> bool:
    step, today = item.step, outlook.standing.today
    if step.kind == "exam":
        return outlook.last_mock == today
    if step.kind == "lesson":
        progress = outlook.lessons.get(step.lesson or "")
        return bool(progress and progress.finished_at and local_day(progress.finished_at) == today)
    return bool(item.quiz_id) and item.quiz_id not in paused and answered[item.quiz_id] >= step.questions
