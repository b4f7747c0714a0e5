"""Reads many students' results from `outcomes`, whose key keeps each student's rows together and in order."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Select, bindparam, case, func, select

from tutor.model.selection import FEWER_OPTIONS
from tutor.store.database import Database
from tutor.store.outcomes import COUNTED, TRIED
from tutor.store.schema import attempts, outcomes

Span = tuple[datetime | None, datetime | None]  # from the first moment up to, but without, the second
Progress = Callable[[int, int], None]  # how many students have been read, and of how many

_AT_ONCE = 10  # students to a transaction: while one lasts, nobody on this computer can save an answer
_THEIRS = outcomes.c.student_id == bindparam("student")
_THESE = outcomes.c.student_id.in_(bindparam("students", expanding=True))
_WRONG = outcomes.c.failed_attempts > 0  # at the first attempt, since none follows the right answer
_REDO = outcomes.c.redone


class Group(NamedTuple):
    """One student's showings of one kind. Redone ones are only totalled, so they have no topic or level."""

    topic: str
    level: int
    options: int
    showings: int
    counted: int  # all but the blanks of mock exams
    tried: int
    first_try: int
    failed_attempts: int
    hints: int
    skips: int
    milliseconds: int
    mistakes: str | None  # of the first attempts, with spaces between


class Work(NamedTuple):
    student_id: str
    last_seen: datetime | None  # before the span ends, however long before it starts
    groups: list[Group]


class TemplateCount(NamedTuple):
    template: str
    topic: str
    level: int
    options: int
    tried: int
    first_try: int


class ChoiceCount(NamedTuple):
    """How often one kind of first answer was given, among one set of distractors."""

    template: str
    level: int
    options: int
    traps: str
    mistake: str | None
    wrong: bool
    times: int


class Meeting(NamedTuple):
    showing_id: str
    shown_at: datetime
    redone: bool
    level: int
    options: int
    counted: bool
    tried: bool
    first_try: bool
    milliseconds: int


class ClassHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def work(self, student_ids: Sequence[str], span: Span, progress: Progress) -> Iterator[Work]:
        topic, level = case((_REDO, ""), else_=outcomes.c.topic), case((_REDO, 0), else_=outcomes.c.level)
        kind = (topic.label("its_topic"), level.label("its_level"), outcomes.c.options)
        groups = (
            select(
                *kind,
                func.count(),
                func.count().filter(COUNTED),
                func.count().filter(TRIED),
                func.count().filter(outcomes.c.first_try),
                func.sum(outcomes.c.failed_attempts),
                func.sum(outcomes.c.hints),
                func.count().filter(outcomes.c.skipped, outcomes.c.mode != "exam"),  # a blank is a tactic
                func.sum(outcomes.c.milliseconds),
                func.group_concat(outcomes.c.first_mistake, " ").filter(_WRONG),
            )
            .where(_THEIRS, *_within(span))
            .group_by("its_topic", "its_level", outcomes.c.options)
        )
        latest = select(func.max(outcomes.c.shown_at)).where(_THEIRS, *_within((None, span[1])))
        for batch in _batches(student_ids, progress):
            with self._database.reading() as connection:
                found = [
                    Work(
                        one,
                        connection.scalar(latest, {"student": one}),
                        list(map(Group._make, connection.execute(groups, {"student": one}).all())),
                    )
                    for one in batch
                ]
            yield from found

    def templates(
        self, student_ids: Sequence[str], span: Span, progress: Progress
    ) -> Iterator[TemplateCount]:
        """In parts, which the caller adds up."""
        kind = outcomes.c["template", "topic", "level", "options"]
        query = select(*kind, func.count(), func.count().filter(outcomes.c.first_try)).group_by(*kind)
        return map(TemplateCount._make, self._first_answers(query, student_ids, span, progress))

    def choices(
        self, templates: Sequence[str], student_ids: Sequence[str], span: Span, progress: Progress
    ) -> Iterator[ChoiceCount]:
        """In parts, which the caller adds up."""
        kind = (*outcomes.c["template", "level", "options", "traps", "first_mistake"], _WRONG)
        query = select(*kind, func.count()).where(outcomes.c.template.in_(templates)).group_by(*kind)
        return map(ChoiceCount._make, self._first_answers(query, student_ids, span, progress))

    def examples(self, student_ids: Sequence[str], span: Span, limit: int, **alike: object) -> list[str]:
        """A few recent showings, missed at first, whose columns are as in `alike`; five options first."""
        query = (
            select(*outcomes.c["options", "shown_at", "showing_id"])
            .filter_by(**alike)
            .where(_WRONG)
            .order_by(outcomes.c.options.desc(), outcomes.c.shown_at.desc())
            .limit(limit)
        )
        found = []
        for row in self._first_answers(query, student_ids, span, lambda done, total: None):
            found.append(row)
            if (
                sum(one.options != FEWER_OPTIONS for one in found) == limit
            ):  # no need to read the whole school
                break
        return [row.showing_id for row in sorted(found, key=tuple, reverse=True)[:limit]]

    def meetings(self, student_id: str, span: Span) -> list[Meeting]:
        """The oldest first."""
        query = (
            select(
                *outcomes.c["showing_id", "shown_at", "redone", "level", "options"],
                COUNTED,
                TRIED,
                *outcomes.c["first_try", "milliseconds"],
            )
            .where(_THEIRS, *_within(span))
            .order_by(outcomes.c.shown_at, outcomes.c.showing_id)
        )
        with self._database.reading() as connection:
            return list(map(Meeting._make, connection.execute(query, {"student": student_id})))

    def hints_before_attempts(self, showing_id: str) -> list[int]:
        query = select(attempts.c.hints).filter_by(showing_id=showing_id).order_by(attempts.c.number)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def _first_answers(
        self, query: "Select[*tuple[Any, ...]]", student_ids: Sequence[str], span: Span, progress: Progress
    ) -> "Iterator[Row[*tuple[Any, ...]]]":
        query = query.where(_THESE, TRIED, ~_REDO, *_within(span))
        for batch in _batches(student_ids, progress):
            with self._database.reading() as connection:
                rows = connection.execute(query, {"students": batch}).all()
            yield from rows


def _within(span: Span) -> Iterator[ColumnElement[bool]]:
    start, end = span
    if start:
        yield outcomes.c.shown_at >= start
    if end:
        yield outcomes.c.shown_at < end


def _batches(student_ids: Sequence[str], progress: Progress) -> Iterator[Sequence[str]]:
    for start in range(0, len(student_ids), _AT_ONCE):
        progress(start, len(student_ids))
        yield student_ids[start : start + _AT_ONCE]
