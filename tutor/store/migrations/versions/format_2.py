"""Presentation, bookmarks, mock exams, and all that a class needs: facts, outcomes and synchronisation."""

import json
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"

UUID = sa.String(36)


def upgrade() -> None:
    op.add_column("showings", sa.Column("options", sa.Integer, nullable=False, server_default="5"))
    op.add_column("showings", sa.Column("plain", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "bookmarks",
        sa.Column("student_id", UUID, sa.ForeignKey("students.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("owner", UUID, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "exams",
        sa.Column("id", UUID, primary_key=True),
        sa.Column("student_id", UUID, sa.ForeignKey("students.id"), nullable=False, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("finished_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "exam_items",
        sa.Column("exam_id", UUID, sa.ForeignKey("exams.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("showing_id", UUID, sa.ForeignKey("showings.id"), nullable=False, index=True),
        sa.Column("milliseconds", sa.Integer, nullable=False),
        sa.Column("guessed", sa.Boolean, nullable=False),
    )
    _add_what_a_class_needs()
    _fill_in()


def _add_what_a_class_needs() -> None:
    op.add_column("showings", sa.Column("assignment", UUID, index=True))
    op.create_index("ix_showings_question", "showings", ["question_digest"])
    op.add_column("students", sa.Column("surname", sa.Text, nullable=False, server_default=""))
    for name in ("listed", "handed_in", "archived", "erased"):
        op.add_column("students", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for name, kind in (("merged_into", UUID), ("pin", sa.Text()), ("experiment", UUID)):
        op.add_column("students", sa.Column(name, kind))
    op.create_table(
        "outcomes",
        sa.Column("student_id", UUID, primary_key=True),
        sa.Column("shown_at", sa.DateTime, primary_key=True),
        sa.Column("showing_id", UUID, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("mode", "template", "topic")),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("level", "options")),
        sa.Column("traps", sa.Text, nullable=False),
        sa.Column("first_choice", sa.Integer),
        sa.Column("first_mistake", sa.Text),
        sa.Column("first_try", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("failed_attempts", "hints")),
        sa.Column("skipped", sa.Boolean, nullable=False),
        sa.Column("milliseconds", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "facts",
        sa.Column("id", UUID, primary_key=True),
        sa.Column("subject", UUID, nullable=False, index=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "value")),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "changes",
        sa.Column("number", sa.Integer, primary_key=True),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("source", "kind")),
        *(sa.Column(name, UUID, nullable=False) for name in ("subject", "item")),
        sa.UniqueConstraint("item", "source", name="uq_changes_item_source"),
        sa.Index("ix_changes_source_subject", "source", "kind", "subject"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "marks",
        *(sa.Column(name, sa.Text, primary_key=True) for name in ("place", "name")),
        sa.Column("value", sa.Text, nullable=False),
    )


def _fill_in() -> None:
    run = op.get_bind().exec_driver_sql
    for student, name, class_name, at in run("SELECT id, name, class_name, created_at FROM students").all():
        for field, value in (("name", name), ("class_name", class_name)):
            run(
                "INSERT INTO facts VALUES (?, ?, ?, ?, ?)",
                (str(uuid4()), student, field, json.dumps(value), at),
            )
    run(
        "INSERT INTO changes (source, kind, subject, item) SELECT '', 'facts', subject, id FROM facts"
        " UNION ALL SELECT '', 'work', student_id, id FROM showings"
    )
    run("""
        INSERT INTO outcomes SELECT * FROM (
            SELECT student_id, shown_at, s.id, mode, template, topic, level, options, traps,
                f.choice, f.mistake, coalesce(f.correct AND f.hints = 0, 0),
                (SELECT count(*) FROM attempts WHERE showing_id = s.id AND NOT correct),
                (SELECT count(*) FROM hints WHERE showing_id = s.id) AS hinted,
                EXISTS (SELECT 1 FROM skips WHERE showing_id = s.id) AS skipped,
                (SELECT coalesce(sum(milliseconds), 0) FROM attempts WHERE showing_id = s.id)
            FROM showings s LEFT JOIN attempts f ON f.showing_id = s.id AND f.number = 1
        ) WHERE choice IS NOT NULL OR hinted OR skipped
    """)
