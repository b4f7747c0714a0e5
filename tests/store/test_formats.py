import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from tests.blocks import blocks_of
from tests.store.direct import sql
from tests.store.samples import KEY, new_student, record, tally_by_student
from tutor.store.database import Database
from tutor.store.failures import StoreError
from tutor.store.formats import REVISIONS, SCRIPTS, Migrations, prepare
from tutor.store.question_json import decode
from tutor.store.records import Tally
from tutor.store.schema import metadata
from tutor.store.store import open_store

NEXT_FORMAT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{latest}"

def upgrade():
    with op.batch_alter_table("students", recreate="always") as students:
        students.add_column(sa.Column("motto", sa.Text))
    {afterwards}
"""


def restore(folder, revision):
    folder.mkdir()
    dump = Path(__file__).with_name("formats") / f"format_{revision}.sql"
    with closing(sqlite3.connect(folder / "tutor.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))


def with_next_format(tmp_path, afterwards="pass"):
    scripts = shutil.copytree(SCRIPTS, tmp_path / "100% scripts")
    script = NEXT_FORMAT.format(latest=REVISIONS[-1], afterwards=afterwards)
    (scripts / "versions" / "next.py").write_text(script)
    return Migrations(scripts, (*REVISIONS, "next"))


def test_the_list_of_revisions_is_alembics():
    assert [script.revision for script in ScriptDirectory(str(SCRIPTS)).walk_revisions()] == [*REVISIONS][
        ::-1
    ]


def test_the_migrations_build_the_schema_that_a_first_start_creates(data_dir):
    restore(data_dir, REVISIONS[0])
    with open_store(data_dir).database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("revision", REVISIONS)
def test_every_released_format_can_be_read_and_added_to(data_dir, revision):
    restore(data_dir, revision)
    store = open_store(data_dir)
    [student] = store.students.all()

    assert student.name == "Niccolò D’Angelo"
    assert store.students.preferences(student.id) == {"language": "it"}
    skipped, retried, right = store.history.recent_outcomes(student.id, 9)
    assert (skipped.skipped, retried.failed_attempts, right.first_try) == (True, 2, True)
    assert blocks_of(right.question.options[0].feedback).pictures[0].sets == ("violinisti", "puntuali")
    record(store, student, [KEY])
    assert tally_by_student(store) == {student.id: Tally(2, 2, 0)}  # the dump has one question, met thrice


def test_format_3_keeps_its_paused_quiz_and_has_later_meetings_marked(data_dir):
    restore(data_dir, "3")
    [(student,)] = sql(data_dir, "SELECT id FROM students")
    sql(data_dir, "INSERT INTO bookmarks VALUES (?, 'quiz', 'its id', 1, '{\"at\": 2}')", student)

    store = open_store(data_dir)

    assert store.bookmarks.all(student, "quiz") == [{"at": 2}]
    assert [one.redone for one in store.history.encounters(student, 9, 9)] == [False, True, True]


def test_a_migration_is_preceded_by_a_backup(data_dir, tmp_path):
    restore(data_dir, REVISIONS[-1])

    prepare(Database(data_dir / "tutor.db"), with_next_format(tmp_path))

    assert sql(data_dir, "SELECT name, motto FROM students") == [("Niccolò D’Angelo", None)]
    assert sql(data_dir, "SELECT * FROM alembic_version") == [("next",)]
    backup = f"backups/format-{REVISIONS[-1]}.db"
    assert sql(data_dir, "SELECT * FROM alembic_version", name=backup) == [(REVISIONS[-1],)]
    assert sql(data_dir, "SELECT count(*) FROM attempts", name=backup) == [(4,)]


@pytest.mark.parametrize("fault", ["op.execute('DROP TABLE missing')", "op.execute('DELETE FROM students')"])
def test_a_migration_that_goes_wrong_changes_nothing(data_dir, tmp_path, fault):
    restore(data_dir, REVISIONS[-1])
    before = (data_dir / "tutor.db").read_bytes()

    with pytest.raises(StoreError):
        prepare(Database(data_dir / "tutor.db"), with_next_format(tmp_path, fault))

    assert (data_dir / "tutor.db").read_bytes() == before


def test_alembic_is_loaded_only_for_a_migration(data_dir):
    program = (
        "import sys, pathlib; from tutor.store.store import open_store;"
        "[open_store(pathlib.Path(sys.argv[1])) for _ in range(2)]; print('alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program, data_dir], text=True) == "False\n"


def test_an_empty_file_left_by_a_killed_first_start_is_taken_up(data_dir):
    data_dir.mkdir()
    (data_dir / "tutor.db").touch()

    assert new_student(open_store(data_dir)).name == "Giulia"


def test_a_file_held_by_another_program_is_reported_and_then_usable(data_dir):
    store = open_store(data_dir, busy_seconds=0.01)
    with closing(sqlite3.connect(data_dir / "tutor.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match="busy"):
            new_student(store)

    assert new_student(store).name == "Giulia"


def test_feedback_stored_by_the_first_release_keeps_every_word():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript((Path(__file__).with_name("formats") / "format_3.sql").read_text("utf-8"))
        [body] = connection.execute("SELECT body FROM questions").fetchone()
    stored = [option["feedback"] for option in json.loads(body)["options"]]

    for was, option in zip(stored, decode(1, body).options, strict=True):
        words = [was["headline"], was["lead"], *was["description"], was["conclusion"]]
        assert all(one in option.feedback.text for one in words + [check["text"] for check in was["checks"]])
