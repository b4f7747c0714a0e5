"""The tables as they are now. A change here needs a migration and a new entry in `formats.REVISIONS`."""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    Float,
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

# Worked out from the facts.
students = Table(
    "students",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, index=True),  # not unique: two students may share a name
    Column("class_name", Text),
    Column("created_at", UtcTime, nullable=False),
    Column("surname", Text, nullable=False, server_default=""),  # to sort by, where a class list gave it
    Column("listed", Boolean, nullable=False, server_default=false()),  # on the class list
    Column("handed_in", Boolean, nullable=False, server_default=false()),  # first known from a hand-in file
    Column("archived", Boolean, nullable=False, server_default=false()),
    Column("erased", Boolean, nullable=False, server_default=false()),
    Column("merged_into", UUID),
    Column("pin", Text),  # its hash
    Column("experiment", UUID),  # of an anonymous participant
    Column("private", Boolean, nullable=False, server_default=false()),  # hidden from the teacher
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
    Column("assignment", UUID, index=True),
    Column("author", UUID),  # whose it was before a merge
    Column("unverified", Boolean, nullable=False, server_default=false()),  # not done under a card
    Index("ix_showings_student_time", "student_id", "shown_at"),
    Index("ix_showings_question", "question_digest"),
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
    Column("author", UUID),
    Column("right_points", Float, nullable=False, server_default="1"),
    Column("penalty", Float, nullable=False, server_default="0.25"),
)

exam_items = Table(
    "exam_items",
    metadata,
    Column("exam_id", UUID, ForeignKey(exams.c.id), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("showing_id", UUID, ForeignKey(showings.c.id), nullable=False, index=True),
    Column("milliseconds", Integer, nullable=False),  # spent on it, whether or not it was answered
    Column("guessed", Boolean, nullable=False),
)

# The score of a rule game so far, after each check or hint.
plays = Table(
    "plays",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("student_id", UUID, ForeignKey(students.c.id), nullable=False, index=True),
    Column("play_id", UUID, nullable=False),
    Column("number", Integer, nullable=False),  # from 1
    Column("game", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("answer", Boolean),  # null until a whole answer is checked
    Column("process", Integer, nullable=False),  # percent
    Column("solved", Boolean, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("milliseconds", Integer, nullable=False),
    Column("played_at", UtcTime, nullable=False),
    Column("author", UUID),
    UniqueConstraint("play_id", "number", name="uq_plays_play_number"),
)

bookmarks = Table(
    "bookmarks",
    metadata,
    Column("number", Integer, primary_key=True),  # the highest was saved last
    Column("student_id", UUID, ForeignKey(students.c.id), nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("owner", UUID, nullable=False, unique=True),  # the quiz, exam, lesson or game
    Column("version", Integer, nullable=False),
    Column("body", Text, nullable=False),
)

# Each showing that was tried, hinted at or skipped. Worked out from the log, to be read in one sweep.
outcomes = Table(
    "outcomes",
    metadata,
    Column("student_id", UUID, primary_key=True),
    Column("shown_at", UtcTime, primary_key=True),
    Column("showing_id", UUID, primary_key=True),
    Column("mode", Text, nullable=False),
    Column("template", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("level", Integer, nullable=False),
    Column("options", Integer, nullable=False),
    Column("traps", Text, nullable=False),
    Column("first_choice", Integer),  # null where it was not tried
    Column("first_mistake", Text),
    Column("first_try", Boolean, nullable=False),
    Column("failed_attempts", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("skipped", Boolean, nullable=False),
    Column("milliseconds", Integer, nullable=False),
    Column("question_id", Text, nullable=False),
    Column("met_at", UtcTime, nullable=False),  # of the first attempt, hint or skip
    Column("redone", Boolean, nullable=False),  # the student had met the question before
    Index("ix_outcomes_meetings", "student_id", "question_id", "met_at"),
    sqlite_with_rowid=False,
)

# What has been said of a student or of the class. Rows are only added, and the latest of each name holds.
facts = Table(
    "facts",
    metadata,
    Column("id", UUID, primary_key=True),
    Column("subject", UUID, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("value", Text, nullable=False),  # JSON
    Column("at", UtcTime, nullable=False),
)

# What this computer notes for itself, such as wrong PINs.
marks = Table(
    "marks",
    metadata,
    Column("place", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
