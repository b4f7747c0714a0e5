"""A class with cards, made by the commands."""

from contextlib import contextmanager
from random import Random

import pytest

from tutor.app.services import Services
from tutor.base.clock import system_clock

PASSWORD = "otter maple drum anchor"
OTHER_PASSWORD = "walnut comet saddle fern"
ANNA, LUCA = "Anna Rossi", "Luca Neri"


class School:
    def __init__(self, computer, place, names=(ANNA, LUCA), password=PASSWORD, at="teacher"):
        self.place, self._computer, self.password = place, computer, password
        self.teacher = self.teachers(at)
        self.recovery_code = self.teacher("class", "create").stdout.strip()
        self.teacher.roster(*(f"{name};5A" for name in names))
        self.read_cards()

    def read_cards(self):
        self.codes = {one["name"]: one["code"] for one in self.teacher.lines("roster", "cards")}

    def pc(self, name="pc"):
        return self._computer(name, self.place)

    def teachers(self, name):
        computer = self.pc(name)
        computer.variables["TUTOR_TEACHER_PASSWORD"] = self.password
        return computer

    def practise(self, student, count=1, seed=3, at="pc", **options):
        return self.pc(at).practise(
            student, count, seed, **{"TUTOR_STUDENT_CODE": self.codes[student], **options}
        )

    def questions(self, at=None):
        return {name: count for name, _, count in (self.teachers(at) if at else self.teacher).report()}

    def box_of(self, student):
        with services_at(self.teacher) as services:
            area = services.teacher.unlock(self.password)
            [found] = area.store.students.named(student)
            return area.held.keyring().keys[found.id][-1].box

    def files_in(self, box):
        return {name: data for (its_box, name), data in self.place.files().items() if its_box == box}


@contextmanager
def services_at(computer, clock=system_clock):
    """For what only the window does."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in computer.variables.items():
            patch.setenv(name, value)
        services = Services(computer.folder, clock, Random(1))
        try:
            yield services
        finally:
            services.close()


def signed_in(services, code):
    holder = services.cards.sign_in(code)
    return services.of(holder), holder.student
