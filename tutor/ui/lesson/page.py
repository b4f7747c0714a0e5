"""One step of a lesson, with the buttons that lead through it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.course.lessons.tasks.answering import Answering
from tutor.course.lessons.tasks.arranging import Arranging
from tutor.course.lessons.tasks.filling import Filling
from tutor.course.lessons.tasks.picking import Picking
from tutor.model.lesson_steps import Work
from tutor.ui.lesson.state import LessonActions, LessonState
from tutor.ui.lesson.steps.arranging import ArrangingView
from tutor.ui.lesson.steps.filling import FillingView
from tutor.ui.lesson.steps.picking import PickingView
from tutor.ui.lesson.steps.question import AnsweringView
from tutor.ui.lesson.steps.view import Context, StepView
from tutor.ui.lesson.steps.written import WrittenView
from tutor.ui.question.feedback.view import switch
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import CHORD, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Scroller, order_tabs, reveal
from tutor.ui.widgets.progress_strip import ProgressStrip
from tutor.ui.widgets.text import Text, aside
from tutor.ui.working.space import CALCULATOR, KEYS, SCRATCHPAD, Bench, WorkingSpace


def _view(context: Context, state: LessonState) -> StepView:
    match step := state.step:
        case Answering():
            return AnsweringView(context, step, state.lesson.rules)
        case Picking():
            return PickingView(context, step)
        case Arranging():
            return ArrangingView(context, step)
        case Filling():
            return FillingView(context, step)
    return WrittenView(context, step)


class StepPage(Page):
    pauses = reads_itself = True
    leave_label = "window.back"

    def __init__(self, look: Look, state: LessonState, actions: LessonActions) -> None:
        super().__init__(look)
        self.state, self._actions = state, actions
        theme, say, space = look.theme, look.say, look.theme.space
        self._place = say("lessons.place", number=state.position + 1, total=len(state.lesson.steps))
        view = self.view = _view(Context(look, self._place, state.work, state.reading, self._changed), state)
        self.first_focus, self.letters_are_options = view.lead, view.letters_are_options
        self.show_me = Button(theme, say("lessons.show"), self._show_answer, name="show", tinted=True)
        self.show_me.setAccessibleDescription(say("lessons.show_help"))
        self.main = Button(theme, "", self._confirm, name="main", primary=True, mark=Mark.ENTER)
        in_words = state.reading.in_words
        tools = (
            [switch(look, "ui.feedback.in_words", "words", in_words, self._describe)]
            if view.has_pictures
            else []
        )
        self.working = self._working_space()
        words, beside = list(view.words), list[QWidget]()
        if self.working.switches:
            words.append(Wrap(self.working.switches, 0))
            # On the side that has room: a question fills the first, and any other task the second.
            (beside if isinstance(state.step, Answering) else words).append(self.working)
        if look.stacked:
            sides = [
                [self._headed(), *words, *beside],
                [*view.board, Wrap([*tools, *self._ways_back()], space.tight)],
            ]
            body, self.scroller = stacked(theme, sides, Wrap([], space.tight, [self.show_me, self.main]))
        else:
            board = Column([*view.board, *beside], space.pad if view.is_centred else space.gap)
            if view.is_centred:
                board.box.insertStretch(0, 1)
            self.scroller = Scroller(Column(words, space.gap + space.tight))
            body = side_by_side(
                theme,
                [self.scroller, Wrap(self._ways_back(), space.tight)],
                [Scroller(board), Wrap(tools, space.tight, [self.show_me, self.main])],
            )
        self.set_body(body)
        self._show_buttons()

    def status(self) -> list[QWidget]:
        """With large text the header has no room, and this heads the page instead."""
        return [] if self.look.stacked else self._heading()

    def enter(self) -> None:
        super().enter()
        order_tabs(self)

    def to_read(self) -> list[QWidget]:
        return list(self.findChildren(Scroller))

    def keyboard_scroller(self) -> Scroller:
        """The side that has the focus, or the only one that can move."""
        sides = [super().keyboard_scroller(), *self.findChildren(Scroller)]
        return next((side for side in sides if side.verticalScrollBar().maximum()), sides[0])

    def scanned_first(self) -> list[QWidget]:
        return [self.main] if self.state.is_solved else [*self.view.controls(), self.main]

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.modifiers() & CHORD:
            return False
        once: dict[int, Callable[[], None] | None] = {
            Qt.Key.Key_Return: self._confirm,
            Qt.Key.Key_Enter: self._confirm,
            Qt.Key.Key_M: self._show_answer,
            Qt.Key.Key_R: self.wants_reading.emit,
            Qt.Key.Key_Escape: self._back_to_the_step if self._is_working() else self._actions.leave,
            **{key: partial(self.working.go_to, name) for key, name in KEYS.items()},
        }
        if (action := once.get(event.key())) is None:
            return self.view.handle_key(event) or super().handle_key(event)
        if not event.isAutoRepeat():
            action()
        return True

    def _working_space(self) -> WorkingSpace:
        """For the steps that ask something. The lesson is its own sheet of rules."""
        state, keep = self.state, self._actions.keep_pad
        offered = [SCRATCHPAD, CALCULATOR] if keep and not state.step.is_solved(Work()) else []
        topic = state.step.question.topic if isinstance(state.step, Answering) else state.lesson.heading.topic
        space = WorkingSpace(
            self.look, Bench(topic, offered, state.reading.at_hand, state.pad, keep or (lambda: None))
        )
        space.said.connect(lambda result: self.news.emit([result]))
        return space

    def _back_to_the_step(self) -> None:
        self._changed(self.view.lead, [])

    def _is_working(self) -> bool:
        return self.working.isAncestorOf(self.focusWidget())

    def _heading(self) -> list[QWidget]:
        theme, say, lesson = self.look.theme, self.look.say, self.state.lesson
        return [
            Text(theme, say("lessons.heading", title=lesson.heading.title(say)), theme.bold()),
            ProgressStrip(theme, self.state.position + 1, len(lesson.steps)),
            aside(theme, self._place),
        ]

    def _headed(self) -> QWidget:
        name, strip, place = self._heading()
        return Column([name, Wrap([strip, place], self.look.theme.space.gap, stretch=strip)], 0)

    def _ways_back(self) -> list[QWidget]:
        theme, say, actions, buttons = self.look.theme, self.look.say, self._actions, list[QWidget]()
        if self.state.position:
            label = say("lessons.previous")
            buttons.append(Button(theme, label, actions.go_back, name="previous", quiet=True, mark=Mark.BACK))
        if actions.leave:
            buttons.append(Button(theme, say(self.leave_label), actions.leave, name="back"))
        return buttons

    def _confirm(self) -> None:
        self._actions.advance() if self.state.is_solved else self.view.confirm()

    def _show_answer(self) -> None:
        if not self.state.is_solved:
            self.state.step.reveal(self.state.work)
            self.view.show_answer()

    def _describe(self, in_words: bool) -> None:
        self.state.reading.in_words = in_words
        self._actions.redraw()

    def _changed(self, focus: QWidget | None, news: list[QWidget]) -> None:
        if focus:
            focus.setFocus()
            for widget in (*news[:1], focus):
                reveal(widget)
        self._show_buttons()
        order_tabs(self)
        if news:
            self.news.emit(news)

    def _show_buttons(self) -> None:
        solved = self.state.is_solved
        onward = "lessons.finish" if self.state.is_last else "lessons.next"
        self.main.set_label(self.look.say(onward if solved else "lessons.check"))
        self.main.setHidden(not (solved or self.view.needs_checking))
        self.show_me.setHidden(solved)
