"""The working space beside a question, and the switches that open its parts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QWidget

from tutor.course.lessons.lesson import rules_on
from tutor.ui.question.feedback.view import switch
from tutor.ui.shell.page import SCANNED_AS_ONE
from tutor.ui.style.look import Look
from tutor.ui.widgets.chip import chips
from tutor.ui.widgets.fields import Draft, Field
from tutor.ui.widgets.panels import Column, Holder, order_tabs, reveal
from tutor.ui.widgets.rich import rich
from tutor.ui.widgets.text import heading, note
from tutor.ui.widgets.text_box import TextBox
from tutor.ui.working.calculator import Calculator
from tutor.ui.working.circles import Circles
from tutor.ui.working.line_up import LineUp
from tutor.ui.working.pad import Pad
from tutor.ui.working.table import Table

SCRATCHPAD, CALCULATOR, RULES = "scratchpad", "calculator", "rules"
KEYS: dict[int, str] = {Qt.Key.Key_N: SCRATCHPAD, Qt.Key.Key_K: CALCULATOR, Qt.Key.Key_T: RULES}
_TOOLS: dict[str, Callable[[Look, Pad], QWidget]] = {"circles": Circles, "line": LineUp, "table": Table}
_TOOL_FOR = {
    **dict.fromkeys(("syllogisms", "sets", "negation", "necessary-sufficient"), "circles"),
    **dict.fromkeys(("ordering", "relations", "sequences", "counting", "codes"), "line"),
}
_LONGEST_NOTE, _NOTE_LINES, _REST_MILLISECONDS = 2000, 3, 1500


@dataclass(frozen=True)
class Bench:
    """What a question's page gives to its working space."""

    topic: str
    offered: Sequence[str]
    opened: set[str]  # changed in place, as is the pad: it lasts from question to question
    pad: dict[str, str]
    keep: Callable[[], None]  # once the typing rests
    changed: Callable[[], None] = field(default=lambda: None)


class WorkingSpace(Column):
    """The page places `switches` under the question. A part is built when it is first opened."""

    toggled = Signal()
    said = Signal(QWidget)

    def __init__(self, look: Look, bench: Bench) -> None:
        self._look, self._bench, self._pad = look, bench, Pad(bench.pad, self._changed)
        self._parts = {name: Holder(QWidget()) for name in bench.offered}
        if RULES in self._parts and not rules_on(bench.topic, look.say.lang):
            del self._parts[RULES]
        super().__init__(self._parts.values(), look.theme.space.pad)
        self._resting = QTimer(self, interval=_REST_MILLISECONDS, singleShot=True)
        self._resting.timeout.connect(bench.keep)
        self._entries: dict[str, QWidget] = {}  # where the focus goes, in each part that has been built
        if bench.pad.keys() - {"sum", "tape", "last"}:
            bench.opened.add(SCRATCHPAD)
        self._switches = {
            name: switch(look, f"working.{name}", name, name in bench.opened, partial(self._toggle, name))
            for name in self._parts
        }
        for name in self._parts:
            self._show(name)

    @property
    def switches(self) -> list[QAbstractButton]:
        return list(self._switches.values())

    @property
    def is_open(self) -> bool:
        return not self._bench.opened.isdisjoint(self._parts)

    def go_to(self, name: str) -> None:
        if name in self._switches:
            self._switches[name].setChecked(True)
            self._entries[name].setFocus()
            reveal(self._entries[name])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """What a field has no use for must not answer the question."""
        typing = isinstance(self.window().focusWidget(), QLineEdit | QPlainTextEdit)
        event.setAccepted(
            typing and event.key() not in (Qt.Key.Key_Escape, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        )

    def hideEvent(self, event: QHideEvent) -> None:
        self.keep_now()

    def keep_now(self) -> None:
        if self._resting.isActive():
            self._resting.stop()
            self._bench.keep()

    def _changed(self) -> None:
        self._bench.changed()
        self._resting.start()

    def _toggle(self, name: str, on: bool) -> None:
        self._bench.opened.add(name) if on else self._bench.opened.discard(name)
        self._show(name)
        self.toggled.emit()
        order_tabs(self.window())
        if on:
            self._entries[name].setFocus()
            reveal(self._parts[name])

    def _show(self, name: str) -> None:
        if name in self._bench.opened and name not in self._entries:
            theme = self._look.theme
            title = heading(theme, self._look.say(f"working.{name}"))
            build = {SCRATCHPAD: self._scratchpad, CALCULATOR: self._calculator, RULES: self._rules}[name]
            self._entries[name], widgets = build()
            self._parts[name].hold(Column([title, *widgets], theme.space.tight))
        self._parts[name].setHidden(name not in self._bench.opened)

    def _scratchpad(self) -> tuple[QWidget, list[QWidget]]:
        look, pad, say = self._look, self._pad, self._look.say
        text = TextBox(
            look,
            Field("notes", say("working.notes")),
            Draft({"notes": pad["notes"]}),
            _NOTE_LINES,
            _LONGEST_NOTE,
        )
        text.setPlaceholderText(say("working.notes"))
        text.textChanged.connect(lambda: pad.put("notes", text.toPlainText()[:_LONGEST_NOTE]))

        def tool(name: str) -> QWidget:
            (made := _TOOLS[name](look, pad)).setProperty(SCANNED_AS_ONE, True)
            return made

        def choose(name: str) -> None:
            pad.put("tool", name)
            holder.hold(tool(name))
            order_tabs(self.window())

        chosen = pad["tool"] or _TOOL_FOR.get(self._bench.topic, "table")
        holder, labels = Holder(tool(chosen)), {name: say(f"working.tool.{name}") for name in _TOOLS}
        return text, [text, chips(look.theme, "tool", say("working.tools"), labels, chosen, choose), holder]

    def _calculator(self) -> tuple[QWidget, list[QWidget]]:
        calculator = Calculator(self._look, self._pad)
        calculator.said.connect(self.said)
        return calculator.field, [calculator]

    def _rules(self) -> tuple[QWidget, list[QWidget]]:
        theme, say = self._look.theme, self._look.say
        rows: list[QWidget] = []
        for lesson, rule in rules_on(self._bench.topic, say.lang, say.plain):
            text = rich(theme, rule, theme.text.body, fill=theme.colours.accent_tint, focusable=True)
            rows += [note(theme, lesson.title(say)), text]
        return rows[1], rows
