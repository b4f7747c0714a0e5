"""Reads the log. No statistic is stored: each is counted from the attempts when it is asked for."""

from collections.abc import Sequence
from dataclasses import fields

from sqlalchemy import Connection, Integer, bindparam, exists, func, literal_column, select

from tutor.model.question import Question
from tutor.model.selection import FEWER_OPTIONS, TOPICS
from tutor.store import question_json
from tutor.store.database import Database
from tutor.store.failures import StoreError
from tutor.store.records import Attempt, Encounter, Outcome, Replay, Showing, Tally
from tutor.store.schema import attempts, hints, outcomes, questions, showings, skips

_FIRST = attempts.c.number == 1
_FIRST_TRY = _FIRST & attempts.c.correct & (attempts.c.hints == 0)
_FEWER = showings.c.options == FEWER_OPTIONS
_TALLY = (
    func.count().filter(_FIRST),
    func.count().filter(_FIRST_TRY),
    func.count().filter(~attempts.c.correct),
    func.count().filter(_FIRST & _FEWER),
    func.count().filter(_FIRST_TRY & _FEWER),
)


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    def tally_by_topic_and_level(self, student_id: str) -> dict[tuple[str, int], Tally]:
        query = (
            select(showings.c.topic, showings.c.level, *_TALLY)
            .join_from(showings, attempts)
            .where(showings.c.student_id == student_id)
            .group_by(showings.c.topic, showings.c.level)
        )
        with self._database.reading() as connection:
            return {(topic, level): Tally(*counts) for topic, level, *counts in connection.execute(query)}

    def progress_in(self, assignment: str) -> dict[str, tuple[int, Tally]]:
        """For each student, how many questions they have dealt with in their fullest go at it, and how."""
        tried, fewer = outcomes.c.first_choice.is_not(None), outcomes.c.options == FEWER_OPTIONS
        same = (outcomes.c.student_id == showings.c.student_id) & (outcomes.c.shown_at == showings.c.shown_at)
        query = (
            select(
                showings.c.student_id,
                func.count().filter(tried | outcomes.c.skipped),
                func.count().filter(tried),
                func.count().filter(outcomes.c.first_try),
                func.sum(outcomes.c.failed_attempts),
                func.count().filter(tried & fewer),
                func.count().filter(outcomes.c.first_try & fewer),
            )
            .join_from(showings, outcomes, same & (outcomes.c.showing_id == showings.c.id))
            .where(showings.c.assignment == assignment)
            .group_by(showings.c.student_id, showings.c.quiz_id)
            .order_by(func.min(showings.c.shown_at))
        )
        best: dict[str, tuple[int, Tally]] = {}
        with self._database.reading() as connection:
            for student_id, done, *counts in connection.execute(query):
                if (
                    done > best.get(student_id, (0,))[0]
                ):  # of two as full, the first: the second knew the answers
                    best[student_id] = (done, Tally(*counts))
        return best

    def recent_templates(self, student_id: str, limit: int) -> list[str]:
        """Of the latest showings, the oldest first."""
        query = select(showings.c.template).where(showings.c.student_id == student_id)
        with self._database.reading() as connection:
            return list(connection.scalars(query.order_by(showings.c.shown_at.desc()).limit(limit)))[::-1]

    def encounters(self, student_id: str, limit: int) -> list[Encounter]:
        """The latest of each topic, the oldest first."""
        tried = attempts.c.id.is_not(None)
        skipped = exists().where(skips.c.showing_id == showings.c.id)
        hinted = exists().where(hints.c.showing_id == showings.c.id)
        order = literal_column("showings.rowid", Integer)  # for showings of the same instant
        query = (
            select(
                *showings.c["shown_at", "traps", "id", "question_id", "mode", "topic", "level", "template"],
                *(showings.c.options, order, tried, _FIRST_TRY, attempts.c.mistake),
            )
            .outerjoin_from(showings, attempts, (attempts.c.showing_id == showings.c.id) & _FIRST)
            .where(showings.c.student_id == student_id, showings.c.topic == bindparam("topic"))
            .where(tried | skipped | hinted)
            .order_by(showings.c.shown_at.desc(), order.desc())
            .limit(limit)
        )
        with self._database.reading() as connection:
            rows = [row for topic in TOPICS for row in connection.execute(query, {"topic": topic})]
        rows.sort(key=lambda row: (row[0], row[-4]))
        return [
            Encounter(
                one,
                question,
                mode,
                topic,
                level,
                source,
                tuple(traps.split()),
                at,
                met,
                bool(right),
                slip,
                size,
            )
            for at, traps, one, question, mode, topic, level, source, size, _, met, right, slip in rows
        ]

    def questions_shown(self, showing_ids: Sequence[str]) -> list[Question]:
        query = select(questions.c.version, questions.c.body).join_from(showings, questions)
        query = query.where(showings.c.id == bindparam("id"))
        with self._database.reading() as connection:
            return [self._question(*connection.execute(query, {"id": one}).one()) for one in showing_ids]

    def questions_kept(self, digests: Sequence[str]) -> list[Question]:
        query = select(questions.c.version, questions.c.body).where(questions.c.digest == bindparam("digest"))
        with self._database.reading() as connection:
            return [self._question(*connection.execute(query, {"digest": one}).one()) for one in digests]

    def replays(self, showing_ids: Sequence[str]) -> list[Replay]:
        with self._database.reading() as connection:
            return [self._replay(connection, one) for one in showing_ids]

    def _replay(self, connection: Connection, showing_id: str) -> Replay:
        shown = select(showings, questions.c.version, questions.c.body).join_from(showings, questions)
        row = connection.execute(shown.where(showings.c.id == showing_id)).one()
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
        """Of the latest showings that were tried or skipped, the newest first."""
        its_attempt = attempts.c.showing_id == showings.c.id
        failed = select(func.count()).where(its_attempt, ~attempts.c.correct).scalar_subquery()
        solved = exists().where(its_attempt, attempts.c.correct)
        skipped = exists().where(skips.c.showing_id == showings.c.id)
        hinted = select(func.count()).where(hints.c.showing_id == showings.c.id).scalar_subquery()
        query = (
            select(
                questions.c.version, questions.c.body, showings.c.shown_at, failed, solved, skipped, hinted
            )
            .join_from(showings, questions)
            .where(showings.c.student_id == student_id, exists().where(its_attempt) | skipped)
            .order_by(showings.c.shown_at.desc())
            .limit(limit)
        )
        with self._database.reading() as connection:
            return [
                Outcome(self._question(version, body), shown_at, failures, done, left, given)
                for version, body, shown_at, failures, done, left, given in connection.execute(query)
            ]

    def _question(self, version: int, body: str) -> Question:
        try:
            return question_json.decode(version, body)
        except ValueError as problem:
            raise StoreError("store.damaged", self._database.path) from problem
