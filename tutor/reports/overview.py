"""Every student's totals, for a teacher."""

from typing import TYPE_CHECKING

from tutor.store.records import Student, Tally

if TYPE_CHECKING:
    from tutor.store.store import Store


def overview(store: "Store") -> list[tuple[Student, Tally]]:
    """In order of name, with those who have not answered yet."""
    tallies = store.history.tally_by_student()
    return [(student, tallies.get(student.id, Tally())) for student in store.students.all()]
