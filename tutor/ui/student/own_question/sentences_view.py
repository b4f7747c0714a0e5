"""Each sentence beside the reading of its formula: a wrong translation is how a verdict goes wrong."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from tutor.assistant.memory import CONCLUSION, Statement
from tutor.assistant.notation import in_symbols
from tutor.assistant.review import Review
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Grid, Hanging, Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.text import Text, aside
from tutor.ui.widgets.walk import Walk


@dataclass(frozen=True)
class SentenceActions:
    edit: Callable[[str], None]  # each is given a label
    reject: Callable[[str], None]


class SentencesView(Column):
    def __init__(
        self, look: Look, review: Review, statements: Mapping[str, Statement], actions: SentenceActions
    ) -> None:
        self._look, self._review, self._actions = look.for_reasoning(review.memory.lang), review, actions
        self._stops: list[QWidget] = []
        super().__init__([self._row(label, one) for label, one in statements.items()], look.theme.space.tight)
        Walk(self, self._stops)

    def _row(self, label: str, statement: Statement) -> QWidget:
        theme, say = self._look.theme, self._look.say
        name = say("assistant.label.conclusion") if label == CONCLUSION else label
        reading = self._review.readings[label]
        said = Text(theme, statement.text or reading or statement.formula, focusable=True)
        faults = [
            one.phrase.text(say)
            for one in self._review.findings
            if label in one.labels and one.kind != "unread"
        ]
        told = [say("assistant.sentence.read_as", reading=reading)] if statement.text and reading else []
        assumed = [say("assistant.label.assumed")] * statement.assumed
        said.setAccessibleName(spoken(f"{name}. {said.text()}", *assumed, *told, *faults))
        self._stops.append(said)
        sides = [
            Column([said, *self._assumed(label, statement)], theme.space.tight, (0, theme.space.tight)),
            self._formal(statement, reading if statement.text else ""),
        ]
        complaints = (Text(theme, fault, colour=theme.colours.bad, mark=Mark.CROSS) for fault in faults)
        body = [Grid(sides, theme.space.gap, theme.width.tile, 2), *complaints]
        action = partial(self._actions.edit, label)
        edit = Button(theme, say("assistant.sentence.edit"), action, name=f"edit-{label}")
        edit.setAccessibleName(f"{edit.accessibleName()}: {name}")
        if self._look.stacked:
            body.append(Wrap([edit], 0))
        number = Column([Text(theme, label * (label != CONCLUSION), theme.bold())], 0, (0, theme.space.tight))
        row = Hanging([(number, 2 * theme.text.body)], Column(body, theme.space.hair), 0)
        return row if self._look.stacked else Wrap([row], theme.space.gap, [edit], stretch=True)

    def _assumed(self, label: str, statement: Statement) -> Iterator[QWidget]:
        theme, say = self._look.theme, self._look.say
        if statement.assumed:
            yield Text(theme, say("assistant.sentence.assumed"), theme.bold(), fill=theme.colours.lit)
            reject = partial(self._actions.reject, label)
            button = Button(theme, say("assistant.sentence.reject"), reject, name=f"reject-{label}")
            button.setAccessibleDescription(statement.text)
            yield Wrap([button], 0)

    def _formal(self, statement: Statement, reading: str) -> QWidget:
        theme, say = self._look.theme, self._look.say
        parts = [Text(theme, reading)] if reading else []
        if statement.formula:
            parts.append(
                Text(theme, in_symbols(statement.formula), theme.formula_font(), theme.colours.accent)
            )
        else:
            parts.append(aside(theme, say("assistant.sentence.unread")))
        return Card(theme, parts, 0, (theme.space.gap, theme.space.tight), theme.colours.accent_tint)
