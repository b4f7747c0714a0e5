"""The classes as wholes: a new school year, and the old ones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.app.teacher import years
from tutor.app.teacher.years import Plan, School, SchoolClass
from tutor.base.messages import Message
from tutor.model.classes import is_in_the_last_year, next_year, year_of_archive
from tutor.ui.shell.dialogue import Action, Dialogue
from tutor.ui.style.look import Look
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Grid, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.fields import Draft, Field
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card
from tutor.ui.widgets.text import Text, aside, heading
from tutor.ui.widgets.tile import Tile


def open_classes(desk: Desk, notice: Message | None = None) -> None:
    def show(school: School) -> None:
        desk.show(partial(ClassesPage, flow=_YearFlow(desk, school), notice=notice))

    desk.run(partial(years.school_of, desk.area), show)


@dataclass(frozen=True)
class _YearFlow:
    desk: Desk
    school: School

    def edit(self, one: SchoolClass) -> None:
        desk, draft = self.desk, Draft({"class": one.name})

        def rename() -> None:
            desk.tasks.attempt(
                lambda: years.carry_out(desk.area, years.renaming(self.school, one.name, draft["class"])),
                lambda _: open_classes(desk, Message("teacher.students.saved")),
                draft.refuse,
            )

        actions: list[Action] = [("years.rename", rename)]
        if next_year(one.name) or is_in_the_last_year(one.name):
            actions.append(("years.promote.one", partial(self.promote, one.name)))
        actions.append(("years.archive", partial(self._archive, one)))
        lines, fields = [Message("years.edit.about", name=one.name)], [Field("class", "years.name")]
        desk.ask(Dialogue("years.edit.title", lines, actions, fields, draft, cancel=self._back))

    def promote(self, *names: str) -> None:
        plan = partial(years.promoting, self.desk.area, self.school, self.desk.say, names)
        self._preview(plan, "years.promote.ask", "years.promote.yes")

    def undo(self) -> None:
        job = partial(years.undo, self.desk.area, self.school)
        self._confirm(
            "years.undo.ask", years.undoing(self.school), "years.undo.yes", job, Message("years.undo.done")
        )

    def erase(self, classes: Sequence[SchoolClass]) -> None:
        job = partial(years.erase, self.desk.area, self.school, classes)
        done = Message("years.erase.done", names=", ".join(one.name for one in classes))
        self._confirm("years.erase.ask", [years.erasing(classes)], "teacher.erase.yes", job, done)

    def _archive(self, one: SchoolClass) -> None:
        self._preview(
            partial(years.archiving, self.school, one.name), "years.archive.ask", "years.archive.yes"
        )

    def _preview(self, planning: Callable[[], Plan], title: str, yes: str) -> None:
        def ask(plan: Plan) -> None:
            job, lines = (
                partial(years.carry_out, self.desk.area, plan),
                [*plan.lines, Message("years.what_follows")],
            )
            self._confirm(title, lines, yes, job, Message("teacher.students.saved"))

        self.desk.tasks.attempt(planning, ask, self._back)

    def _confirm(
        self, title: str, lines: Sequence[Message], yes: str, job: Callable[[], None], done: Message
    ) -> None:
        act = partial(self.desk.tasks.attempt, job, lambda _: self._back(done), self._back)
        self.desk.ask(Dialogue(title, lines, [(yes, act)], cancel=self._back))

    def _back(self, notice: Message | None = None) -> None:
        open_classes(self.desk, notice)


class ClassesPage(TeacherPage):
    def __init__(self, look: Look, flow: _YearFlow, notice: Message | None) -> None:
        super().__init__(look, flow.desk, "students")
        self._flow, theme, say, school = flow, look.theme, look.say, flow.school
        buttons = [
            Button(theme, say("ui.back"), partial(flow.desk.open, "students"), name="back", mark=Mark.BACK)
        ]
        if school.active:
            buttons.append(
                Button(theme, say("years.promote.all"), flow.promote, name="promote", primary=True)
            )
        about = say("years.about" if school.classes else "years.none")
        parts = [
            self.introduction(say("years.title"), about, buttons, notice),
            self._tiles(school.active, flow.edit),
        ]
        if school.history:
            parts.append(self._last_change())
        if old := [one for one in school.classes if one.archived]:
            parts += self._old_years(old)
        self.set_content(parts)

    def _tiles(self, classes: Sequence[SchoolClass], choose: Callable[[SchoolClass], None]) -> QWidget:
        theme, say = self.look.theme, self.look.say
        tiles = (Tile(theme, one.name, partial(choose, one), subtitle=one.text(say)) for one in classes)
        return Grid(tiles, theme.space.gap, theme.width.side, 4)

    def _last_change(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        moves = " ".join(years.move_message(one).text(say) for one in self._flow.school.last.moves)
        text = Text(theme, say("years.last_change", moves=moves))
        undo = Button(theme, say("years.undo"), self._flow.undo, name="undo", tinted=True)
        undo.setAccessibleDescription(text.text())
        return Card(theme, [Wrap([text], theme.space.gap, [undo], stretch=True)], 0)

    def _old_years(self, old: Sequence[SchoolClass]) -> list[QWidget]:
        theme, say, flow = self.look.theme, self.look.say, self._flow
        buttons = [
            Button(
                theme,
                say("years.erase.until", year=year),
                partial(flow.erase, flow.school.archived_until(year)),
                name=f"erase-{year}",
            )
            for year in sorted(set(filter(None, (year_of_archive(one.name) for one in old))))
        ]
        return [
            heading(theme, say("years.old")),
            aside(theme, say("years.old.about")),
            self._tiles(old, lambda one: flow.erase([one])),
            Wrap(buttons, theme.space.gap),
        ]
