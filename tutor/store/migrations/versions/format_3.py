"""Plays of the rule games."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"

UUID = sa.String(36)


def upgrade() -> None:
    op.create_table(
        "plays",
        sa.Column("id", UUID, primary_key=True),
        sa.Column("student_id", UUID, sa.ForeignKey("students.id"), nullable=False, index=True),
        sa.Column("play_id", UUID, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("level", sa.Integer, nullable=False),
        sa.Column("answer", sa.Boolean),
        sa.Column("process", sa.Integer, nullable=False),
        sa.Column("solved", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("hints", "milliseconds")),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("play_id", "number", name="uq_plays_play_number"),
    )
