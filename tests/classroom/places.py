"""A real class folder and a real PostgreSQL server, each of which can go away and come back."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests.programs import require

# A class as the first release wrote it. Its password is "secret1".
FIRST_RELEASE = Path(__file__).parents[1] / "store" / "formats" / "class_1"


def restore(place, files):
    """As from a backup."""
    for one in place.files():
        place.delete(*one)
    for (box, name), data in files.items():
        place.put(box, name, data)


class Folder:
    def __init__(self, path):
        path.mkdir()
        self.path, self.variables = path, {"TUTOR_CLASS_FOLDER": str(path)}

    @contextmanager
    def away(self):
        elsewhere = self.path.rename(self.path.with_name("unplugged"))
        yield
        elsewhere.rename(self.path)

    def files(self):
        """By box and name."""
        return {(path.parent.name, path.name): path.read_bytes() for path in self.path.rglob("*.sealed")}

    def put(self, box, name, data):
        (path := self.path / "logic-tutor-sealed" / box / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    def delete(self, box, name):
        (self.path / "logic-tutor-sealed" / box / name).unlink()

    def wipe(self):
        shutil.rmtree(self.path)
        self.path.mkdir()

    def hold_the_first_release(self):
        shutil.copytree(FIRST_RELEASE / "logic-tutor", self.path / "logic-tutor")

    def readable(self):
        return list(self.path.rglob("*.parcel"))

    def admits_the_first_release(self):
        return not (self.path / "logic-tutor").is_file()


class Server:
    """The tables of a class, at `url`."""

    def __init__(self, url):
        self.url, self.variables = url, {"TUTOR_DATABASE_URL": url}

    def files(self):
        return {(box, name): data for box, name, data in self.sql("SELECT box, name, data FROM tutor_sealed")}

    def put(self, box, name, data):
        self.delete(box, name)
        self.sql("INSERT INTO tutor_sealed VALUES (%s, %s, %s)", box, name, data)

    def delete(self, box, name):
        self.sql("DELETE FROM tutor_sealed WHERE box = %s AND name = %s", box, name)

    def wipe(self):
        self.sql("DROP TABLE IF EXISTS tutor_parcels, tutor_about, tutor_sealed")

    def hold_the_first_release(self):
        self.sql("CREATE TABLE tutor_about AS SELECT 1 AS format, 'x'::text AS identity")
        self.sql(
            "CREATE TABLE tutor_parcels (number bigserial PRIMARY KEY, kind text, subject text, data bytea)"
        )
        for path in sorted(FIRST_RELEASE.rglob("*.parcel")):
            row = path.parent.name, path.name.partition(".")[0], path.read_bytes()
            self.sql("INSERT INTO tutor_parcels (kind, subject, data) VALUES (%s, %s, %s)", *row)

    def readable(self):
        return self.sql("SELECT 1 FROM pg_tables WHERE tablename = 'tutor_parcels'")

    def admits_the_first_release(self):
        return self.sql("SELECT format FROM tutor_about") == [(1,)]

    def sql(self, statement, *values):
        with psycopg.connect(self.url, autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else None


class OwnServer(Server):
    def __init__(self):
        found = [
            *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
            *filter(None, [shutil.which("initdb")]),
        ]
        require(found and os.name == "posix", "PostgreSQL")
        self._programs, self._folder = Path(found[0]).parent, Path(tempfile.mkdtemp())
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        super().__init__(f"postgresql://tutor:s3cret@127.0.0.1:{self._port}/postgres")
        self._run("initdb", "--username=tutor", "--auth=trust", "--no-sync")
        self._start()

    @contextmanager
    def away(self):
        self._run("pg_ctl", "stop", "--mode=immediate")
        try:
            yield
        finally:
            self._start()

    def remove(self):
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self._folder)

    def _start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", "-o", options)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", self._folder / "data"]
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)


class LentServer(Server):
    """A database of its own on a server that is already running, as Linux's is for the tests under Wine."""

    def __init__(self, url):
        self._lender, self._name = Server(url), f"tutor_{os.getpid()}"
        self._lender.sql(f"CREATE DATABASE {self._name}")
        super().__init__(f"{url.rpartition('/')[0]}/{self._name}")

    @contextmanager
    def away(self):
        self._lender.sql(f"ALTER DATABASE {self._name} ALLOW_CONNECTIONS false")
        self._lender.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", self._name
        )
        try:
            yield
        finally:
            self._lender.sql(f"ALTER DATABASE {self._name} ALLOW_CONNECTIONS true")

    def remove(self):
        self._lender.sql(f"DROP DATABASE {self._name} WITH (FORCE)")
