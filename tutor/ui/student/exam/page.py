"""One question of a mock exam or a test, beside the list of them all. Nothing here says what is right."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from tutor.app.text.exams import exam_name
from tutor.model.exam import Sitting
from tutor.model.question import LETTERS
from tutor.ui.question.extras import figures_switch, notes_view
from tutor.ui.question.feedback.view import Reading, switch
from tutor.ui.question.view import QuestionView, letters_are_options
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.shell.page import Page
from tutor.ui.student.exam.sheet import AnswerSheet
from tutor.ui.student.exam.warnings import TimeWarnings
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ARROW_KEYS, CHORD, Button
from tutor.ui.widgets.countdown import Countdown
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Scroller, reveal
from tutor.ui.widgets.progress_strip import ProgressStrip
from tutor.ui.widgets.status import Status
from tutor.ui.widgets.text import Text, aside
from tutor.ui.widgets.tick_box import TickBox
from tutor.ui.working.space import CALCULATOR, KEYS, SCRATCHPAD, Bench, WorkingSpace

_WATCH_MILLISECONDS = 500


@dataclass
class ExamState:
    sitting: Sitting
    reading: Reading = field(default_factory=Reading)
    asking: bool = False  # whether to hand in
    is_test: bool = False  # a teacher's, whose clock nothing stops
    may_calculate: bool = False  # in a test. In a mock exam it is a setting
    warnings: TimeWarnings = field(default_factory=TimeWarnings)

    def mark(self, **changes: Any) -> None:
        self.sitting = self.sitting.marked(**changes)

    def go_to(self, position: int) -> None:
        self.sitting, self.asking = replace(self.sitting, current=position), False


@dataclass(frozen=True)
class ExamActions:
    save: Callable[[], None]
    go_to: Callable[[int], None]
    hand_in: Callable[[], None]
    redraw: Callable[[], None]


class ExamPage(Page):
    pauses = reads_itself = True

    def __init__(self, look: Look, state: ExamState, actions: ExamActions) -> None:
        super().__init__(look)
        self.state, self._actions = state, actions
        if state.is_test:
            self.pauses, self.home_label = False, "tests.leave"
        theme, say, sitting, gap = look.theme, look.say, state.sitting, look.theme.space.tight
        self.question, at = sitting.questions[sitting.current], sitting.current
        self.content_language, self.letters_are_options = (
            self.question.lang,
            letters_are_options(self.question),
        )
        self._where = say("practice.position", number=at + 1, total=len(sitting.questions))
        self.view = QuestionView(
            look, self.question, self._where, sitting.mark.choice, self._choose, state.reading.in_words
        )
        self.first_focus, self.said = self.view.stem, Status(theme, prominent=True)
        if sitting.seconds is not None and not at:
            self.view.stem.say_also(say("exam.time_key"))
        self.sheet = AnswerSheet(
            look, sitting, actions.go_to, actions.hand_in, partial(setattr, state, "asking")
        )
        self._flag, self._guess = (
            self._tick_box("flagged", "exam.flag"),
            self._tick_box("guessed", "exam.guess"),
        )
        if state.is_test:
            self._guess.hide()
        self._clear = Button(
            theme, say("exam.clear"), self._leave_blank, name="clear", quiet=True, icon="eraser"
        )
        self._strike = Button(
            theme, say("window.strike.do"), self._cross_out, name="strike", quiet=True, icon="ban"
        )
        is_last = at + 1 == len(sitting.questions)
        label = say("exam.hand_in" if is_last else "ui.question.next")
        self._next = Button(theme, label, self._go_on, name="next", primary=True, mark=Mark.ENTER)
        back = [Button(theme, say("ui.back"), partial(actions.go_to, at - 1), name="previous")] if at else []
        heading = [Wrap(self._position(), theme.space.gap)] if look.stacked else []
        self.working = self._working_space()
        tools = Wrap(
            [
                self._flag,
                self._guess,
                *self.working.switches,
                *figures_switch(look, self.question, state.reading, actions.redraw),
            ],
            gap,
        )
        question = Column([*heading, self.view, tools], theme.space.gap)
        grid, marks = self.question.notes, dict(sitting.mark.grid)
        notes = [notes_view(look, grid, marks, lambda: self._mark(grid=tuple(marks.items())))] if grid else []
        side = Column([*notes, self.working, self.sheet, *self._timer_switch()], theme.space.gap)
        if look.stacked:
            sides: list[list[QWidget]] = [[question, Wrap([self._clear, self._strike], gap)], [side]]
            body, self.scroller = stacked(
                theme, sides, Column([self.said, Wrap([], gap, [*back, self._next])], 0)
            )
        else:
            self.scroller = Scroller(question)
            buttons = Wrap([self._clear, self._strike], gap, [*back, self._next])
            body = side_by_side(theme, [self.scroller, self.said, buttons], [Scroller(side)])
        self.set_body(body)
        self._show_mark()
        self.watch = QTimer(self, interval=_WATCH_MILLISECONDS)
        self.watch.timeout.connect(self._warn_of_the_time)
        self.watch.start()

    def status(self) -> list[QWidget]:
        return [] if self.look.stacked else self._position()

    def enter(self) -> None:
        if self.state.asking:
            self.sheet.ask()
        else:
            super().enter()

    def to_read(self) -> list[QWidget]:
        return [self.view]

    def scanned_first(self) -> list[QWidget]:
        if self.state.asking:
            return [self.sheet.stay, self.sheet.sure]
        options = self.view.options
        return [*options, self._next] if self.state.sitting.mark.choice is None else [self._next, *options]

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.modifiers() & CHORD:
            return False
        once: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Return: self._go_on,
            Qt.Key.Key_Enter: self._go_on,
            Qt.Key.Key_F: partial(self._toggle, self._flag),
            Qt.Key.Key_O: self._tell_the_time,
            **({} if self.state.is_test else {Qt.Key.Key_G: partial(self._toggle, self._guess)}),
            Qt.Key.Key_X: self._cross_out,
            Qt.Key.Key_Backspace: self._leave_blank,
            Qt.Key.Key_R: self.wants_reading.emit,
            Qt.Key.Key_Escape: self.first_focus.setFocus,
            **{key: partial(self.working.go_to, name) for key, name in KEYS.items()},
        }
        if event.key() in ARROW_KEYS and not self._is_at_the_question():
            return super().handle_key(event)  # an answer must not change unseen
        if (action := once.get(event.key())) is None:
            return self.view.handle_key(event) or super().handle_key(event)
        if not event.isAutoRepeat():
            action()
        return True

    def _working_space(self) -> WorkingSpace:
        state, pad = self.state, dict(self.state.sitting.mark.pad)
        calculates = state.may_calculate if state.is_test else self.look.settings.exam_calculator
        offered = [SCRATCHPAD, *([CALCULATOR] if calculates else [])]

        def changed() -> None:
            state.mark(pad=tuple(pad.items()))

        space = WorkingSpace(
            self.look,
            Bench(self.question.topic, offered, state.reading.at_hand, pad, self._actions.save, changed),
        )
        space.said.connect(lambda result: self.news.emit([result]))
        return space

    def _is_at_the_question(self) -> bool:
        focus = self.window().focusWidget()
        return focus is self.said or self.view.isAncestorOf(focus)

    def _tell(self, text: str) -> None:
        self.said.tell(text)
        self.remarked.emit(text)

    def _toggle(self, box: TickBox) -> None:
        box.toggle()
        self._tell(self.look.say(f"exam.{box.objectName()}.{'on' if box.isChecked() else 'off'}"))

    def _tell_the_time(self) -> None:
        say, left = self.look.say, self.state.sitting.seconds_left
        if left is None:
            self._tell(say("exam.untimed"))
        elif left >= 60:
            self._tell(say("exam.minutes_left", count=int(left // 60)))
        else:
            self._tell(say("exam.seconds_left", count=max(0, ceil(left))))

    def _warn_of_the_time(self) -> None:
        """Only a screen reader needs the focus moved; and not out of a field, or typing would answer."""
        if minutes := self.state.warnings.due(self.state.sitting):
            text = self.look.say("exam.running_out", count=minutes)
            if isinstance(focus := self.window().focusWidget(), QLineEdit | QPlainTextEdit):
                focus.setAccessibleDescription(text)
                self.said.setText(text)
            else:
                (self.said.tell if QAccessible.isActive() else self.said.setText)(text)
            self.remarked.emit(text)

    def _mark(self, **changes: Any) -> None:
        self.state.mark(**changes)
        self._actions.save()
        self._show_mark()

    def _show_mark(self) -> None:
        mark = self.state.sitting.mark
        for position, option in enumerate(self.view.options):
            option.set_struck(self.look.say("window.strike.struck") if position in mark.struck else "")
        self.sheet.show_marks(self.state.sitting)

    def _choose(self, position: int, browsing: bool) -> None:
        """Going past a crossed-out option with the arrows does not bring it back, nor make it the answer."""
        struck = self.state.sitting.mark.struck
        if browsing and position in struck:
            self._mark(choice=None)
        else:
            self._mark(choice=position, struck=tuple(at for at in struck if at != position))
        self.view.select(position)
        self.said.setText("")
        reveal(self.view.options[position])
        self.news.emit([self.view.options[position]])

    def _leave_blank(self) -> None:
        self.view.select(None)
        self._mark(choice=None)
        self._tell(self.look.say("exam.left_blank"))

    def _cross_out(self) -> None:
        mark = self.state.sitting.mark
        if mark.choice is None:
            self._tell(self.look.say("ui.question.choose_first"))
        else:
            self.view.select(None)
            self._mark(choice=None, struck=(*mark.struck, mark.choice))
            self._tell(self.look.say("exam.crossed_out", letter=LETTERS[mark.choice]))

    def _go_on(self) -> None:
        sitting = self.state.sitting
        if sitting.current + 1 < len(sitting.questions):
            self._actions.go_to(sitting.current + 1)
        else:
            self.sheet.ask()

    def _tick_box(self, name: str, key: str) -> TickBox:
        box = TickBox(self.look.theme, self.look.say(key), self.look.say(key))
        box.setObjectName(name)
        box.setChecked(getattr(self.state.sitting.mark, name))
        box.toggled.connect(lambda on: self._mark(**{name: on}))
        return box

    def _position(self) -> list[QWidget]:
        look, sitting = self.look, self.state.sitting
        parts: list[QWidget] = [
            Text(look.theme, exam_name(sitting.name, look.say), look.theme.bold()),
            ProgressStrip(look.theme, sitting.current + 1, len(sitting.questions)),
            aside(look.theme, self._where),
        ]
        if sitting.seconds is not None and not sitting.hides_timer:
            parts.append(Countdown(look, lambda: self.state.sitting.seconds_left or 0))
        return parts

    def _timer_switch(self) -> list[QWidget]:
        def hide(hidden: bool) -> None:
            self.state.sitting = replace(self.state.sitting, hides_timer=hidden)
            self._actions.save()
            self._actions.redraw()

        def remove() -> None:
            self.state.sitting = replace(self.state.sitting, seconds=None)
            self._actions.save()
            self._actions.redraw()

        if self.state.sitting.seconds is None:
            return []
        hiding = switch(self.look, "exam.hide_timer", "hide-timer", self.state.sitting.hides_timer, hide)
        if self.state.is_test:
            return [Wrap([hiding], 0)]
        removing = Button(
            self.look.theme, self.look.say("exam.remove_timer"), remove, name="remove-timer", final=True
        )
        return [Wrap([hiding, removing], self.look.theme.space.tight)]
