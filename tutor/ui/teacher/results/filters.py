"""Which class, and which days."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QWidget

from tutor.app.teacher import results_text as words
from tutor.base.errors import TutorError
from tutor.reports.classroom.class_report import ClassReport
from tutor.reports.classroom.scope import Period, Scope
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column
from tutor.ui.widgets.text import Text, note

USUAL_DAYS = 30
_PRESETS = (7, USUAL_DAYS)


@dataclass
class DatesDraft:
    open: bool = False
    typed: dict[str, str] = field(default_factory=lambda: {"first": "", "last": ""})


class _DayField(QLineEdit):
    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance("0" * 14), super().sizeHint().height())


class Filters(Column):
    def __init__(
        self,
        look: Look,
        report: ClassReport,
        draft: DatesDraft,
        choose: Callable[[Scope], None],
    ) -> None:
        self._look, self._report, self._draft, self._choose = look, report, draft, choose
        space = look.theme.space
        self._presets = {str(days): Period.of_days(days, report.today) for days in _PRESETS} | {
            "all": Period()
        }
        self._dates = self._date_form()
        super().__init__([Wrap([*self._classes(), self._periods()], space.pad), self._dates], space.gap)
        if not draft.open:
            self._dates.hide()

    def _classes(self) -> list[QWidget]:
        report, say = self._report, self._look.say
        if len(report.classes) < 2 and report.scope.class_name is None:
            return []
        names = [None, *report.classes]
        labels = {at: name or words.class_text(name, say) for at, name in enumerate(names)}
        chosen = names.index(report.scope.class_name) if report.scope.class_name in names else -1

        def choose(at: int) -> None:
            self._choose(replace(report.scope, class_name=names[at]))

        return [chips(self._look.theme, "class", say("results.field.class"), labels, chosen, choose)]

    def _periods(self) -> QWidget:
        say, scope = self._look.say, self._report.scope
        labels = {str(days): say("results.last_days", days=days) for days in _PRESETS}
        labels |= {"all": say("results.always"), "typed": say("results.typed_dates")}
        preset = next((name for name, period in self._presets.items() if period == scope.period), None)
        self._draft.open |= preset is None

        def choose(name: str) -> None:
            self._draft.open = name not in self._presets
            self._dates.setVisible(self._draft.open)
            if not self._draft.open:
                self._choose(replace(scope, period=self._presets[name]))

        chosen = "typed" if self._draft.open else str(preset)
        return chips(self._look.theme, "period", say("results.which_days"), labels, chosen, choose)

    def _date_form(self) -> QWidget:
        theme, say = self._look.theme, self._look.say
        example = say("results.date_example", year=self._report.today.year)
        self._fields = {name: _DayField(text) for name, text in self._draft.typed.items()}
        pairs = []
        for name, day in self._fields.items():
            day.setObjectName(f"day-{name}")
            day.setFont(theme.font())
            day.setMinimumHeight(theme.space.target)
            day.setAccessibleName(say(f"results.{name}_day"))
            day.setAccessibleDescription(example)
            day.textChanged.connect(self._remember)
            day.returnPressed.connect(self._apply)
            pairs.append(Wrap([Text(theme, day.accessibleName(), theme.bold()), day], theme.space.tight))
        self._complaint = Text(theme, "", theme.bold(), theme.colours.bad, mark=Mark.CROSS, focusable=True)
        self._complaint.hide()
        show = Button(theme, say("results.apply"), self._apply, name="apply", primary=True, mark=Mark.ENTER)
        return Column(
            [Wrap([*pairs, show, note(theme, example)], theme.space.gap), self._complaint], theme.space.tight
        )

    def _remember(self) -> None:
        self._draft.typed = {name: day.text() for name, day in self._fields.items()}

    def _apply(self) -> None:
        typed = self._draft.typed
        try:
            period = Period.typed(typed["first"], typed["last"], self._report.today)
        except TutorError as problem:
            self._complaint.setText(problem.text(self._look.say))
            self._complaint.show()
            self._complaint.setFocus()
        else:
            self._choose(replace(self._report.scope, period=period))
