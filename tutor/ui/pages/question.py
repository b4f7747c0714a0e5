"""A question and its options, beside the hints or the feedback on one option."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.ui.look import Look
from tutor.ui.pages.feedback_view import FeedbackView
from tutor.ui.pages.frames import side_by_side, stacked
from tutor.ui.pages.hints_view import HintsView, instructions
from tutor.ui.pages.page import Page
from tutor.ui.pages.question_extras import figures_switch
from tutor.ui.pages.question_state import Opening, QuestionActions, QuestionState
from tutor.ui.pages.question_view import CHORD, QuestionView, letters_are_options
from tutor.ui.widgets.arrangements import Flow
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.countdown import Countdown
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs
from tutor.ui.widgets.text import Text, aside, note

SECONDS_A_QUESTION = 120  # about the exam's pace
_ODD_ONE_OUT = ("not-follows", "impossible")  # here a wrong option may well be a true sentence


class QuestionPage(Page):
    pauses = True
    reads_itself = True
    aided = True  # whether there are hints, the lesson and a skip
    solved_prompt = "ui.question.explore"

    def __init__(self, look: Look, state: QuestionState, actions: QuestionActions) -> None:
        super().__init__(look)
        self.state, self._actions = state, actions
        theme, say, turn, gap = look.theme, look.say, state.turn, look.theme.space.tight
        self.content_language, self.letters_are_options = (
            turn.question.lang,
            letters_are_options(turn.question),
        )
        self.feedback: FeedbackView | None = None
        self._prepared: dict[int, FeedbackView] = {}
        self.hints: HintsView | None = None
        position = say("practice.position", number=turn.number, total=turn.total)
        self.view = QuestionView(
            look, turn.question, position, state.selected, self._select, state.reading.in_words
        )
        self.story, self.options, self.first_focus = self.view.story, self.view.options, self.view.stem
        self.prompt = note(theme, "")
        self.prompt.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.skip = Button(theme, say("ui.question.skip"), actions.skip, name="skip")
        self.confirm = Button(theme, "", self._confirm, name="confirm", primary=True, mark=Mark.ENTER)
        self.hint = Button(theme, say("window.hint.ask"), self._ask_for_hint, name="hint")
        self.hint.setAccessibleDescription(say("window.hint.how"))
        self.strike = Button(theme, "", self._strike, name="strike")
        self.strike.setAccessibleDescription(say("window.strike.how"))
        lesson = (
            [Button(theme, say("window.lesson.open"), actions.lesson, name="lesson")] if self.aided else []
        )
        helps = [self.hint, *lesson, self.strike]
        notes = state.notes(look)
        self._panel = Holder(QWidget() if notes else self.how_it_works())
        self._tools = Holder(QWidget())
        question = Column(
            [
                *self._heading(),
                self.view,
                Flow(figures_switch(look, turn.question, state.reading, actions.redraw), 0),
            ],
            gap,
        )
        if look.stacked:
            sides: list[list[QWidget]] = [
                [question, *notes, self.prompt, Flow(helps, gap)],
                [self._panel, self._tools],
            ]
            body, self.scroller = stacked(theme, sides, Flow([], gap, [self.skip, self.confirm]))
            self._question_scroller = self.scroller
        else:
            self._question_scroller, self.scroller = (
                Scroller(question),
                Scroller(Column([self._panel, *notes], gap)),
            )
            buttons = Flow(helps, gap, [self.skip, self.confirm])
            body = side_by_side(
                theme, [self._question_scroller, self.prompt, buttons], [self.scroller, self._tools]
            )
        self.set_body(body)
        self._tools.hide()
        if turn.choices or turn.hints or not (look.settings.one_at_a_time and len(self.story.lines) > 1):
            state.lines_shown = None
        self._show_state()
        if state.explained is not None:
            self._explain(state.explained)
        elif turn.hints:
            self._list_hints()

    def how_it_works(self) -> QWidget:
        return instructions(self.look, len(self.options))

    def status(self) -> list[QWidget]:
        """With large text the header has no room, and this heads the question instead."""
        return [] if self.look.stacked else self._position()

    def enter(self) -> None:
        if self.feedback:
            self._focus_feedback()
        elif self.state.lines_shown:
            self.story.lines[self.state.lines_shown - 1].setFocus()
        else:
            super().enter()

    def to_read(self) -> list[QWidget]:
        in_panel = any(part.isAncestorOf(self.focusWidget()) for part in (self._panel, self._tools))
        return [self._panel if in_panel else self.view]

    def scan_start(self) -> QWidget:
        return self.confirm if self.state.turn.solved or self.state.lines_shown else self.options[0]

    def after_choosing(self) -> QWidget:
        return self.confirm

    def prepare_attempt(self) -> None:
        """Builds its feedback ahead of `show_attempt`, which then has less to do."""
        position = self.state.turn.choices[-1]
        self._prepared[position] = self._feedback_on(position)

    def show_attempt(self) -> None:
        """Called only once the attempt is stored."""
        self._select(self.state.turn.choices[-1], False)

    def show_hints(self) -> None:
        self._show_whole_question()
        self.first_focus.setFocus()  # out of the panel that is about to go
        latest = self._list_hints().latest
        latest.setFocus()
        self.scroller.reveal(latest)
        self.news.emit([latest])

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.modifiers() & CHORD:
            return False
        once: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Return: self._confirm,
            Qt.Key.Key_Enter: self._confirm,
            Qt.Key.Key_R: self.wants_reading.emit,
            Qt.Key.Key_X: self._strike,
            Qt.Key.Key_Delete: self._strike,
            Qt.Key.Key_Escape: self._return_to_question,
        }
        if self.aided:
            once |= {Qt.Key.Key_H: self._ask_for_hint, Qt.Key.Key_L: self._actions.lesson}
        if self.pauses:
            once[Qt.Key.Key_P] = self._actions.pause
        if (action := once.get(event.key())) is None:
            return self.view.handle_key(event) or super().handle_key(event)
        if not event.isAutoRepeat():
            action()
        return True

    def keyboard_scroller(self) -> Scroller:
        """Of two columns, the one that has the focus, or the only one that can move."""
        question_fits = not self._question_scroller.verticalScrollBar().maximum()
        return self.scroller if question_fits or self.to_read() == [self._panel] else self._question_scroller

    def _confirm(self) -> None:
        state, turn, selected = self.state, self.state.turn, self.state.selected
        focused = next((place for place, option in enumerate(self.options) if option.hasFocus()), None)
        if state.lines_shown:
            self._show_next_line(state.lines_shown + 1)
        elif turn.solved:
            self._actions.advance()
        elif focused is not None and focused != selected:
            self._select(focused, False)
        elif selected is None:
            self._remind("ui.question.choose_first")
        elif selected in turn.choices:  # a second Enter is not a second mistake
            self._remind("ui.question.already_tried")
        elif selected in state.struck:
            self._remind("window.strike.is_struck")
        else:
            self._actions.answer(selected)

    def _remind(self, key: str) -> None:
        self.prompt.setText(self.look.say(key))
        self.prompt.setFocus()  # so that a screen reader says it
        self.news.emit([self.prompt])

    def _show_next_line(self, count: int) -> None:
        self.state.lines_shown = count if count <= len(self.story.lines) else None
        self._show_state()
        self.enter()
        self._question_scroller.reveal(self.focusWidget())
        self.news.emit([self.focusWidget(), *([] if self.state.lines_shown else self.options)])

    def _show_whole_question(self) -> None:
        self.state.lines_shown = None
        self._show_state()

    def _strike(self) -> None:
        state = self.state
        if state.selected is None or state.selected in state.turn.choices or state.turn.solved:
            self._remind("ui.question.choose_first")
            return
        state.struck ^= {state.selected}
        self._show_state()

    def _ask_for_hint(self) -> None:
        turn = self.state.turn
        if turn.can_hint:
            self._actions.hint()
        elif turn.hints and not turn.solved:
            self.show_hints()

    def _return_to_question(self) -> None:
        if not self.state.lines_shown:
            self.first_focus.setFocus()
            self._question_scroller.verticalScrollBar().setValue(0)
            self._question_scroller.reveal(self.first_focus)

    def _select(self, position: int, browsing: bool) -> None:
        """An option's feedback is free to see once it has been tried, or once the key has been found."""
        turn, option = self.state.turn, self.options[position]
        self.state.selected = position
        self._actions.reconsider()
        self._show_whole_question()
        known = turn.solved or position in turn.choices
        self.view.select(position)  # which takes the focus out of any feedback or button that is about to go
        if known and position != self.state.explained:
            self._explain(position)
        if known and not browsing:
            self._focus_feedback()
            if not self.look.stacked:
                self._question_scroller.reveal(option)
            # The prompt says that it was wrong, which the feedback shows only by its colour.
            self.news.emit([self._panel] if turn.solved else [self.prompt, self._panel])
        else:
            self._question_scroller.reveal(option)
            self.news.emit([option])

    def _explain(self, position: int) -> None:
        theme, say, question = self.look.theme, self.look.say, self.state.turn.question
        option, tools = question.options[position], list[QWidget]()
        self.state.explained, self.hints = position, None
        self.feedback = self._prepared.pop(position, None) or self._feedback_on(position)
        if option.feedback.scenario and question.exercise:  # one stored by an early release has no exercise
            for opening in get_args(Opening):
                play = partial(self._actions.play, position, opening)
                tools.append(Button(theme, say(f"window.case.{opening}"), play, name=opening))
        self._fill_panel(self.feedback, [*tools, *self.feedback.switches()])
        self.story.light(())

    def _feedback_on(self, position: int) -> FeedbackView:
        return FeedbackView(self.look, self.state.turn.question, position, self.state.reading)

    def _list_hints(self) -> HintsView:
        turn = self.state.turn
        self.state.explained, self.feedback = None, None
        self.hints = HintsView(self.look.for_reasoning(turn.question.lang), turn.hints, turn.can_hint)
        self._fill_panel(self.hints, [])
        self.story.light(turn.hints[-1].labels)
        return self.hints

    def _fill_panel(self, content: QWidget, tools: list[QWidget]) -> None:
        theme = self.look.theme
        if self.look.stacked:
            label = self.look.say("window.back")
            tools = [Button(theme, label, self._return_to_question, name="back", mark=Mark.BACK), *tools]
        self._panel.hold(content)
        self._tools.hold(Flow(tools, theme.space.tight))
        self._tools.setVisible(bool(tools))
        order_tabs(self)

    def _focus_feedback(self) -> None:
        if self.feedback:
            self.feedback.headline.setFocus()
            self.scroller.reveal(self.feedback, height=0)

    def _show_state(self) -> None:
        state, turn, say = self.state, self.state.turn, self.look.say
        self.view.show_lines(state.lines_shown)
        if state.lines_shown:
            self.story.light([self.story.lines[state.lines_shown - 1].label])
        elif not self.hints:
            self.story.light(())
        self._show_verdicts()
        self.skip.setHidden(turn.solved or not self.aided)
        self.hint.setHidden(turn.solved or not self.aided or not (turn.can_hint or turn.hints))
        self.strike.setHidden(turn.solved or bool(state.lines_shown))
        self.strike.set_label(
            say("window.strike.undo" if state.selected in state.struck else "window.strike.do")
        )
        if state.lines_shown:
            label, prompt = (
                "window.more",
                say("window.lines", shown=state.lines_shown, total=len(self.story.lines)),
            )
        elif turn.solved:
            label = "ui.question.finish" if turn.number == turn.total else "ui.question.next"
            prompt = say(self.solved_prompt)
        else:
            label, prompt = (
                "ui.question.check",
                say("ui.question.try_again") if state.selected in turn.choices else "",
            )
        self.confirm.set_label(say(label))
        self.prompt.setText(prompt)

    def _show_verdicts(self) -> None:
        turn, say = self.state.turn, self.look.say
        wrong = "window.not_this_one" if turn.question.ask in _ODD_ONE_OUT else "ui.question.wrong"
        for position, option in enumerate(self.options):
            right = turn.question.options[position].correct
            if position in turn.choices:
                option.set_verdict(right, say("ui.question.right" if right else wrong))
            elif position == turn.ruled_out:
                option.set_verdict(None, say("window.hint.ruled_out"))
            else:
                option.set_struck(say("window.strike.struck") if position in self.state.struck else "")

    def _position(self) -> list[QWidget]:
        look, theme, say, turn = self.look, self.look.theme, self.look.say, self.state.turn
        position = say("practice.position", number=turn.number, total=turn.total)
        parts: list[QWidget] = [Text(theme, say(f"common.topic.{turn.question.topic}"), theme.bold())]
        if not look.settings.timer:
            return [*parts, aside(theme, f"{say('practice.level', level=turn.question.level)} · {position}")]
        end = self.state.since + look.settings.with_extra_time(SECONDS_A_QUESTION)
        return [*parts, aside(theme, position), Countdown(look, lambda: end - monotonic())]

    def _heading(self) -> list[QWidget]:
        return [Flow(self._position(), self.look.theme.space.gap)] if self.look.stacked else []
