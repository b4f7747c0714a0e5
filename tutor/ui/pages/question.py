"""A question and its options, beside the hints or the feedback on one option."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from tutor.app.quiz import Turn
from tutor.model.question import LETTERS
from tutor.ui.look import Look
from tutor.ui.pages.feedback_view import FeedbackView, Reading
from tutor.ui.pages.frames import side_by_side, stacked
from tutor.ui.pages.hints_view import HintsView
from tutor.ui.pages.page import Page
from tutor.ui.pages.story_view import StoryView
from tutor.ui.widgets.arrangements import Flow, Grid
from tutor.ui.widgets.bar import Bar
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.option_button import CountButton, OptionButton
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs
from tutor.ui.widgets.text import Text, aside, heading

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
_CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_ODD_ONE_OUT = ("not-follows", "impossible")  # here a wrong option may well be a true sentence
_COUNT_EMS = 6

Opening = Literal["edit", "another", "find"]  # with the feedback's case, a different one, or an empty one
_OPENINGS: tuple[Opening, ...] = ("edit", "another", "find")


@dataclass
class QuestionState:
    """Outlives the page, which is rebuilt when the text size or the language changes."""

    turn: Turn
    reading: Reading
    selected: int | None = None
    explained: int | None = None  # the option whose feedback is on screen


@dataclass(frozen=True)
class QuestionActions:
    answer: Callable[[int], None]
    skip: Callable[[], None]
    advance: Callable[[], None]
    reconsider: Callable[[], None]  # another option has been chosen
    hint: Callable[[], None]
    lesson: Callable[[], None]
    play: Callable[[int, Opening], None]


class QuestionPage(Page):
    def __init__(self, look: Look, state: QuestionState, actions: QuestionActions) -> None:
        super().__init__(look)
        self.state, self._actions = state, actions
        theme, say, space = look.theme, look.say, look.theme.space
        self.feedback: FeedbackView | None = None
        self.hints: HintsView | None = None
        self.story = StoryView(theme, state.turn.question.passages)
        self.options = self._option_buttons()
        self.skip = Button(theme, say("ui.question.skip"), actions.skip, name="skip")
        self.prompt = Text(theme, "", theme.font(theme.text.small), theme.colours.muted)
        self.confirm = Button(theme, "", self._confirm, name="confirm", primary=True, mark=Mark.ENTER)
        self.hint = Button(theme, say("window.hint.ask"), self._ask_for_hint, name="hint")
        self.hint.setAccessibleDescription(say("window.hint.how"))
        lesson = Button(theme, say("window.lesson.open"), actions.lesson, name="lesson")
        self._panel, self._tools = Holder(self._instructions()), Holder(QWidget())
        question = Column([*self._wording(), self._option_list()], space.tight + space.hair)
        if look.stacked:
            sides: list[list[QWidget]] = [
                [question, Flow([self.hint, lesson], space.gap)],
                [self._panel, self._tools],
            ]
            footer = Flow([self.prompt], space.gap, [self.skip, self.confirm], stretch=True)
            body, self.scroller = stacked(theme, sides, footer)
            self._question_scroller = self.scroller
        else:
            self._question_scroller, self.scroller = Scroller(question), Scroller(self._panel)
            buttons = Flow([self.hint, lesson], space.gap, [self.skip, self.confirm])
            body = side_by_side(
                theme, [self._question_scroller, self.prompt, buttons], [self.scroller, self._tools]
            )
        self.set_body(body)
        self._tools.hide()
        self._show_verdicts()
        if state.explained is not None:
            self._explain(state.explained)
        elif state.turn.hints:
            self._list_hints()

    def status(self) -> list[QWidget]:
        """With large text the header has no room, and this heads the question instead."""
        turn = self.state.turn
        return (
            [] if self.look.stacked else [*self._position(), Bar(self.look.theme, turn.number / turn.total)]
        )

    def enter(self) -> None:
        if self.feedback:
            self._focus_feedback()
        else:
            super().enter()

    def show_attempt(self) -> None:
        """Called only once the attempt is stored."""
        self._select(self.state.turn.choices[-1])

    def show_hints(self) -> None:
        self.first_focus.setFocus()  # out of the panel that is about to go
        self._show_verdicts()
        latest = self._list_hints().latest
        latest.setFocus()
        self.scroller.reveal(latest)

    def handle_key(self, event: QKeyEvent) -> bool:
        key, count = event.key(), len(self.options)
        if event.modifiers() & _CHORD:
            return False
        once: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Return: self._confirm,
            Qt.Key.Key_Enter: self._confirm,
            Qt.Key.Key_H: self._ask_for_hint,
            Qt.Key.Key_L: self._actions.lesson,
            Qt.Key.Key_Escape: self._return_to_question,
        }
        if action := once.get(key):
            if not event.isAutoRepeat():
                action()
        elif 0 <= key - Qt.Key.Key_A < count:
            self._select(key - Qt.Key.Key_A)
        elif step := _STEPS.get(key):
            current = self.state.selected
            self._select(min(step, 0) % count if current is None else (current + step) % count, browsing=True)
        else:
            return super().handle_key(event)
        return True

    def keyboard_scroller(self) -> Scroller:
        """Of two columns, the one that has the focus, or the only one that can move."""
        question_fits = not self._question_scroller.verticalScrollBar().maximum()
        in_panel = any(part.isAncestorOf(self.focusWidget()) for part in (self._panel, self._tools))
        return self.scroller if question_fits or in_panel else self._question_scroller

    def _confirm(self) -> None:
        turn, selected, say = self.state.turn, self.state.selected, self.look.say
        focused = next((place for place, option in enumerate(self.options) if option.hasFocus()), None)
        if turn.solved:
            self._actions.advance()
        elif focused is not None and focused != selected:
            self._select(focused)
        elif selected is None:
            self.prompt.setText(say("ui.question.choose_first"))
        elif selected in turn.choices:  # a second Enter is not a second mistake
            self.prompt.setText(say("ui.question.already_tried"))
        else:
            self._actions.answer(selected)

    def _ask_for_hint(self) -> None:
        turn = self.state.turn
        if turn.can_hint:
            self._actions.hint()
        elif turn.hints and not turn.solved:
            self.show_hints()

    def _return_to_question(self) -> None:
        self.first_focus.setFocus()
        self._question_scroller.verticalScrollBar().setValue(0)
        self._question_scroller.reveal(self.first_focus)

    def _toggled(self, position: int, chosen: bool) -> None:
        if chosen and position != self.state.selected:
            self._select(position)

    def _select(self, position: int, *, browsing: bool = False) -> None:
        """An option's feedback is free to see once it has been tried, or once the key has been found."""
        turn, option = self.state.turn, self.options[position]
        self.state.selected = position
        self._actions.reconsider()
        option.setChecked(True)
        option.setFocus()  # out of any feedback or button that is about to go
        self._show_verdicts()
        known = turn.solved or position in turn.choices
        if known and position != self.state.explained:
            self._explain(position)
        if known and not browsing:
            self._focus_feedback()
        else:
            self._question_scroller.reveal(option)

    def _explain(self, position: int) -> None:
        theme, say, question = self.look.theme, self.look.say, self.state.turn.question
        option, tools = question.options[position], list[QWidget]()
        self.state.explained, self.hints = position, None
        self.feedback = FeedbackView(self.look, option, self.state.reading)
        if option.feedback.scenario and question.exercise:  # one stored by an early release has no exercise
            for opening in _OPENINGS:
                play = partial(self._actions.play, position, opening)
                tools.append(Button(theme, say(f"window.case.{opening}"), play, name=opening))
        self._fill_panel(self.feedback, [*tools, *self.feedback.switches()])
        self.story.light(())

    def _list_hints(self) -> HintsView:
        turn = self.state.turn
        self.state.explained, self.feedback = None, None
        self.hints = HintsView(self.look, turn.hints, turn.can_hint)
        self._fill_panel(self.hints, [])
        self.story.light(turn.hints[-1].labels)
        return self.hints

    def _fill_panel(self, content: QWidget, tools: list[QWidget]) -> None:
        theme = self.look.theme
        if self.look.stacked:
            label = self.look.say("window.back")
            tools = [Button(theme, label, self._return_to_question, name="back", mark=Mark.BACK), *tools]
        self._panel.hold(content)
        self._tools.hold(Flow(tools, theme.space.tight + theme.space.hair))
        self._tools.setVisible(bool(tools))
        order_tabs(self)

    def _focus_feedback(self) -> None:
        if self.feedback:
            self.feedback.headline.setFocus()
            self.scroller.reveal(self.feedback, at_top=True)

    def _show_verdicts(self) -> None:
        turn, say = self.state.turn, self.look.say
        wrong = "window.not_this_one" if turn.question.ask in _ODD_ONE_OUT else "ui.question.wrong"
        if turn.ruled_out is not None:
            self.options[turn.ruled_out].set_verdict(None, say("window.hint.ruled_out"))
        for position in turn.choices:
            right = turn.question.options[position].correct
            self.options[position].set_verdict(right, say("ui.question.right" if right else wrong))
        self.skip.setHidden(turn.solved)
        self.hint.setHidden(turn.solved or not (turn.can_hint or turn.hints))
        if turn.solved:
            self.confirm.set_label(
                say("ui.question.finish" if turn.number == turn.total else "ui.question.next")
            )
            self.prompt.setText(say("ui.question.explore"))
        else:
            self.confirm.set_label(say("ui.question.check"))
            self.prompt.setText(say("ui.question.try_again") if self.state.selected in turn.choices else "")

    @property
    def _counting(self) -> bool:
        return all(option.value is not None for option in self.state.turn.question.options)

    def _option_buttons(self) -> list[OptionButton]:
        group, buttons = QButtonGroup(self), []
        kind = CountButton if self._counting else OptionButton
        for position, option in enumerate(self.state.turn.question.options):
            button = kind(self.look.theme, LETTERS[position], option.text)
            button.setObjectName(f"option-{position}")
            group.addButton(button)
            button.start_with(
                chosen=position == self.state.selected, any_chosen=self.state.selected is not None
            )
            button.toggled.connect(partial(self._toggled, position))
            buttons.append(button)
        return buttons

    def _option_list(self) -> QWidget:
        theme = self.look.theme
        if self._counting:
            return Grid(self.options, theme.space.tight, _COUNT_EMS * theme.text.body, len(self.options))
        return Column(self.options, theme.space.tight + theme.space.hair)

    def _position(self) -> list[QWidget]:
        theme, say, turn = self.look.theme, self.look.say, self.state.turn
        position = say("practice.position", number=turn.number, total=turn.total)
        return [
            Text(theme, say(f"common.topic.{turn.question.topic}"), theme.bold()),
            aside(theme, f"{say('practice.level', level=turn.question.level)} · {position}"),
        ]

    def _wording(self) -> Iterator[QWidget]:
        theme, turn = self.look.theme, self.state.turn
        if self.look.stacked:
            yield Flow(self._position(), theme.space.gap)
        yield self.story
        self.first_focus = heading(theme, turn.question.stem, focusable=True)
        self.first_focus.setAccessibleName(turn.question.text)  # so that the story is read before the stem
        yield self.first_focus

    def _instructions(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        lines = (
            "ui.question.how_to_answer",
            "ui.question.how_to_learn",
            "window.hint.how",
            "window.lesson.how",
            "ui.question.how_to_scroll",
        )
        parts = [Text(theme, say("ui.question.how"), theme.bold(), theme.colours.muted)]
        return Column([*parts, *(aside(theme, say(key)) for key in lines)], theme.space.tight)
