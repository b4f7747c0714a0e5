"""A kill at any step loses nothing. TUTOR_THOROUGH tries every step, and otherwise a few are taken."""

import json
import shutil
import subprocess
import sys
from itertools import count

import pytest

from tests.classroom.killer import KILLED
from tests.classroom.places import restore
from tests.classroom.school import ANNA, LUCA, OTHER_PASSWORD, PASSWORD
from tests.classroom.test_upgrade import AS_IT_WAS, NEW, OLD
from tests.cli.running import marks, right, seeded, wrong
from tests.depth import THOROUGH


@pytest.fixture
def killed():
    """Gives the output of each run that was killed, a step later each time, until one gets to its end."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "tests.classroom.killer"], **pipes) as killer:

        def killed(prepare, *arguments, typed="", stride, **variables):
            for step in count(1) if THOROUGH else count(stride // 2, stride):
                request = {"arguments": arguments, "typed": typed, "kill_at": step}
                print(
                    json.dumps({**request, "variables": prepare().variables | variables}),
                    file=killer.stdin,
                    flush=True,
                )
                status, output = json.loads(killer.stdout.readline())
                if status == 0:
                    assert step > stride
                    return
                assert status == KILLED, output
                yield output

        yield killed


def test_signing_in_answering_and_sending(school, killed):
    arguments, [question] = seeded(1)
    empty = school.place.files()

    def prepare():
        restore(school.place, empty)
        for name in ("pc", "reader"):
            shutil.rmtree(school.pc(name).folder, ignore_errors=True)
        return school.pc()

    typed, code = f"{wrong(question)}\n{right(question)}\n", {"TUTOR_STUDENT_CODE": school.codes[ANNA]}
    for output in killed(prepare, *arguments[:2], ANNA, *arguments[3:], typed=typed, stride=6, **code):
        assert b"Rossi" not in school.pc().everything()
        school.pc()("quiz", "--student", ANNA, "--progress", **code)
        [anna, _] = school.teachers("reader").lines("report")
        assert anna["questions"] == anna["failed_attempts"] == len(marks(output)[:1])


def test_upgrading(computer, place, killed):
    teacher, typed = computer("teacher", place), f"{PASSWORD}\n" * 2

    def prepare():
        place.wipe()
        place.hold_the_first_release()
        for one in (teacher, computer("new")):
            shutil.rmtree(one.folder, ignore_errors=True)
        return teacher

    for _ in killed(prepare, "class", "create", typed=typed, stride=21, **OLD):
        again = teacher("class", "create", typed=typed, status=(0, 2), **OLD)
        assert again.exit_code == 0 or "already opens" in again.stderr
        assert teacher.report(**NEW) == computer("new", place).report(**NEW) == AS_IT_WAS
        assert not place.readable() and not place.admits_the_first_release()


@pytest.mark.parametrize(
    "command",
    [("roster", "edit", "--student", ANNA, "--new-code"), ("password", "--seen")],
    ids=lambda one: one[-1],
)
def test_changing_a_key(lab, killed, tmp_path, command):
    lab.practise(ANNA, 2)
    before, teacher = lab.place.files(), lab.teacher
    image = shutil.copytree(teacher.folder, tmp_path / "image")

    def prepare():
        restore(lab.place, before)
        for one in (teacher, lab.pc("new")):
            shutil.rmtree(one.folder, ignore_errors=True)
        shutil.copytree(image, teacher.folder)
        return teacher

    for _ in killed(prepare, *command, typed=f"{OTHER_PASSWORD}\n" * 2, stride=17):
        is_new = teacher("report", status=(0, 2), TUTOR_TEACHER_PASSWORD=OTHER_PASSWORD).exit_code == 0
        lab.password = OTHER_PASSWORD if is_new else PASSWORD
        assert lab.questions("teacher") == lab.questions("new") == {ANNA: 2, LUCA: 0}
