"""Appends to the log of showings, attempts, hints and skips. When a call returns, its row is on the disk."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, func, select
from sqlalchemy.dialects.sqlite import insert

from tutor.model.question import Question
from tutor.store import question_json
from tutor.store.bookmarks import put_bookmark
from tutor.store.database import Database
from tutor.store.identities import current_id
from tutor.store.outcomes import has_met, refresh
from tutor.store.records import Attempt, Showing
from tutor.store.schema import attempts, hints, questions, showings, skips

ELSEWHERE = 0  # the version of a question that a class keeps sealed. Its body is then its digest
_question = insert(questions)
PUT_QUESTION = _question.on_conflict_do_update(
    index_elements=["digest"],
    set_={"version": _question.excluded.version, "body": _question.excluded.body},
    where=questions.c.version == ELSEWHERE,
)


class Log:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, to_come: Iterable[Question]) -> tuple[str, ...]:
        """Stores questions ahead of their showing, and gives their digests."""
        with self._database.writing() as connection:
            return tuple(_keep(connection, question) for question in to_come)

    def add_showing(self, showing: Showing, bookmark: dict[str, Any] | None = None) -> None:
        with self._database.writing() as connection:
            insert_showing(connection, showing)
            if bookmark:
                put_bookmark(connection, showing.student_id, "quiz", showing.quiz_id, bookmark)

    def add_attempt(self, attempt: Attempt) -> None:
        with self._database.writing() as connection:
            insert_attempt(connection, attempt)

    def add_hint(self, showing_id: str, grade: int, ruled_out: int | None, now: datetime) -> None:
        with self._database.writing() as connection:
            connection.execute(
                insert(hints).on_conflict_do_nothing(),
                {"showing_id": showing_id, "grade": grade, "ruled_out": ruled_out, "given_at": now},
            )
            refresh(connection, [showing_id])

    def add_skip(self, showing_id: str, now: datetime) -> None:
        with self._database.writing() as connection:
            insert_skip(connection, showing_id, now)


def insert_showing(connection: Connection, showing: Showing) -> None:
    question, student_id = showing.question, current_id(connection, showing.student_id)
    # Said in the log itself, so that a clock that is put back cannot make this the first meeting.
    again = showing.mode == "practice" and has_met(connection, student_id, question.id)
    connection.execute(
        insert(showings),
        {
            "id": showing.id,
            "student_id": student_id,
            "assignment": showing.assignment,
            "quiz_id": showing.quiz_id,
            "mode": "redo" if again else showing.mode,
            "question_digest": _keep(connection, question),
            "question_id": question.id,
            **columns_of(question),
            "shown_at": showing.shown_at,
        },
    )


def columns_of(question: Question) -> dict[str, object]:
    """What a showing says of its question."""
    traps = sorted({one.mistake for one in question.options if one.mistake and not one.correct})
    return {
        "template": question.template,
        "topic": question.topic,
        "level": question.level,
        "options": len(question.options),
        "plain": question.plain,
        "traps": " ".join(traps),
    }


def insert_attempt(connection: Connection, attempt: Attempt) -> None:
    earlier = connection.scalar(select(func.count()).where(attempts.c.showing_id == attempt.showing_id))
    hinted = connection.scalar(select(func.count()).where(hints.c.showing_id == attempt.showing_id))
    connection.execute(insert(attempts), {**asdict(attempt), "number": (earlier or 0) + 1, "hints": hinted})
    refresh(connection, [attempt.showing_id])


def insert_skip(connection: Connection, showing_id: str, now: datetime) -> None:
    connection.execute(insert(skips).on_conflict_do_nothing(), {"showing_id": showing_id, "skipped_at": now})
    refresh(connection, [showing_id])


def _keep(connection: Connection, question: Question) -> str:
    body = question_json.encode(question)
    digest = sha256(body.encode()).hexdigest()  # a class that shares a seed shares the rows
    connection.execute(PUT_QUESTION, {"digest": digest, "version": question_json.VERSION, "body": body})
    return digest
