import json
import os

import pytest
from click.testing import CliRunner

from tests.classroom.places import Folder, LentServer, OwnServer
from tests.classroom.school import School
from tests.cli.running import right, seeded, wrong
from tutor.cli.main import main


@pytest.fixture(scope="session")
def running_server():
    server = LentServer(url) if (url := os.environ.get("LENT_DATABASE_URL")) else OwnServer()
    yield server
    server.remove()


@pytest.fixture
def server(running_server):
    running_server.wipe()
    return running_server


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "share")


@pytest.fixture(params=["folder", "server"])
def place(request):
    return request.getfixturevalue(request.param)


class Computer:
    """Runs the commands on a data folder of its own."""

    def __init__(self, folder, variables):
        self.folder, self.variables = folder, {"TUTOR_DATA_DIR": str(folder), **variables}

    def __call__(self, *arguments, typed="", status=0, **variables):
        done = CliRunner().invoke(main, [*map(str, arguments)], typed, env={**self.variables, **variables})
        assert done.exit_code in (status if isinstance(status, tuple) else (status,)), done.output
        assert "Something went wrong" not in done.stderr
        return done

    def lines(self, *arguments, **options):
        return [json.loads(line) for line in self(*arguments, "--json", **options).stdout.splitlines()]

    def practise(self, student, count=1, seed=3, first="", options=(), **variables):
        """Gets each question wrong once."""
        arguments, questions = seeded(count, seed)
        typed = "".join(f"{wrong(one)}\n{right(one)}\n" for one in questions)
        return self(*arguments[:2], student, *arguments[3:], *options, typed=first + typed, **variables)

    def report(self, **options):
        return sorted(
            (one["student"], one["class"], one["questions"]) for one in self.lines("report", **options)
        )

    def roster(self, *rows, options=()):
        path = self.folder.with_suffix(".csv")
        path.write_text("\n".join(["nome;classe", *rows]), encoding="utf-8")
        return self("roster", "import", path, *options)

    def hand_in(self, student, name=None, **variables):
        path = self.folder.with_name(f"{name or self.folder.name}.ltwork")
        self("handin", "export", "--student", student, "--output", path, **variables)
        return path

    def everything(self):
        return b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())


@pytest.fixture
def computer(tmp_path):
    return lambda name, *places: Computer(
        tmp_path / name, {k: v for one in places for k, v in one.variables.items()}
    )


@pytest.fixture
def school(computer, place):
    return School(computer, place)


@pytest.fixture
def lab(computer, folder):
    """A school whose place is a folder, for what does not depend on the place."""
    return School(computer, folder)
