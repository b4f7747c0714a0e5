"""A class at a glance: each student by topic, who may need help, and the commonest mistakes."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from tutor.base.local_time import local_day
from tutor.model.selection import FEWER_OPTIONS
from tutor.questions.topics import STORED_TOPICS
from tutor.reports.classroom.figures import Figures, total
from tutor.reports.classroom.needs import IDLE_DAYS, Classmates, Kind, Needs
from tutor.reports.classroom.scope import Period, Scope
from tutor.reports.games import ByGame, by_game, merged
from tutor.store.class_history import ClassHistory, Group, Work
from tutor.store.records import PlayScore, Student
from tutor.store.store import Store

Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Mistake:
    id: str
    students: int
    times: int
    three_options: bool  # whether any of those times was among three options


@dataclass(frozen=True)
class StudentRow:
    """A question that is redone counts only in `redone`: remembering an answer is not solving it."""

    student: Student
    figures: Figures
    redone: Figures
    topics: Mapping[str, Figures]
    kinds: Mapping[Kind, Figures]
    mistakes: Mapping[str, int]
    among_three: frozenset[str]  # the mistakes that were made among three options
    needs: Needs
    last_seen: date | None
    idle: bool
    games: ByGame
    unverified: int = 0  # questions tried without a card, at any time

    @property
    def with_redone(self) -> Figures:
        return total([self.figures, self.redone])


@dataclass(frozen=True)
class ClassReport:
    scope: Scope
    today: date
    classes: tuple[str, ...]  # whatever the scope; an empty name stands for those in none
    rows: tuple[StudentRow, ...]  # as in a register
    figures: Figures
    topics: Mapping[str, Figures]  # those that anyone has tried, in their usual order
    mistakes: tuple[Mistake, ...]

    @property
    def active(self) -> int:
        return sum(row.figures.questions > 0 for row in self.rows)

    @property
    def flagged(self) -> list[StudentRow]:
        return sorted((row for row in self.rows if row.needs.flagged), key=lambda row: row.figures.share)

    @property
    def idle(self) -> list[StudentRow]:
        return [row for row in self.rows if row.idle]

    @property
    def games(self) -> ByGame:
        return merged(row.games for row in self.rows)

    @property
    def mixes_classes(self) -> bool:
        return self.scope.class_name is None and len(self.classes) > 1


def class_history(store: Store) -> ClassHistory:
    return ClassHistory(store.database)


def unwatched(done: int, total: int) -> None:
    """For a caller that shows no progress."""


def class_report(store: Store, scope: Scope, now: datetime, progress: Progress = unwatched) -> ClassReport:
    everyone, today = store.students.all(), local_day(now)
    by_class: dict[str, list[Student]] = defaultdict(list)
    for student in filter(scope.covers, everyone):
        by_class[student.class_name or ""].append(student)
    ids = [student.id for students in by_class.values() for student in students]
    work = class_history(store).work(ids, scope.period.span, progress)
    played: dict[str, list[PlayScore]] = defaultdict(list)
    for result in store.plays.results(ids):
        played[result.student_id].append(result)
    rows: list[StudentRow] = []
    for students in by_class.values():
        rows += _rows([(one, next(work)) for one in students], played, scope.period, today)
    unverified = store.history.unverified()
    rows = [replace(row, unverified=unverified.get(row.student.id, 0)) for row in rows]
    met = _in_order({topic for row in rows for topic in row.topics})
    topics = {topic: total(row.topics[topic] for row in rows if topic in row.topics) for topic in met}
    return ClassReport(
        scope,
        today,
        tuple(
            sorted({one.class_name or "" for one in everyone}, key=lambda name: (not name, name.casefold()))
        ),
        tuple(sorted(rows, key=lambda row: register_order(row.student))),
        total(row.figures for row in rows),
        {topic: figures for topic, figures in topics.items() if figures.questions},
        commonest_mistakes(rows),
    )


def register_order(student: Student) -> tuple[object, ...]:
    return (student.register_order, student.class_name or "", student.id)


def commonest_mistakes(rows: Iterable[StudentRow]) -> tuple[Mistake, ...]:
    """By how many students made them, so that one who practises a lot does not choose the lesson."""
    students, times, among_three = Counter[str](), Counter[str](), set[str]()
    for row in rows:
        students.update(row.mistakes.keys())
        times.update(row.mistakes)
        among_three |= row.among_three
    found = (Mistake(one, students[one], times[one], one in among_three) for one in students)
    return tuple(sorted(found, key=lambda one: (-one.students, -one.times, one.id)))


def _in_order(topics: set[str]) -> list[str]:
    """Those of a later release come last."""
    return [*(topic for topic in STORED_TOPICS if topic in topics), *sorted(topics - set(STORED_TOPICS))]


def _rows(
    members: Sequence[tuple[Student, Work]],
    played: Mapping[str, Sequence[PlayScore]],
    period: Period,
    today: date,
) -> Iterable[StudentRow]:
    """Of one class."""
    until = min(today, period.last or today)
    new = [[group for group in work.groups if group.topic] for _, work in members]
    all_kinds = [{(one.topic, one.level, one.options): _figures(one) for one in groups} for groups in new]
    classmates = Classmates(all_kinds)
    for (student, work), groups, kinds in zip(members, new, all_kinds, strict=True):
        by_topic: dict[str, list[Figures]] = defaultdict(list)
        for (topic, _, _), figures in kinds.items():
            by_topic[topic].append(figures)
        topics = {topic: total(by_topic[topic]) for topic in _in_order(set(by_topic))}
        plays = [one for one in played[student.id] if Period(last=period.last).includes(one.played_at)]
        seen = filter(None, [work.last_seen, *(one.played_at for one in plays[-1:])])
        figures, last_seen = total(kinds.values()), max(map(local_day, seen), default=None)
        yield StudentRow(
            student,
            figures,
            total(_figures(group) for group in work.groups if not group.topic),
            topics,
            kinds,
            Counter(_mistakes(groups)),
            frozenset(_mistakes(group for group in groups if group.options == FEWER_OPTIONS)),
            classmates.needs_of(kinds, figures),
            last_seen,
            last_seen is None or (until - last_seen).days >= IDLE_DAYS,
            by_game(one for one in plays if period.includes(one.played_at)),
        )


def _figures(group: Group) -> Figures:
    fewer = group.options == FEWER_OPTIONS
    return Figures(
        group.counted,
        group.first_try,
        group.failed_attempts,
        fewer * group.counted,
        fewer * group.first_try,
        group.hints,
        group.skips,
        group.milliseconds,
        group.showings,
        fewer * group.showings,
        group.tried,
        fewer * group.tried,
    )


def _mistakes(groups: Iterable[Group]) -> list[str]:
    return " ".join(group.mistakes for group in groups if group.mistakes).split()
