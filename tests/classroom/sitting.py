"""A test that is set and taken by the commands."""

from tests.classroom.school import PASSWORD, services_at, signed_in
from tutor.model.question import LETTERS
from tutor.store.sealed.typed_facts import PAPERS, SEATS

COUNT = 4


class Given:
    """A test that has been set."""

    def __init__(self, school, *options):
        self.school, self.teacher = school, school.teacher
        options = ("--title", "T", "--class", "5A", "--topic", "syllogisms", "--count", COUNT, *options)
        [made] = self.teacher.lines("assignment", "add", "--test", *options)
        self.id, self.code = made["assignment_id"], made["start_code"]

    def do(self, action, *arguments, **options):
        return self.teacher("assignment", action, self.id, *arguments, **options)

    def sit(self, student, typed, at="pc", **options):
        arguments = ("quiz", "--student", student, "--assignment", self.id)
        lines = "".join(f"{one}\n" for one in typed)
        return self.school.pc(at)(
            *arguments, typed=lines, TUTOR_STUDENT_CODE=self.school.codes[student], **options
        )

    def marks(self, student):
        return next(
            one for one in self.teacher.lines("marks", "--assignment", self.id) if one["student"] == student
        )

    def paper(self, student):
        with services_at(self.teacher) as services:
            area = services.teacher.unlock(PASSWORD)
            [found] = area.store.students.named(student)
            return PAPERS.get(
                area.store.database, found.id, SEATS.get(area.store.database, found.id, self.id).paper
            )

    def keys(self, student):
        return "".join(LETTERS[slot.order.index(slot.key)] for slot in self.paper(student).slots)

    def stems(self, student, at="pc"):
        with services_at(self.school.pc(at)) as services:
            mine, _ = signed_in(services, self.school.codes[student])
            return [one.text for one in mine.class_tests.take_up(self.id).first.questions]


def wrong(keys):
    return "".join(LETTERS[(LETTERS.index(one) + 1) % 5] for one in keys)
