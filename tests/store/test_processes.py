"""Real processes, killed and racing."""

import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from tests.store.direct import sql
from tutor.store.store import open_store


@pytest.fixture
def start_writers():
    with ExitStack() as stack:

        def start(folders, count):
            writers = []
            for folder in folders:
                writer = subprocess.Popen(
                    [sys.executable, "-m", "tests.store.writer", str(folder), str(count)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    text=True,
                    cwd=Path(__file__).parents[2],
                )
                writers.append(stack.enter_context(writer))
                stack.callback(writer.kill)
            assert [writer.stdout.readline() for writer in writers] == ["ready\n"] * len(writers)
            return writers

        yield start


def let_go(writer):
    print(file=writer.stdin, flush=True)


def kill(writer):
    """Returns what it had acknowledged."""
    writer.kill()
    return {line.strip() for line in writer.stdout if line.endswith("\n")}


def stored(folder):
    open_store(folder)
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
    return {showing for (showing,) in sql(folder, "SELECT showing_id FROM attempts")}


def test_a_kill_at_any_moment_loses_no_acknowledged_attempt(data_dir, start_writers):
    random, acknowledged = Random(1), set()
    for writer in start_writers([data_dir] * 6, 10**6):
        let_go(writer)
        acknowledged.add(writer.stdout.readline().strip())
        time.sleep(random.uniform(0, 0.05))
        acknowledged |= kill(writer)

    assert acknowledged <= stored(data_dir)
    assert len(sql(data_dir, "SELECT * FROM students")) == 1


def test_a_kill_during_the_first_creation_leaves_a_usable_folder(tmp_path, start_writers):
    random, folders = Random(2), [tmp_path / str(number) for number in range(6)]
    for folder, writer in zip(folders, start_writers(folders, 10**6), strict=True):
        let_go(writer)
        while not (folder / "tutor.db").exists() and writer.poll() is None:
            time.sleep(0.0002)
        time.sleep(random.uniform(0, 0.015))

        assert kill(writer) <= stored(folder)


def test_processes_that_start_together_make_one_database_and_one_profile(data_dir, start_writers):
    writers = start_writers([data_dir] * 5, 15)
    for writer in writers:
        let_go(writer)
    acknowledged = {line.strip() for writer in writers for line in writer.stdout}

    assert [writer.wait() for writer in writers] == [0] * 5
    assert len(acknowledged) == 75
    assert stored(data_dir) == acknowledged
    assert sql(data_dir, "SELECT name FROM students") == [("Giulia",)]
