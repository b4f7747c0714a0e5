"""One student in detail."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean, median
from typing import Literal

from tutor.base.local_time import local_day
from tutor.model.exam import Result
from tutor.model.selection import FEWER_OPTIONS
from tutor.reports.classroom.class_report import StudentRow, class_history
from tutor.reports.classroom.figures import Figures
from tutor.reports.classroom.scope import Period
from tutor.store.class_history import Meeting
from tutor.store.store import Store

MOST_POINTS = 10

Unit = Literal["day", "week", "month"]


@dataclass(frozen=True)
class TrendPoint:
    start: date
    figures: Figures
    level: float  # the mean: a steady share at a rising level is progress


@dataclass(frozen=True)
class StudentReport:
    row: StudentRow
    period: Period
    unit: Unit
    trend: tuple[TrendPoint, ...]  # the oldest first; only those with practice
    usual_milliseconds: int  # the median for a question, which one left open over lunch does not move
    exams: tuple[Result, ...]  # the oldest first
    showings: tuple[str, ...]  # the newest first
    missed: tuple[str, ...]  # those of them that were not right first time
    redone: frozenset[str]  # those whose question had been met before


def student_report(store: Store, row: StudentRow, period: Period) -> StudentReport:
    meetings = class_history(store).meetings(row.student.id, period.span)
    new = [one for one in meetings if one.counted and not one.redone]
    times = [one.milliseconds for one in new if one.tried]
    return StudentReport(
        row,
        period,
        *_trend(new),
        round(median(times)) if times else 0,
        tuple(one for one in store.exams.results(row.student.id) if period.includes(one.finished_at)),
        tuple(one.showing_id for one in reversed(meetings)),
        tuple(one.showing_id for one in reversed(meetings) if not one.first_try),
        frozenset(one.showing_id for one in meetings if one.redone),
    )


def _trend(meetings: Sequence[Meeting]) -> tuple[Unit, tuple[TrendPoint, ...]]:
    """In the shortest unit that fits the chart."""
    days = [local_day(one.shown_at) for one in meetings]
    units: tuple[Unit, ...] = ("day", "week", "month")
    unit = next((one for one in units if len({_start(day, one) for day in days}) <= MOST_POINTS), units[-1])
    groups: dict[date, list[Meeting]] = defaultdict(list)
    for day, meeting in zip(days, meetings, strict=True):
        groups[_start(day, unit)].append(meeting)
    return unit, tuple(_point(start, groups[start]) for start in sorted(groups)[-MOST_POINTS:])


def _start(day: date, unit: Unit) -> date:
    return day - timedelta(days={"day": 0, "week": day.weekday(), "month": day.day - 1}[unit])


def _point(start: date, meetings: Sequence[Meeting]) -> TrendPoint:
    fewer = [one for one in meetings if one.options == FEWER_OPTIONS]
    figures = Figures(
        questions=len(meetings),
        first_try=sum(one.first_try for one in meetings),
        three_option_questions=len(fewer),
        three_option_first_try=sum(one.first_try for one in fewer),
    )
    return TrendPoint(start, figures, fmean(one.level for one in meetings))
