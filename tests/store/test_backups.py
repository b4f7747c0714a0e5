"""Real files, real damage and real processes."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

import pytest

from tests.store.direct import sql
from tests.store.samples import NOON, new_student
from tutor.store.backup_series import DAILY, MONTHLY, RECENT, WEEKLY, Backup, worth_keeping
from tutor.store.backups import Backups
from tutor.store.database import Database
from tutor.store.failures import StoreError
from tutor.store.store import open_store

HOUR, DAY, PAGE = timedelta(hours=1), timedelta(days=1), 4096
LATER = NOON + 2 * HOUR
PRELUDE = f"""
import datetime, os, pathlib, sys
from tutor.store.backups import Backups
from tutor.store.database import Database
database = Database(pathlib.Path(sys.argv[1]))
backups, now = Backups(database), {LATER!r}
"""
DAMAGE = {
    "emptied": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "halved": lambda data: data[: len(data) // 2],
    "last byte lost": lambda data: data[:-1],
    "page overwritten": lambda data: data[: 7 * PAGE] + b"\xa5" * PAGE + data[8 * PAGE :],
    "schema garbled": lambda data: data.replace(b"CREATE TABLE skips", b"CREATE \xff\xfeBLE skips"),
    "index out of step": lambda data: data.replace(b"giulia", b"giulio", 1),
}


@pytest.fixture
def database(data_dir):
    new_student(open_store(data_dir), "Giulia")
    return data_dir / "tutor.db"


@pytest.fixture
def backups(database):
    return Backups(Database(database))


def enrol(database, name):
    before = database.stat().st_mtime
    new_student(open_store(database.parent), name)
    os.utime(database, (before + 10, before + 10))  # as time would have passed


def names(path):
    return {name for (name,) in sql(path.parent, "SELECT name FROM students", name=path.name)}


def command(database, script):
    return [sys.executable, "-c", PRELUDE + script, str(database)]


def run(database, script, before=()):
    return subprocess.run([*before, *command(database, script)], capture_output=True, text=True, timeout=120)


def test_one_is_due_after_an_hour_and_a_change(database, backups):
    first = backups.take_if_due(NOON)
    assert backups.take_if_due(NOON + DAY) is None
    enrol(database, "Ugo")
    assert backups.take_if_due(NOON + HOUR) is None

    second = backups.take_if_due(LATER)

    assert (names(first), names(second)) == ({"Giulia"}, {"Giulia", "Ugo"})
    assert (backups.all(), backups.latest_good()) == ([second, first], Backup(second, LATER))


def test_one_dated_in_the_future_neither_blocks_nor_outranks_the_next(database, backups):
    backups.take_if_due(NOON + 900 * DAY)
    enrol(database, "Ugo")
    taken = backups.take_if_due(NOON)
    enrol(database, "Ida")

    assert backups.take_if_due(NOON + HOUR / 2) is None
    assert backups.latest_good() == Backup(taken, NOON)


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_never_copied_and_can_be_recovered_from(database, backups, damage):
    good = backups.take_if_due(NOON)
    enrol(database, "Ugo")
    database.write_bytes(damaged := DAMAGE[damage](database.read_bytes()))

    assert (backups.take_if_due(LATER), backups.all()) == (None, [good])
    aside = backups.recover(backups.latest_good(), LATER)

    assert aside.read_bytes() == damaged
    enrol(database, "Ida")
    assert (names(database), names(good)) == ({"Giulia", "Ida"}, {"Giulia"})


def test_a_missing_or_new_database_is_not_copied(data_dir):
    backups = Backups(Database(data_dir / "tutor.db"))
    assert (backups.take_if_due(NOON), backups.latest_good(), data_dir.exists()) == (None, None, False)
    open_store(data_dir)
    assert (backups.take_if_due(NOON), backups.all()) == (None, [])


@pytest.mark.parametrize(
    "fault", [*DAMAGE, "PRAGMA application_id = 7", "UPDATE alembic_version SET version_num = '999'"]
)
def test_an_unusable_backup_is_passed_over_and_never_restored(database, backups, fault):
    good = backups.take_if_due(NOON)
    enrol(database, "Ugo")
    bad = backups.take_if_due(LATER)
    if fault in DAMAGE:
        bad.write_bytes(DAMAGE[fault](bad.read_bytes()))
    else:
        sql(bad.parent, fault, name=bad.name)

    assert backups.latest_good() == Backup(good, NOON)
    with pytest.raises(StoreError, match="nothing was changed"):
        backups.recover(Backup(bad, LATER), LATER)
    assert names(database) == {"Giulia", "Ugo"}


def test_thinning_is_bounded_and_reaches_back_a_year():
    kept = set()
    for hours in range(0, 500 * 24, 3):
        now = NOON + hours * HOUR
        kept = worth_keeping({*kept, now}, now)

    assert {now - hours * HOUR for hours in range(0, 25, 3)} <= kept
    assert {(now - days * DAY).date() for days in range(DAILY)} <= {date.date() for date in kept}
    assert len({(date.year, date.month) for date in kept}) == MONTHLY
    assert len(kept) <= 9 + DAILY + WEEKLY + MONTHLY
    assert len(worth_keeping([NOON - step * HOUR / 60 for step in range(600)], NOON)) == RECENT + 9


@pytest.mark.parametrize("years", [-20, 20])
def test_a_wrong_clock_does_not_empty_the_folder(years):
    dates = {NOON - days * DAY for days in range(DAILY)}

    assert worth_keeping(dates, NOON + years * 365 * DAY) == dates


def test_only_automatic_backups_are_thinned(database, backups):
    first = backups.take_if_due(NOON)
    migration, own = (Path(shutil.copy(first, first.with_name(name))) for name in ("format-1.db", "mine.db"))
    enrol(database, "Ugo")
    second = backups.take_if_due(LATER)
    enrol(database, "Ida")
    third = backups.take_if_due(NOON + 3 * DAY)

    assert (backups.all(), own.exists()) == ([third, second, migration], True)
    second.unlink()
    third.unlink()
    assert backups.latest_good().path == migration


def test_a_fresh_start_overwrites_nothing(database, backups):
    asides = []
    for content in (b"first", b"second"):
        database.write_bytes(content)
        asides.append(backups.recover(None, NOON))

    assert ([aside.read_bytes() for aside in asides], database.exists()) == ([b"first", b"second"], False)


@pytest.mark.parametrize("links", [True, False])
def test_the_old_journal_goes_with_the_damaged_file(database, backups, monkeypatch, links):
    good = backups.take_if_due(NOON)
    enrol(database, "Ugo")
    run(
        database,
        "c = database.connect(); c.executescript('PRAGMA cache_size = 1; BEGIN; UPDATE students"
        " SET name = zeroblob(900000)'); os._exit(1)",
    )
    journal = Path(f"{database}-journal").read_bytes()
    if not links:
        monkeypatch.setattr(Path, "hardlink_to", refuse)

    aside = backups.recover(backups.latest_good(), LATER)

    assert Path(f"{aside}-journal").read_bytes() == journal
    assert (names(database), names(aside)) == ({"Giulia"}, {"Giulia", "Ugo"})
    assert database.read_bytes() == good.read_bytes()


def refuse(*_):
    raise PermissionError


def test_a_file_that_cannot_be_replaced_keeps_its_journal(database, backups, monkeypatch):
    backups.take_if_due(NOON)
    Path(f"{database}-journal").write_bytes(b"journal")
    before = sorted(database.parent.rglob("*"))
    monkeypatch.setattr(Path, "replace", refuse)  # as Windows does while the file is open

    with pytest.raises(StoreError):
        backups.recover(backups.latest_good(), LATER)

    assert sorted(database.parent.rglob("*")) == before


def test_thirty_processes_take_one_backup(database, backups):
    script = "print(flush=True); input(); print(backups.take_if_due(now))"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        racers = [
            stack.enter_context(subprocess.Popen(command(database, script), **pipes)) for _ in range(30)
        ]
        for racer in racers:
            stack.callback(racer.kill)
            racer.stdout.readline()
        for racer in racers:
            print(file=racer.stdin, flush=True)
        results = [racer.stdout.readline().strip() for racer in racers]

    [taken] = backups.all()
    assert (results.count("None"), str(taken) in results, names(taken)) == (29, True, {"Giulia"})


def test_a_process_that_dies_midway_leaves_no_backup_and_no_lock(database, backups):
    assert run(database, "os.fsync = lambda _: os._exit(9); backups.take_if_due(now)").returncode == 9
    assert backups.all() == []
    [unfinished] = database.parent.glob("backups/*.tmp")

    assert (names(backups.take_if_due(LATER)), unfinished.exists()) == ({"Giulia"}, False)


def test_a_damaged_lock_file_does_not_stop_backups(database, backups):
    (database.parent / "backups").mkdir()
    (database.parent / "backups" / "lock").write_bytes(b"noise" * 200)

    assert names(backups.take_if_due(NOON)) == {"Giulia"}


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_with_no_room_nothing_is_taken_or_moved(database, backups):
    backups.take_if_due(NOON)
    enrol(database, "Ugo")
    before = sorted(database.parent.rglob("*"))

    done = run(
        database,
        "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000));"
        "print(backups.take_if_due(now)); backups.recover(backups.latest_good(), now)",
    )

    assert (done.stdout, "StoreError" in done.stderr) == ("None\n", True)
    assert (sorted(database.parent.rglob("*")), names(database)) == (before, {"Giulia", "Ugo"})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_folder(database):
    # Root obeys permissions once it has lost the capability to override them.
    as_a_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    if as_a_user and (not shutil.which("setpriv") or run(database, "", as_a_user).returncode):
        pytest.skip("needs setpriv")
    database.parent.chmod(0o555)
    try:
        done = run(database, "print(backups.take_if_due(now))", as_a_user)
    finally:
        database.parent.chmod(0o755)

    assert done.stdout == "None\n"
