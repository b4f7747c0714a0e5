"""Reads one student's log."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, CursorResult, Integer, Row, bindparam, exists, func, literal_column, select

from tutor.model.question import SOLUTION_SHOWN, Question
from tutor.questions.topics import TOPICS
from tutor.store import question_json
from tutor.store.database import Database
from tutor.store.failures import NotArrived
from tutor.store.outcomes import TRIED
from tutor.store.records import Answer, AssignedWork, Attempt, Encounter, Outcome, Replay, Showing, Tally
from tutor.store.schema import attempts, hints, outcomes, questions, showings, skips

_ITS_HINT = hints.c.showing_id == showings.c.id
_REVEALED = exists().where(_ITS_HINT, hints.c.grade == SOLUTION_SHOWN)
_ITS_OUTCOME = (
    (outcomes.c.student_id == showings.c.student_id)
    & (outcomes.c.shown_at == showings.c.shown_at)
    & (outcomes.c.showing_id == showings.c.id)
)


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def work_on(self, assignment: str, length: int) -> dict[str, AssignedWork]:
        """For each student who has begun it, over all their goes."""
        query = (
            select(showings.c.quiz_id, outcomes, (TRIED | outcomes.c.skipped | _REVEALED).label("done"))
            .join_from(showings, outcomes, _ITS_OUTCOME)
            .where(showings.c.assignment == assignment)
            .order_by(outcomes.c.met_at)
        )
        goes: dict[str, Counter[str]] = defaultdict(Counter)
        new: dict[str, list[Tally]] = defaultdict(list)
        skipped = Counter[str]()
        with self._database.reading() as connection:
            for row in connection.execute(query):
                goes[row.student_id][row.quiz_id] += row.done
                if not row.redone and len(new[row.student_id]) < length:
                    new[row.student_id].append(Tally.of(row.first_try, row.failed_attempts, row.options))
                    skipped[row.student_id] += row.skipped
        return {
            student: AssignedWork(max(done.values()), sum(new[student], Tally()), skipped[student])
            for student, done in goes.items()
        }

    def answers_to(self, assignment: str) -> dict[str, list[Answer]]:
        """For each student who has begun it, in the order of its questions. A later go only adds to them."""
        query = (
            select(showings.c.quiz_id, showings.c.unverified, outcomes)
            .join_from(showings, outcomes, _ITS_OUTCOME)
            .where(showings.c.assignment == assignment)
            .order_by(literal_column("showings.rowid"))
        )
        answers: dict[str, list[Answer]] = defaultdict(list)
        reached = Counter[str]()
        with self._database.reading() as connection:
            for row in sorted(connection.execute(query), key=lambda row: row.met_at):
                reached[row.quiz_id] += 1
                if reached[row.quiz_id] > len(answers[row.student_id]):
                    correct = False if row.failed_attempts else row.first_try or None
                    first = (correct, row.first_choice, row.first_mistake)
                    answer = Answer(row.showing_id, row.topic, row.template, *first, row.unverified)
                    answers[row.student_id].append(answer)
        return dict(answers)

    def recent_templates(self, student_id: str, limit: int) -> list[str]:
        """Of the latest showings, the oldest first."""
        query = select(showings.c.template).where(showings.c.student_id == student_id)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(showings.c.shown_at.desc()).limit(limit)))[::-1]

    def encounters(self, student_id: str, in_all: int, of_each_topic: int) -> list[Encounter]:
        """The latest in all, and the latest of each topic; the oldest first."""
        order = literal_column("showings.rowid", Integer)  # for showings of the same instant
        latest = (
            select(outcomes, showings.c.quiz_id, TRIED.label("tried"), order.label("order"))
            .join_from(outcomes, showings, showings.c.id == outcomes.c.showing_id)
            .where(outcomes.c.student_id == student_id, outcomes.c.topic.in_(TOPICS))
            .order_by(outcomes.c.shown_at.desc())
        )
        with self._database.reading() as connection:
            rows = connection.execute(latest.limit(in_all)).all()
            found = Counter(row.topic for row in rows)
            for topic in TOPICS if len(rows) == in_all else ():
                if found[topic] < of_each_topic:
                    rows = [
                        *rows,
                        *connection.execute(latest.where(outcomes.c.topic == topic).limit(of_each_topic)),
                    ]
        unique = {row.showing_id: row for row in rows}.values()
        return [
            Encounter(
                *(row.showing_id, row.question_id, row.redone, row.topic, row.level, row.template),
                *(tuple(row.traps.split()), row.shown_at, row.tried, row.first_try, row.first_mistake),
                *(row.options, row.quiz_id, row.milliseconds),
            )
            for row in sorted(unique, key=lambda row: (row.shown_at, row.order))
        ]

    def times_made(self, student_id: str, mistake: str) -> int:
        """At the first attempt on a new question."""
        query = select(func.count()).select_from(outcomes)
        query = query.filter_by(student_id=student_id, first_mistake=mistake, first_try=False, redone=False)
        with self._database.reading() as connection:
            return connection.scalar(query) or 0

    def questions_shown(self, showing_ids: Sequence[str]) -> list[Question]:
        query = select(questions.c.version, questions.c.body).join_from(showings, questions)
        query = query.where(showings.c.id == bindparam("id"))
        found = []
        with self._database.reading() as connection:
            for one in showing_ids:
                with suppress(NotArrived):
                    found.append(self._question(*connection.execute(query, {"id": one}).one()))
        return found

    def questions_kept(self, digests: Sequence[str]) -> list[Question]:
        query = select(questions.c.version, questions.c.body).where(questions.c.digest == bindparam("digest"))
        with self._database.reading() as connection:
            rows = [self._row(connection.execute(query, {"digest": one})) for one in digests]
        return [self._question(row.version, row.body) for row in rows]

    def replays(self, showing_ids: Sequence[str]) -> list[Replay]:
        with self._database.reading() as connection:
            return [self._replay(connection, one) for one in showing_ids]

    def _replay(self, connection: Connection, showing_id: str) -> Replay:
        shown = select(showings, questions.c.version, questions.c.body).join_from(showings, questions)
        row = self._row(connection.execute(shown.where(showings.c.id == showing_id)))
        question = self._question(row.version, row.body)
        tried = select(*(attempts.c[field.name] for field in fields(Attempt))).order_by(attempts.c.number)
        given = select(hints.c.grade, hints.c.ruled_out).order_by(hints.c.grade)
        return Replay(
            Showing(row.id, row.student_id, row.quiz_id, row.mode, question, row.shown_at, row.assignment),
            tuple(Attempt(*one) for one in connection.execute(tried.filter_by(showing_id=showing_id))),
            tuple((grade, out) for grade, out in connection.execute(given.filter_by(showing_id=showing_id))),
            connection.execute(select(skips).filter_by(showing_id=showing_id)).first() is not None,
        )

    def recent_outcomes(self, student_id: str, limit: int) -> list[Outcome]:
        """Of the latest showings that were tried, skipped or given up, the newest first."""
        its_attempt = attempts.c.showing_id == showings.c.id
        failed = select(func.count()).where(its_attempt, ~attempts.c.correct).scalar_subquery()
        solved = exists().where(its_attempt, attempts.c.correct)
        skipped = exists().where(skips.c.showing_id == showings.c.id)
        hinted = select(func.count()).where(_ITS_HINT, hints.c.grade != SOLUTION_SHOWN).scalar_subquery()
        query = (
            select(
                questions.c.version,
                questions.c.body,
                showings.c.shown_at,
                failed,
                solved,
                skipped,
                hinted,
                _REVEALED,
                showings.c.id,
            )
            .join_from(showings, questions)
            .where(showings.c.student_id == student_id, exists().where(its_attempt) | skipped | _REVEALED)
            .order_by(showings.c.shown_at.desc())
            .limit(limit)
        )
        found = []
        with self._database.reading() as connection:
            for version, body, *how_it_went in map(tuple[Any, ...], connection.execute(query).all()):
                with suppress(NotArrived):
                    found.append(Outcome(self._question(version, body), *how_it_went))
        return found

    def unverified(self) -> dict[str, int]:
        """For each student, the questions that were tried without a card."""
        query = select(outcomes.c.student_id, func.count()).join_from(showings, outcomes, _ITS_OUTCOME)
        with self._database.reading() as connection:
            rows = connection.execute(
                query.where(showings.c.unverified, TRIED).group_by(outcomes.c.student_id)
            )
            return {row[0]: row[1] for row in rows}

    def _row(self, result: CursorResult[Any]) -> Row[Any]:
        if (row := result.first()) is None:
            raise self._database.unreadable_question()
        return row

    def _question(self, version: int, body: str) -> Question:
        try:
            return question_json.decode(*self._database.question_text(version, body))
        except ValueError as problem:
            raise self._database.unreadable_question() from problem
