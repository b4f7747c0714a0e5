"""Appends to the log of showings, attempts, hints and skips. When a call returns, its row is on the disk."""

from dataclasses import asdict
from datetime import datetime
from hashlib import sha256

from sqlalchemy import func, select
from sqlalchemy.dialects.sqlite import insert

from tutor.store import question_json
from tutor.store.database import Database
from tutor.store.records import Attempt, Showing
from tutor.store.schema import attempts, hints, questions, showings, skips


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add_showing(self, showing: Showing) -> None:
        question = showing.question
        body = question_json.encode(question)
        digest = sha256(body.encode()).hexdigest()  # a class that shares a seed shares the rows
        traps = sorted({one.mistake for one in question.options if one.mistake and not one.correct})
        with self._database.writing() as connection:
            connection.execute(
                insert(questions).on_conflict_do_nothing(),
                {"digest": digest, "version": question_json.VERSION, "body": body},
            )
            connection.execute(
                insert(showings),
                {
                    "id": showing.id,
                    "student_id": showing.student_id,
                    "quiz_id": showing.quiz_id,
                    "mode": showing.mode,
                    "question_digest": digest,
                    "question_id": question.id,
                    "template": question.template,
                    "topic": question.topic,
                    "level": question.level,
                    "traps": " ".join(traps),
                    "shown_at": showing.shown_at,
                },
            )

    def add_attempt(self, attempt: Attempt) -> None:
        earlier = select(func.count()).where(attempts.c.showing_id == attempt.showing_id)
        hinted = select(func.count()).where(hints.c.showing_id == attempt.showing_id)
        with self._database.writing() as connection:
            number = connection.execute(earlier).scalar_one() + 1
            given = connection.execute(hinted).scalar_one()
            connection.execute(insert(attempts), {**asdict(attempt), "number": number, "hints": given})

    def add_hint(self, showing_id: str, grade: int, ruled_out: int | None, now: datetime) -> None:
        with self._database.writing() as connection:
            connection.execute(
                insert(hints).on_conflict_do_nothing(),
                {"showing_id": showing_id, "grade": grade, "ruled_out": ruled_out, "given_at": now},
            )

    def add_skip(self, showing_id: str, now: datetime) -> None:
        with self._database.writing() as connection:
            connection.execute(
                insert(skips).on_conflict_do_nothing(), {"showing_id": showing_id, "skipped_at": now}
            )
