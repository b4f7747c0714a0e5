"""Prepares a student's settings. No reason is asked for, and no report or export shows them."""

from collections.abc import Mapping

from tutor.app.prepared import prepared_for
from tutor.app.teacher.area import TeacherArea
from tutor.app.teacher.sheets import card_ids
from tutor.store.facts import state
from tutor.store.records import Student
from tutor.store.sealed.forwarding import PREPARED


def prepare(area: TeacherArea, student: Student, changes: Mapping[str, str]) -> None:
    with area.store.database.writing() as connection:
        whole = prepared_for(area.store, student.id) | dict(changes)
        for holder in card_ids(area, student):
            state(connection, holder, {PREPARED: whole}, area.clock())
    area.sharing.send_soon()
