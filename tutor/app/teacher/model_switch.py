"""The teacher's say on whether students may use a language model."""

from tutor.app.teacher.area import TeacherArea
from tutor.store.sealed.forwarding import MODEL_SWITCH


def allow_model(area: TeacherArea, allowed: bool) -> None:
    area.store.students.say_of_class({MODEL_SWITCH: allowed}, area.clock())
    area.sharing.send_soon()
