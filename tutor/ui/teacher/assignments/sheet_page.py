"""One assignment or test: who has done what, and their marks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tutor.app.teacher.marks import sheet_as_it_stands
from tutor.app.teacher.marks_text import hardest_text, marking_text, stage_text, tally_text
from tutor.app.text.assignments import about_assignment, due_text, rules_text
from tutor.base.errors import TutorError
from tutor.base.messages import Message
from tutor.reports.marks import MarkSheet
from tutor.ui.style.look import Look
from tutor.ui.teacher.assignments.grid import marks_grid
from tutor.ui.teacher.desk import Desk, TeacherPage
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.entry import Entry
from tutor.ui.widgets.panels import Card, Holder, order_tabs
from tutor.ui.widgets.text import Text, aside, note

REFRESH_MILLISECONDS = 4000
_ICONS = {
    "marks.save": "download",
    "marks.marking": "adjustments",
    "marks.project": "presentation",
    "running.code": "key",
    "running.students": "users",
}
Actions = Mapping[str, Callable[[], None]]  # by the key of the label


@dataclass
class SheetState:
    sheet: MarkSheet
    notice: Message | None
    main: Actions  # the first leads
    hardest: Actions
    rare: Actions
    trouble: Message | None = None  # with the folder or the server, while a test is under way


class SheetPage(TeacherPage):
    """While a test is under way its grid follows the answers, and nothing else moves."""

    def __init__(self, look: Look, desk: Desk, state: SheetState) -> None:
        super().__init__(look, desk, "assignments")
        theme, say, sheet, self._state = look.theme, look.say, state.sheet, state
        work, test = sheet.assignment, sheet.test
        if test:
            name = say("tests.named", title=work.title)
            about = f"{rules_text(work.count, test.minutes, test.period, say)}. {stage_text(sheet, say)}"
        else:
            name, about = work.title, f"{about_assignment(work, say)}. {due_text(work, say)}."
        self._results = Holder(self._grid())
        self.set_content(
            [
                self.introduction(name, about, self._buttons(state.main, primary=True), state.notice),
                self._results,
                *self._hardest(),
                Wrap(self._buttons(state.rare, quiet=True), theme.space.tight),
            ]
        )
        self.timer = QTimer(self, interval=REFRESH_MILLISECONDS)
        self.timer.timeout.connect(self._ask)
        if sheet.stage == "under_way":
            self.timer.start()

    def _buttons(self, actions: Actions, *, primary: bool = False, quiet: bool = False) -> list[QWidget]:
        theme, say = self.look.theme, self.look.say
        return [
            Button(
                theme,
                say(key),
                act,
                name=key,
                primary=primary and not at,
                quiet=quiet,
                icon=_ICONS.get(key, ""),
            )
            for at, (key, act) in enumerate(actions.items())
        ]

    def _grid(self) -> QWidget:
        theme, say, sheet = self.look.theme, self.look.say, self._state.sheet
        if not sheet.papers:
            return Card(theme, [aside(theme, say("teacher.students.none"))], 0)
        trouble = self._state.trouble.text(say) if self._state.trouble else ""
        tally = Text(theme, f"{tally_text(sheet, say)} {trouble}".strip(), theme.bold(), focusable=True)
        tally.setObjectName("tally")
        legend = say("running.legend" if sheet.test else "marks.legend")
        notes = [note(theme, marking_text(sheet.marking, say)), note(theme, legend)]
        return Card(theme, [tally, marks_grid(self.look, sheet), *notes], theme.space.tight)

    def _hardest(self) -> list[QWidget]:
        theme, say, state = self.look.theme, self.look.say, self._state
        if not (state.hardest and (hardest := state.sheet.hardest)):
            return []
        row = Entry(
            theme, "bulb", theme.tone("numbers"), *hardest_text(hardest, say), self._buttons(state.hardest)
        )
        return [Card(theme, [row], 0, (theme.space.pad, theme.space.gap))]

    def _ask(self) -> None:
        tasks, area, work = self.desk.tasks, self.desk.area, self._state.sheet.assignment
        if tasks.idle and not self.desk.window.problem:
            tasks.in_background(lambda: sheet_as_it_stands(area, work), lambda news: self._follow(*news))

    def _follow(self, sheet: MarkSheet, problems: Sequence[TutorError]) -> None:
        if self.desk.window.page is not self:
            return
        state, trouble = self._state, next(iter(problems), None)
        if (sheet, trouble and trouble.key) != (state.sheet, state.trouble and state.trouble.key):
            state.sheet, state.trouble, focused = sheet, trouble, self.window().focusWidget()
            name = focused.objectName() if focused and self._results.isAncestorOf(focused) else ""
            if name:
                self.window().setFocus()
            self._results.hold(grid := self._grid())
            order_tabs(self)
            if name:
                (grid.findChild(QWidget, name) or self.first_focus).setFocus()
