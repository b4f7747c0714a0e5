"""Where a teacher prepares a student's settings, beside a sample in that student's look."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.prepared import prepared_for
from tutor.app.settings import Settings, Value, as_stored
from tutor.app.teacher.preparing import prepare
from tutor.store.records import Student
from tutor.ui.settings.page import SettingsPage, SettingsState
from tutor.ui.settings.preview import preview
from tutor.ui.style.look import Look
from tutor.ui.style.theming import theme_for
from tutor.ui.teacher.desk import Desk
from tutor.ui.widgets.panels import Card


@dataclass
class _Preparing:
    student: Student
    stored: dict[str, str]
    page: SettingsState = field(default_factory=SettingsState)


def open_preparing(desk: Desk, student: Student, back: Callable[[], None]) -> None:
    def show(state: _Preparing) -> None:
        def change(values: Mapping[str, Value]) -> None:
            changes = {name: as_stored(one) for name, one in values.items()}
            state.stored |= changes
            desk.tasks.in_background(partial(prepare, desk.area, student, changes))
            desk.window.redraw()

        desk.show(partial(PreparingPage, state=state, change=change, back=back))

    desk.run(lambda: _Preparing(student, prepared_for(desk.area.store, student.id)), show)


class PreparingPage(SettingsPage):
    def __init__(
        self,
        look: Look,
        state: _Preparing,
        change: Callable[[Mapping[str, Value]], None],
        back: Callable[[], None],
    ) -> None:
        self._preparing = state
        super().__init__(look, state.page, change, back)

    def words(self) -> tuple[str, str]:
        say = self.look.say
        return say("preparing.title", name=self._preparing.student.name), say("preparing.about")

    def values(self) -> Settings:
        return Settings(self.look.say.lang).updated(self._preparing.stored)

    def sample(self) -> QWidget:
        theirs = replace(self.values(), theme=self._preparing.stored.get("theme", self.look.settings.theme))
        look = replace(self.look, theme=theme_for(theirs), scale=theirs.text_scale, settings=theirs)
        return Card(look.theme, [preview(look)], 0, (self.look.theme.space.gap, self.look.theme.space.gap))
