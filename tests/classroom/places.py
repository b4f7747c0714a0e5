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


class Folder:
    def __init__(self, path):
        path.mkdir()
        self.path, self.variables = path, {"TUTOR_CLASS_FOLDER": str(path)}

    @contextmanager
    def away(self):
        elsewhere = self.path.rename(self.path.with_name("unplugged"))
        yield
        elsewhere.rename(self.path)

    def contents(self):
        return [path.read_bytes() for path in self.path.rglob("*.parcel")]

    def wipe(self):
        shutil.rmtree(self.path / "logic-tutor")


class Server:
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
        self.url = f"postgresql://tutor:s3cret@127.0.0.1:{self._port}/postgres"
        self.variables = {"TUTOR_DATABASE_URL": self.url}
        self._run("initdb", "--username=tutor", "--auth=trust", "--no-sync")
        self._start()

    @contextmanager
    def away(self):
        self._run("pg_ctl", "stop", "--mode=immediate")
        try:
            yield
        finally:
            self._start()

    def contents(self):
        return [data for (data,) in self.sql("SELECT data FROM tutor_parcels")]

    def wipe(self):
        self.sql("DROP TABLE IF EXISTS tutor_parcels, tutor_about")

    def sql(self, statement):
        with psycopg.connect(self.url) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def remove(self):
        self._run("pg_ctl", "stop", "--mode=immediate")
        shutil.rmtree(self._folder)

    def _start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", f"--log={self._folder}/log", "-o", options)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments, "-D", self._folder / "data"]
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)
