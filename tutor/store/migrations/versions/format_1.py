"""Students, their preferences, and the log of showings, attempts, hints and skips."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

UUID = sa.String(36)


def upgrade() -> None:
    op.create_table(
        "students",
        sa.Column("id", UUID, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("name_key", sa.Text, nullable=False, index=True),
        sa.Column("class_name", sa.Text),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "preferences",
        sa.Column("student_id", UUID, sa.ForeignKey("students.id"), primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "questions",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "showings",
        sa.Column("id", UUID, primary_key=True),
        sa.Column("student_id", UUID, sa.ForeignKey("students.id"), nullable=False),
        sa.Column("quiz_id", UUID, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("question_digest", sa.String(64), sa.ForeignKey("questions.digest"), nullable=False),
        sa.Column("question_id", sa.Text, nullable=False),
        sa.Column("template", sa.Text, nullable=False),
        sa.Column("topic", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("traps", sa.Text, nullable=False),
        sa.Column("shown_at", sa.DateTime, nullable=False),
        sa.Index("ix_showings_student_time", "student_id", "shown_at"),
    )
    op.create_table(
        "attempts",
        sa.Column("id", UUID, primary_key=True),
        sa.Column("showing_id", UUID, sa.ForeignKey("showings.id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("choice", sa.Integer, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("mistake", sa.Text),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("answered_at", sa.DateTime, nullable=False),
        sa.Column("milliseconds", sa.Integer, nullable=False),
        sa.UniqueConstraint("showing_id", "number", name="uq_attempts_showing_number"),
    )
    op.create_table(
        "hints",
        sa.Column("showing_id", UUID, sa.ForeignKey("showings.id"), primary_key=True),
        sa.Column("grade", sa.Integer, primary_key=True),
        sa.Column("ruled_out", sa.Integer),
        sa.Column("given_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "skips",
        sa.Column("showing_id", UUID, sa.ForeignKey("showings.id"), primary_key=True),
        sa.Column("skipped_at", sa.DateTime, nullable=False),
    )
