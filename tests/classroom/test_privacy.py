"""Other users of the computer can read neither the results nor the server's password."""

import os
import stat
import sys

import pytest

from tests.classroom.school import ANNA, services_at
from tests.store.direct import sql
from tutor.app.teacher.preparing import prepare
from tutor.base.class_link import ClassLink, store_link
from tutor.base.logs import explain, log_to
from tutor.store.sync.server import ClassServer

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


@pytest.fixture(autouse=True)
def generous_umask():
    before = os.umask(0o002)
    yield
    os.umask(before)


def open_to_others(folder, bits=0o077):
    """The lock among the backups is an empty file."""
    paths = [path for path in (folder, *folder.rglob("*")) if path.name != "lock"]
    return sorted(path.name for path in paths if path.stat().st_mode & bits)


@posix
def test_all_that_is_kept_is_private_and_the_class_folder_is_not(lab):
    lab.practise(ANNA, at="teacher")
    lab.teacher.practise("Giulia", options=["--no-card"])
    lab = lab.teacher
    store_link(lab.folder, ClassLink(database_url="postgresql://tutor:secret@server/school"))
    log_to(lab.folder)
    explain(RuntimeError())

    assert open_to_others(lab.folder) == []
    assert all(path.stat().st_mode & stat.S_IROTH for path in lab.folder.parent.rglob("*.sealed"))


@posix
@pytest.mark.parametrize(("others", "left_open"), [((), []), (("notes.txt",), ["lab", "notes.txt"])])
def test_an_open_folder_is_closed_as_far_as_it_is_the_tutors(computer, others, left_open):
    lab = computer("lab")
    lab.roster("Giulia Bianchi;5A")
    for name in (*others, "display.ini"):
        (lab.folder / name).touch()
    for path in (lab.folder, *lab.folder.iterdir()):
        path.chmod(0o755 if path.is_dir() else 0o644)

    lab.report()

    assert open_to_others(lab.folder) == left_open


@posix
def test_a_folder_that_was_given_to_a_group_stays_the_groups(computer):
    lab = computer("lab")
    lab.folder.mkdir()
    lab.folder.chmod(0o2775)

    lab.practise("Giulia")

    assert open_to_others(lab.folder, 0o007) == []
    assert all((lab.folder / name).stat().st_mode & stat.S_IWGRP for name in ("tutor.db", "backups"))
    assert sql(lab.folder, "SELECT name FROM students") == [("Giulia",)]


@pytest.mark.parametrize("password", ["p@ssw0rd", "@@x@", "a/b@c?d#e", "x:y@z:5"])
@pytest.mark.parametrize(
    "form",
    [
        "postgresql://tutor:{}@server:5432/school",
        "postgresql://me@school.it:{}@server:5432/school?application_name=a@b",
        "postgresql://server:5432/school?user=tutor&password={}",
        "postgresql://server:5432/school?sslpassword={}",
    ],
)
def test_no_part_of_a_password_is_shown(form, password):
    typed = form.format(password)
    server = ClassServer.at(typed)

    assert password in (server.url.password, *server.url.query.values())
    assert server.address.partition("?")[0] == "postgresql://server:5432/school"
    assert "password" not in server.address
    assert ClassLink(database_url=typed).server_shown.endswith("server:5432/school")


def test_prepared_settings_are_in_no_plain_hand_in(computer):
    alone = computer("alone")
    alone.practise("Anna")
    with services_at(alone) as services:
        [anna], area = services.profiles.all(), services.teacher.unlock(None)
        prepare(area, anna, {"font": "opendyslexic"})
        assert services.profiles.settings_of(anna)["font"] == "opendyslexic"

    (other := computer("other"))("handin", "import", alone.hand_in("Anna"))

    assert b"Anna" in other.everything() and b"opendyslexic" not in other.everything()
