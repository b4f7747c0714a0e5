"""What to do with today's minutes: reviews first, then what gains most points by the exam."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import ceil
from typing import Literal

from tutor.base.local_time import local_day
from tutor.course.advice import Advice
from tutor.course.goal import Goal
from tutor.course.readiness import LEAST_ANSWERS, known
from tutor.reports.standing import Standing
from tutor.reports.weak_spots import WeakSpot

Kind = Literal["review", "lesson", "practice", "exam"]
MINUTES_A_QUESTION = 2  # with its explanation
_REVIEW_SHARE, _REVIEW_SHARE_AFTER_A_BREAK = 0.3, 0.5
_TRIES_OF_A_REVIEW = 2
_BREAK = 3  # days since the last question
_FEWEST, _MOST = 2, 3  # questions of one topic, unless the day is long
_MOST_TOPICS = 4
_WORTH_A_LESSON = 0.4  # of the points of the most rewarding topic
_NEEDS_NO_LESSON = 0.8  # the share known
_RESTING_DAYS, _QUESTIONS_TO_HALVE = 3, 4  # a topic just practised gives way, since spaced practice lasts
_DAYS_TO_THE_FIRST_MOCK = 5
_LAST_DAYS, _DAYS_BETWEEN_MOCKS, _DAYS_BETWEEN_LAST_MOCKS = 14, 7, 4


@dataclass(frozen=True)
class Step:
    kind: Kind
    minutes: int
    topic: str | None = None  # a review names the one that it begins with
    questions: int = 0
    lesson: str | None = None  # to take; or, for practice, the one just taken
    mistake: str | None = None  # that the lesson is meant to cure


def is_back_from_a_break(standing: Standing) -> bool:
    days = (local_day(one.at) for one in reversed(standing.encounters))
    last = next((day for day in days if day < standing.today), None)
    return last is not None and (standing.today - last).days >= _BREAK


def mock_is_due(standing: Standing, goal: Goal, last_mock: date | None) -> bool:
    """Weekly, then more often as the exam nears; but not on its eve, when nothing more can be mended."""
    left = goal.days_left(standing.today)
    if len(standing.new) < LEAST_ANSWERS or (left is not None and left < 2):
        return False
    gap = _DAYS_BETWEEN_LAST_MOCKS if left is not None and left <= _LAST_DAYS else _DAYS_BETWEEN_MOCKS
    since, gap = (last_mock, gap) if last_mock else (local_day(standing.new[0].at), _DAYS_TO_THE_FIRST_MOCK)
    return (standing.today - since).days >= gap


def day_plan(standing: Standing, goal: Goal, advice: Sequence[Advice], last_mock: date | None) -> list[Step]:
    """Never longer than the student's minutes: a missed day leaves no debt."""
    steps = list(_review(standing, goal))
    room = goal.minutes - sum(one.minutes for one in steps)
    if mock_is_due(standing, goal, last_mock) and goal.test.minutes <= goal.minutes:
        exam = Step("exam", goal.test.minutes, questions=goal.test.questions)
        steps = [*steps, exam] if exam.minutes <= room else [exam]
        room = goal.minutes - sum(one.minutes for one in steps)
    return [*steps, *_new_ground(standing, _rested_first(standing, advice), room)]


def to_review(standing: Standing, goal: Goal) -> list[WeakSpot]:
    """Due, and in a topic of the student's test. The costliest first, unless its reviews keep missing it."""
    times: dict[str, list[datetime]] = defaultdict(list)
    for one in standing.new:
        times[one.template].append(one.at)

    shares = goal.test.shares

    def fruitless(spot: WeakSpot) -> int:
        asked = times[spot.misses[-1].template]
        return (len(asked) - bisect(asked, spot.meetings[-1].at)) // _TRIES_OF_A_REVIEW

    due = (spot for spot in standing.due if not goal.chosen or spot.misses[-1].topic in shares)
    return sorted(
        due, key=lambda spot: (fruitless(spot), -spot.weakness * shares.get(spot.misses[-1].topic, 0))
    )


def _review(standing: Standing, goal: Goal) -> Iterator[Step]:
    share = _REVIEW_SHARE_AFTER_A_BREAK if is_back_from_a_break(standing) else _REVIEW_SHARE
    if due := to_review(standing, goal):
        count = min(len(due), ceil(goal.minutes * share / MINUTES_A_QUESTION))
        yield Step("review", count * MINUTES_A_QUESTION, due[0].misses[-1].topic, count)


def _rested_first(standing: Standing, advice: Sequence[Advice]) -> list[Advice]:
    since = standing.now - timedelta(days=_RESTING_DAYS)
    lately = Counter(one.topic for one in standing.new if one.at > since and one.first_try)
    return sorted(advice, key=lambda one: -one.points / (1 + lately[one.topic] / _QUESTIONS_TO_HALVE))


def _new_ground(standing: Standing, advice: Sequence[Advice], room: int) -> Iterator[Step]:
    """At most one lesson, followed by its practice; then other topics, in even parts."""
    taught = next_to_learn(standing, advice)
    if taught and taught.lesson and taught.lesson.minutes + _FEWEST * MINUTES_A_QUESTION > room:
        taught = None
    if taught and (lesson := taught.lesson):
        yield Step("lesson", lesson.minutes, lesson.topic, lesson=lesson.id, mistake=taught.cures)
        room, advice = room - lesson.minutes, [taught, *(one for one in advice if one is not taught)]
    questions = room // MINUTES_A_QUESTION
    parts = min(ceil(questions / _MOST), _MOST_TOPICS, len(advice)) if questions >= _FEWEST else 0
    for place, one in enumerate(advice[:parts]):
        count = questions // parts + (place < questions % parts)
        after = one.lesson if one is taught else None
        topic = after.topic if after else one.topic
        yield Step("practice", count * MINUTES_A_QUESTION, topic, count, after.id if after else None)


def next_to_learn(standing: Standing, advice: Sequence[Advice]) -> Advice | None:
    """For a repeated mistake if there is one; else in a rewarding topic that has not just had a lesson."""
    since = standing.now - timedelta(days=_RESTING_DAYS)
    least = _WORTH_A_LESSON * max(one.points for one in advice)
    worthy = (one for one in advice if one.lesson and one.points >= least)
    rested = (one for one in worthy if not (one.taught_at and one.taught_at > since))
    needed = (one for one in rested if known(standing.abilities, one.topic) < _NEEDS_NO_LESSON)
    return next((one for one in advice if one.cures), None) or next(needed, None)
