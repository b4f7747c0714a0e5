"""The tests and assignments that have been set."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.text.assignments import due_text, rules_text
from tutor.model.assignment import Assignment
from tutor.model.class_tests import ClassTest
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Grid
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.text import heading
from tutor.ui.widgets.tile import Tile


class AssignmentsPage(TeacherPage):
    def __init__(
        self,
        look: Look,
        desk: Desk,
        tests: Sequence[ClassTest],
        assignments: Sequence[Assignment],
        open_one: Callable[[Assignment], None],
        new: Callable[..., None],
    ) -> None:
        super().__init__(look, desk, "assignments")
        theme, say, self._open = look.theme, look.say, open_one
        buttons = [
            Button(theme, say("teacher.assign.new"), new, name="new", primary=True),
            Button(theme, say("setting.test.new"), partial(new, is_test=True), name="new-test", tinted=True),
        ]
        about_tests = [
            (
                one.assignment,
                say("running.is_closed")
                if one.closed
                else rules_text(one.assignment.count, one.minutes, one.period, say),
            )
            for one in tests
        ]
        self.set_content(
            [
                self.introduction(say("teacher.section.assignments"), say("teacher.assign.about"), buttons),
                *self._group("running.tests", about_tests),
                *self._group("homework.title", [(one, due_text(one, say)) for one in assignments]),
            ]
        )

    def _group(self, key: str, captioned: Sequence[tuple[Assignment, str]]) -> list[QWidget]:
        if not captioned:
            return []
        theme, say = self.look.theme, self.look.say
        tiles = (
            Tile(
                theme,
                one.title,
                partial(self._open, one),
                subtitle=one.class_name or say("teacher.assign.everyone"),
                caption=caption,
            )
            for one, caption in captioned
        )
        return [heading(theme, say(key)), Grid(tiles, theme.space.gap, theme.width.tile, 4)]
