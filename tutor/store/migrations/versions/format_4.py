"""Redone questions, several paused quizzes, merges that can be undone, private profiles, and scoring."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"

UUID = sa.String(36)


def upgrade() -> None:
    _mark_later_meetings()
    _key_bookmarks_by_quiz()
    for table in ("showings", "exams", "plays"):
        op.add_column(table, sa.Column("author", UUID))
    op.add_column("showings", sa.Column("unverified", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("exams", sa.Column("right_points", sa.Float, nullable=False, server_default="1"))
    op.add_column("exams", sa.Column("penalty", sa.Float, nullable=False, server_default="0.25"))
    _keep_pins_private()
    op.drop_table("changes")
    op.execute("DELETE FROM marks WHERE place != ''")


def _keep_pins_private() -> None:
    """Unless the profile is listed, or there was a teacher when its first PIN was set."""
    op.add_column("students", sa.Column("private", sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("""
        INSERT INTO facts
        SELECT min(substr(id, 1, 28)) || '00000000', subject, 'open_to_teacher', 'true', min(at)
        FROM facts WHERE name = 'pin' GROUP BY subject
        HAVING min(at) > (SELECT min(at) FROM facts WHERE subject = 'class' AND name = 'password')
    """)
    op.execute("""
        UPDATE students SET private = pin IS NOT NULL AND NOT listed
            AND id NOT IN (SELECT subject FROM facts WHERE name = 'open_to_teacher')
    """)


def _mark_later_meetings() -> None:
    op.add_column("outcomes", sa.Column("question_id", sa.Text))
    op.add_column("outcomes", sa.Column("met_at", sa.DateTime))
    op.add_column("outcomes", sa.Column("redone", sa.Boolean))
    op.execute("""
        UPDATE outcomes SET
            question_id = (SELECT question_id FROM showings WHERE id = outcomes.showing_id),
            met_at = coalesce(
                (SELECT given_at FROM hints WHERE showing_id = outcomes.showing_id ORDER BY grade),
                (SELECT answered_at FROM attempts WHERE showing_id = outcomes.showing_id AND number = 1),
                (SELECT skipped_at FROM skips WHERE showing_id = outcomes.showing_id)
            ),
            redone = 0
    """)
    with op.batch_alter_table("outcomes", table_kwargs={"sqlite_with_rowid": False}) as outcomes:
        for name in ("question_id", "met_at", "redone"):
            outcomes.alter_column(name, nullable=False)
    op.create_index("ix_outcomes_meetings", "outcomes", ["student_id", "question_id", "met_at"])
    op.execute("""
        UPDATE outcomes SET redone = mode = 'redo' OR EXISTS (
            SELECT 1 FROM outcomes AS earlier
            WHERE earlier.student_id = outcomes.student_id AND earlier.question_id = outcomes.question_id
                AND earlier.mode != 'redo'
                AND (earlier.met_at, earlier.showing_id) < (outcomes.met_at, outcomes.showing_id)
        )
    """)


def _key_bookmarks_by_quiz() -> None:
    op.rename_table("bookmarks", "old_bookmarks")
    op.create_table(
        "bookmarks",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("student_id", UUID, sa.ForeignKey("students.id"), nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("owner", UUID, nullable=False, unique=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.execute("INSERT INTO bookmarks SELECT NULL, student_id, kind, owner, version, body FROM old_bookmarks")
    op.drop_table("old_bookmarks")
