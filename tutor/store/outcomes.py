"""Keeps the table `outcomes` in step with the log."""

from collections.abc import Iterable

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    exists,
    false,
    func,
    insert,
    select,
    tuple_,
    update,
)

from tutor.store.database import batches
from tutor.store.schema import attempts, hints, outcomes, showings, skips

TRIED = outcomes.c.first_choice.is_not(None)
# A skipped question is not right, and stays in the total. A blank in a mock exam is a tactic, and does not.
COUNTED = TRIED | (outcomes.c.mode != "exam")

_WANTED = showings.c.id.in_(bindparam("ids", expanding=True))
_first = attempts.alias("first")
_its_attempts = attempts.c.showing_id == showings.c.id
_its_hints = hints.c.showing_id == showings.c.id
_skipped_at = select(skips.c.skipped_at).where(skips.c.showing_id == showings.c.id).scalar_subquery()
_hinted_at = select(hints.c.given_at).where(_its_hints).order_by(hints.c.grade).limit(1).scalar_subquery()
_met_at = func.coalesce(_hinted_at, _first.c.answered_at, _skipped_at)
_FROM_THE_LOG = (
    select(
        *showings.c["student_id", "shown_at", "id", "mode", "template", "topic", "level", "options", "traps"],
        _first.c.choice,
        _first.c.mistake,
        func.coalesce(_first.c.correct & (_first.c.hints == 0), false()),
        select(func.count()).where(_its_attempts, ~attempts.c.correct).scalar_subquery(),
        select(func.count()).where(_its_hints).scalar_subquery(),
        _skipped_at.is_not(None),
        select(func.coalesce(func.sum(attempts.c.milliseconds), 0)).where(_its_attempts).scalar_subquery(),
        showings.c.question_id,
        _met_at,
        false(),
    )
    .outerjoin_from(showings, _first, (_first.c.showing_id == showings.c.id) & (_first.c.number == 1))
    .where(_WANTED, _met_at.is_not(None))
)
_REFRESH = insert(outcomes).prefix_with("OR REPLACE").from_select(list(outcomes.c), _FROM_THE_LOG)

_earlier = outcomes.alias("earlier")
_REDONE: ColumnElement[bool] = (outcomes.c.mode == "redo") | exists().where(
    _earlier.c.student_id == outcomes.c.student_id,
    _earlier.c.question_id == outcomes.c.question_id,
    _earlier.c.mode != "redo",
    tuple_(*_earlier.c["met_at", "showing_id"]) < tuple_(*outcomes.c["met_at", "showing_id"]),
)
_MARK = update(outcomes).values(redone=_REDONE)
_MARK_THESE_QUESTIONS = _MARK.where(
    tuple_(*outcomes.c["student_id", "question_id"]).in_(
        select(*showings.c["student_id", "question_id"]).where(_WANTED)
    )
)


def refresh(connection: Connection, showing_ids: Iterable[str]) -> None:
    """Work from another computer may come before what is here, so all meetings with it are marked anew."""
    for ids in batches(showing_ids):
        connection.execute(_REFRESH, {"ids": ids})
        connection.execute(_MARK_THESE_QUESTIONS, {"ids": ids})


def mark_redone(connection: Connection, student_id: str) -> None:
    connection.execute(_MARK.where(outcomes.c.student_id == student_id))


def has_met(connection: Connection, student_id: str, question_id: str) -> bool:
    meetings = select(outcomes.c.met_at).filter_by(student_id=student_id, question_id=question_id)
    return connection.execute(meetings.limit(1)).first() is not None
