"""A database that cannot be used gives a message and exit status 2, and is left as it was."""

import os
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.cli.running import TUTOR, marks, report, seeded, tutor, wrong
from tests.store.direct import sql
from tests.store.samples import KEY, new_student, record
from tutor.cli.main import main
from tutor.store.store import open_store

PAGE = 4096


@pytest.fixture
def database(data_dir):
    store = open_store(data_dir)
    record(store, new_student(store), [0, KEY])
    return data_dir / "tutor.db"


def refusals(database):
    before, files = database.read_bytes(), sorted(database.parent.iterdir())
    results = [
        CliRunner().invoke(main, arguments, input="A\n")
        for arguments in (["report", "--json"], ["quiz", "--student", "Giulia"])
    ]
    assert [(result.exit_code, result.stdout) for result in results] == [(2, "")] * 2
    assert (database.read_bytes(), sorted(database.parent.iterdir())) == (before, files)
    assert results[0].stderr == results[1].stderr and str(database) in results[0].stderr
    return results[0].stderr


DAMAGE = {
    "not a database": lambda data: b"Name;Class\nGiulia;5A\n" * 40,
    "one byte left": lambda data: data[:1],
    "only the header left": lambda data: data[:100],
    "cut in half": lambda data: data[: len(data) // 2],
    "last byte lost": lambda data: data[:-1],
    "all zeros": lambda data: bytes(len(data)),
    "a page overwritten": lambda data: data[: 7 * PAGE] + b"\xa5" * PAGE + data[8 * PAGE :],
    "schema garbled": lambda data: data.replace(b"CREATE TABLE skips", b"CREATE \xff\xfeBLE skips"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file(database, damage):
    database.write_bytes(DAMAGE[damage](database.read_bytes()))

    assert "damaged" in refusals(database)


def test_a_file_from_a_newer_release(database, data_dir):
    sql(data_dir, "UPDATE alembic_version SET version_num = '999'")

    assert "newer version" in refusals(database)


@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_another_programs_database(data_dir, journal):
    data_dir.mkdir()
    sql(data_dir, f"PRAGMA journal_mode = {journal}")
    sql(data_dir, "CREATE TABLE students (name TEXT)")

    assert "not a Logic Tutor database" in refusals(data_dir / "tutor.db")


def test_a_file_in_place_of_the_folder(data_dir):
    data_dir.write_text("notes")

    done = CliRunner().invoke(main, ["report"])

    assert (done.exit_code, data_dir.read_text()) == (2, "notes")
    assert "TUTOR_DATA_DIR" in done.stderr


def available(prefix):
    if not shutil.which(prefix[0]) or subprocess.run([*prefix, "true"], capture_output=True).returncode:
        pytest.skip(f"needs {' '.join(prefix)}")
    return prefix


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_folder_can_be_reported_on_but_not_practised_in(database, data_dir):
    # Root obeys permissions once it has lost the capability to override them.
    as_a_user = available(["setpriv", "--bounding-set=-dac_override"]) if os.geteuid() == 0 else []
    before = database.read_bytes()
    data_dir.chmod(0o555)
    try:
        quiz = tutor("quiz", "--student", "Giulia", typed=b"A\n", before=as_a_user)
        table = tutor("report", before=as_a_user)
        first_start = tutor("report", before=as_a_user, TUTOR_DATA_DIR=str(data_dir / "new"))
    finally:
        data_dir.chmod(0o755)

    assert (quiz.returncode, marks(quiz.stdout), database.read_bytes()) == (2, "", before)
    assert "read-only" in quiz.stderr
    assert (table.returncode, "Giulia" in table.stdout) == (0, True)
    assert (first_start.returncode, "read-only" in first_start.stderr) == (2, True)


def test_a_disk_that_fills_up_keeps_every_acknowledged_attempt(data_dir, tmp_path):
    """On a real file system of 400 kB, which only the quiz's process can see."""
    small = tmp_path / "small"
    small.mkdir()
    private = available(["unshare", "--map-root-user", "--mount"])
    script = (
        'mount -t tmpfs -o size=400k none "$TUTOR_DATA_DIR" || exit 77;'
        '"$@"; status=$?; cp -r "$TUTOR_DATA_DIR" "$KEPT"; exit $status'
    )
    arguments, [question] = seeded(1)

    done = tutor(
        *arguments,
        typed=f"{wrong(question)}\n".encode() * 5000,
        before=[*private, "sh", "-c", script, "sh"],
        TUTOR_DATA_DIR=str(small),
        KEPT=str(data_dir),
    )

    if done.returncode == 77:
        pytest.skip("may not mount a file system")
    assert (done.returncode, "disk is full" in done.stderr) == (2, True)
    assert report()[0]["failed_attempts"] == len(marks(done.stdout)) > 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_a_save_that_finds_no_room_leaves_the_file_identical(database):
    import resource

    before = database.read_bytes()
    done = subprocess.run(
        [*TUTOR, "quiz", "--student", "Giulia", "--topic", "syllogisms", "--count", "1"],
        input="A\n",
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), len(before))),
    )

    assert (done.returncode, marks(done.stdout), database.read_bytes()) == (2, "", before)
    assert "full" in done.stderr
