"""A question and its options, beside the hints or the feedback on one option."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.model.question import LETTERS
from tutor.ui.question.extras import figures_switch
from tutor.ui.question.feedback.solution import SolutionView
from tutor.ui.question.feedback.view import FeedbackView
from tutor.ui.question.view import QuestionView, letters_are_options
from tutor.ui.quiz.hints import HintsView
from tutor.ui.quiz.marks import marks_for
from tutor.ui.quiz.panel import QuestionPanel
from tutor.ui.quiz.state import QuestionActions, QuestionState
from tutor.ui.quiz.status import next_step, place_in_quiz, show_verdicts
from tutor.ui.shell.frames import Sides, stacked
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import CHORD, IS_FINAL, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Scroller, centred, order_tabs
from tutor.ui.widgets.status import Status
from tutor.ui.working.space import CALCULATOR, KEYS, RULES, SCRATCHPAD


class QuestionPage(Page):
    pauses = True
    reads_itself = True
    aided = True  # whether there are hints, the lesson, the solution and a skip
    solved_prompt = "ui.question.explore"

    def __init__(self, look: Look, state: QuestionState, actions: QuestionActions) -> None:
        super().__init__(look)
        self.state, self._actions = state, actions
        theme, say, turn, gap = look.theme, look.say, state.turn, look.theme.space.tight
        self.content_language, self.letters_are_options = (
            turn.question.lang,
            letters_are_options(turn.question),
        )
        position = say("practice.position", number=turn.number, total=turn.total)
        self.view = QuestionView(
            look, turn.question, position, state.selected, self._select, state.reading.in_words
        )
        self.story, self.options, self.first_focus = self.view.story, self.view.options, self.view.stem
        self.prompt = Status(theme)
        quiet = partial(Button, theme, quiet=True)
        self.skip = quiet(
            say("ui.question.skip"), actions.skip, name="skip", icon="player-track-next", final=True
        )
        self.confirm = Button(theme, "", self._confirm, name="confirm", primary=True, mark=Mark.ENTER)
        self.hint = quiet(say("window.hint.ask"), self._ask_for_hint, name="hint", icon="bulb")
        self.hint.setAccessibleDescription(say("window.hint.how"))
        self.strike = quiet("", self._strike, name="strike", icon="ban")
        self.strike.setAccessibleDescription(say("window.strike.how"))
        self._lesson = quiet(say("window.lesson.open"), actions.lesson, name="lesson", icon="book")
        notes = state.notes(look)
        self.working = state.working_space(look, [SCRATCHPAD, CALCULATOR, *([RULES] if self.aided else [])])
        solve = self._ask_for_solution if self.aided else None
        panel = self._panel = QuestionPanel(
            look, state, actions, self._return_to_question, solve, self._open_panel
        )
        self._to_solution = panel.to_solution()  # until the panel has its own
        helps = [self.hint, self._lesson, self.strike, *self._to_solution]
        question = Column(
            [
                *self._heading(),
                self.view,
                *marks_for(look, turn.question, state.counted, self._mark),
                Wrap(
                    [
                        *figures_switch(look, turn.question, state.reading, actions.redraw),
                        *self.working.switches,
                    ],
                    0,
                ),
            ],
            gap,
        )
        self._sides: Sides | None = None
        if look.stacked:
            sides: list[list[QWidget]] = [
                [question, *notes, self.working, self.prompt, Wrap(helps, 0)],
                [panel.content, panel.tools],
            ]
            body, self.scroller = stacked(theme, sides, Wrap([], gap, [self.skip, self.confirm]))
            self._question_scroller = self.scroller
        else:
            self._question_scroller, self.scroller = (
                Scroller(question),
                Scroller(Column([panel.content, *notes, self.working], gap)),
            )
            buttons = Wrap(helps, 0, [self.skip, self.confirm])
            self._sides = Sides(
                theme, [self._question_scroller, self.prompt, buttons], [self.scroller, panel.tools]
            )
            body = centred(self._sides, theme.width.wide)
        self.set_body(body)
        self._has_notes = bool(notes)
        self._fit_panel()
        self.working.toggled.connect(self._fit_panel)
        self.working.said.connect(lambda result: self.news.emit([result]))
        if (
            turn.choices
            or turn.hints
            or turn.over
            or not (look.settings.one_at_a_time and len(self.story.lines) > 1)
        ):
            state.lines_shown = None
        self._show_state()
        if state.shows_solution:
            self._solve()
        elif state.explained is not None:
            self._explain(state.explained)
        elif turn.hints:
            self._list_hints()

    @property
    def feedback(self) -> FeedbackView | None:
        return self._panel.feedback

    @property
    def hints(self) -> HintsView | None:
        return self._panel.hints

    @property
    def solution(self) -> SolutionView | None:
        return self._panel.solution

    def how_it_works(self) -> str:
        """Said under the first question of a quiz."""
        return self.look.say("ui.question.how_to_answer", last=LETTERS[len(self.options) - 1])

    def status(self) -> list[QWidget]:
        """With large text the header has no room, and this heads the question instead."""
        return [] if self.look.stacked else place_in_quiz(self.look, self.state)

    def enter(self) -> None:
        if self.feedback:
            self._focus_feedback()
        elif self.solution:
            self.solution.take_focus()
        elif self.state.lines_shown:
            self.story.lines[self.state.lines_shown - 1].setFocus()
        else:
            super().enter()

    def to_read(self) -> list[QWidget]:
        """From the header, which is how a switch asks, an explanation comes before the question."""
        focus = self.window().focusWidget()
        is_explained = (self.feedback or self.solution) and not self.isAncestorOf(focus)
        return [self._panel.content if is_explained or self._panel.holds(focus) else self.view]

    def scanned_first(self) -> list[QWidget]:
        state, stages = self.state, self.solution and self.solution.stages
        if state.turn.over or state.lines_shown:
            return [*([stages.next] if stages and stages.has_more else []), self.confirm]
        untried = [one for at, one in enumerate(self.options) if at not in state.turn.choices]
        is_chosen = state.selected is not None and state.selected not in state.turn.choices
        return [*([self.confirm] if is_chosen else []), *untried]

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

    def show_solution(self) -> None:
        self._show_whole_question()
        self.first_focus.setFocus()  # out of the panel that is about to go
        solution = self._solve()
        solution.take_focus()
        self.scroller.reveal(solution, height=0)
        self.news.emit([solution])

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
            **{key: partial(self.working.go_to, name) for key, name in KEYS.items()},
        }
        if self.aided:
            once |= {
                Qt.Key.Key_H: self._ask_for_hint,
                Qt.Key.Key_L: self._actions.lesson,
                Qt.Key.Key_M: self._ask_for_solution,
            }
        if (action := once.get(event.key())) is None:
            return self.view.handle_key(event) or super().handle_key(event)
        if not event.isAutoRepeat():
            action()
        return True

    def keyboard_scroller(self) -> Scroller:
        """Of two columns, the one that has the focus, or the only one that can move."""
        question_fits = not self._question_scroller.verticalScrollBar().maximum()
        in_panel = self._panel.holds(self.focusWidget()) or self.working.isAncestorOf(self.focusWidget())
        return (
            self.scroller
            if self.scroller.isVisible() and (question_fits or in_panel)
            else self._question_scroller
        )

    def _open_panel(self) -> None:
        self._fit_panel()
        for button in self._to_solution:
            button.hide()

    def _fit_panel(self) -> None:
        filled = bool(self.feedback or self.hints or self.solution)
        if self._sides:
            self._sides.show_second(filled or self._has_notes or self.working.is_open)
        elif card := self._panel.content.parentWidget():
            card.setVisible(filled)

    def _confirm(self) -> None:
        state, turn, selected = self.state, self.state.turn, self.state.selected
        focused = next((place for place, option in enumerate(self.options) if option.hasFocus()), None)
        if state.lines_shown:
            self._show_next_line(state.lines_shown + 1)
        elif turn.over:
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
        self.prompt.tell(self.look.say(key))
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
        if state.selected is None or state.selected in state.turn.choices or state.turn.over:
            self._remind("ui.question.choose_first")
            return
        state.strike(state.selected)
        self.view.select(state.selected)  # out of a prompt that is about to be emptied
        self._show_state()
        self.news.emit([self.options[state.selected]])

    def _ask_for_hint(self) -> None:
        turn = self.state.turn
        if turn.can_hint:
            self._actions.hint()
        elif turn.hints and not turn.over:
            self.show_hints()

    def _ask_for_solution(self) -> None:
        self.show_solution() if self.state.turn.over else self._actions.reveal()

    def _mark(self, label: str, counted: bool) -> None:
        """Once the marks add up to a wrong count that was tried, its feedback can name the statement."""
        state = self.state
        state.mark(label, counted)
        options = state.turn.question.options
        for position in state.turn.choices:
            if options[position].value == len(state.counted) and not options[position].correct:
                self._explain(position)
                self._focus_feedback()
                self.news.emit([self._panel.content])

    def _return_to_question(self) -> None:
        if not self.state.lines_shown:
            self.first_focus.setFocus()
            self._question_scroller.verticalScrollBar().setValue(0)
            self._question_scroller.reveal(self.first_focus)

    def _select(self, position: int, browsing: bool) -> None:
        """An option's feedback is free to see once it has been tried, or once the key is known."""
        turn, option = self.state.turn, self.options[position]
        self.state.selected = position
        self._actions.reconsider()
        self._show_whole_question()
        known = turn.over or position in turn.choices
        self.view.select(position)  # which takes the focus out of any feedback or button that is about to go
        if known and position != self.state.explained:
            self._explain(position)
        if known and not browsing:
            self._focus_feedback()
            if not self.look.stacked:
                self._question_scroller.reveal(option)
            # The prompt says that it was wrong, which the feedback shows only by its colour.
            self.news.emit([self._panel.content, *([] if turn.over else [self.prompt])])
        else:
            self._question_scroller.reveal(option)
            self.news.emit([option])

    def _explain(self, position: int) -> None:
        self._panel.explain(position)
        self.story.point_at()
        order_tabs(self)

    def _solve(self) -> SolutionView:
        solution = self._panel.solve()
        self.story.point_at()
        order_tabs(self)
        return solution

    def _list_hints(self) -> HintsView:
        hints = self._panel.list_hints()
        self.story.point_at(self.state.turn.hints[-1].labels)
        order_tabs(self)
        return hints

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
        show_verdicts(self.options, state, say)
        self._lesson.setHidden(not self.aided or turn.lesson is None)
        self.skip.setHidden(turn.over or not self.aided)
        self.hint.setHidden(turn.over or not self.aided or not (turn.can_hint or turn.hints))
        self.hint.setProperty(IS_FINAL, not (turn.choices or turn.hints))  # it costs the first try
        self.strike.setHidden(turn.over or bool(state.lines_shown))
        self.strike.set_label(
            say("window.strike.undo" if state.selected in state.struck else "window.strike.do")
        )
        label, prompt = next_step(state, say, len(self.story.lines), self.solved_prompt)
        self.confirm.set_label(label)
        is_new = turn.number == 1 and not (turn.choices or turn.hints)
        self.prompt.setText(prompt or (self.how_it_works() if is_new else ""))

    def _heading(self) -> list[QWidget]:
        look = self.look
        return [Wrap(place_in_quiz(look, self.state), look.theme.space.gap)] if look.stacked else []
