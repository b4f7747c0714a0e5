"""The tables as they are now. A change here needs a migration and a new entry in `formats.REVISIONS`."""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
)

UUID = String(36)


class UtcTime(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so times are converted on the way in and labelled on the way out."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()

students = Table(
    "students",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, index=True),  # not unique: two students may share a name
    Column("class_name", Text),
    Column("created_at", UtcTime, nullable=False),
)

# Not part of the log: a student's settings are theirs alone, and no report reads them.
preferences = Table(
    "preferences",
    metadata,
    Column("student_id", UUID, ForeignKey(students.c.id), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# Several kilobytes a row, so apart from the rows that statistics scan.
questions = Table(
    "questions",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

showings = Table(
    "showings",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("student_id", UUID, ForeignKey(students.c.id), nullable=False),
    Column("quiz_id", UUID, nullable=False),
    Column("mode", Text, nullable=False),
    Column("question_digest", String(64), ForeignKey(questions.c.digest), nullable=False),
    Column("question_id", Text, nullable=False),  # the same in any language and order of options
    Column("template", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("traps", Text, nullable=False),  # the mistakes that its options stand for, with spaces between
    Column("shown_at", UtcTime, nullable=False),
    Column("options", Integer, nullable=False, server_default="5"),
    Column("plain", Boolean, nullable=False, server_default=false()),  # the wording
    Index("ix_showings_student_time", "student_id", "shown_at"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("showing_id", UUID, ForeignKey(showings.c.id), nullable=False),
    Column("number", Integer, nullable=False),  # from 1; the order must not depend on a PC's clock
    Column("choice", Integer, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("mistake", Text),
    Column("hints", Integer, nullable=False),  # how many were given before it
    Column("answered_at", UtcTime, nullable=False),
    Column("milliseconds", Integer, nullable=False),
    UniqueConstraint("showing_id", "number", name="uq_attempts_showing_number"),
)

hints = Table(
    "hints",
    metadata,
    Column("showing_id", UUID, ForeignKey(showings.c.id), primary_key=True),
    Column("grade", Integer, primary_key=True),
    Column("ruled_out", Integer),
    Column("given_at", UtcTime, nullable=False),
)

skips = Table(
    "skips",
    metadata,
    Column("showing_id", UUID, ForeignKey(showings.c.id), primary_key=True),
    Column("skipped_at", UtcTime, nullable=False),
)

exams = Table(
    "exams",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("student_id", UUID, ForeignKey(students.c.id), nullable=False, index=True),
    Column("name", Text, nullable=False),  # of the preset; empty for a custom one. Its time limit is not kept
    Column("finished_at", UtcTime, nullable=False),
)

exam_items = Table(
    "exam_items",
    metadata,
    Column("exam_id", UUID, ForeignKey(exams.c.id), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("showing_id", UUID, ForeignKey(showings.c.id), nullable=False),
    Column("milliseconds", Integer, nullable=False),  # spent on it, whether or not it was answered
    Column("guessed", Boolean, nullable=False),
)

bookmarks = Table(
    "bookmarks",
    metadata,
    Column("student_id", UUID, ForeignKey(students.c.id), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("owner", UUID, nullable=False),  # the quiz or the exam
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)
