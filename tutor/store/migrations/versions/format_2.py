"""How each question was presented, bookmarks, and mock exams."""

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
        sa.Column("showing_id", UUID, sa.ForeignKey("showings.id"), nullable=False),
        sa.Column("milliseconds", sa.Integer, nullable=False),
        sa.Column("guessed", sa.Boolean, nullable=False),
    )
