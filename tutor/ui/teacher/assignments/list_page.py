"""The tests and assignments that have been set."""

from collections.abc import Callable, Mapping, Sequence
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
        reopened: Mapping[str, int],  # for how many students, by test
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
            (one.assignment, self._about(one, reopened.get(one.assignment.id, 0))) for one in tests
        ]
        self.set_content(
            [
                self.introduction(say("teacher.section.assignments"), say("teacher.assign.about"), buttons),
                *self._group("running.tests", about_tests),
                *self._group("homework.title", [(one, due_text(one, say)) for one in assignments]),
            ]
        )

    def _about(self, test: ClassTest, reopened: int) -> str:
        say = self.look.say
        if not test.closed:
            return rules_text(test.assignment.count, test.minutes, test.period, say)
        return say("running.is_reopened", count=reopened) if reopened else say("running.is_closed")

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
