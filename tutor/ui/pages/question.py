"""A question, its options, and the feedback on one of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from tutor.app.quiz import Turn
from tutor.model.question import LETTERS, Passage
from tutor.ui.look import Look
from tutor.ui.pages.feedback_view import FeedbackView
from tutor.ui.pages.page import Page
from tutor.ui.widgets.arrangements import Flow, Hanging
from tutor.ui.widgets.bar import Bar
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.option_button import OptionButton
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Card, Column, Scroller, centred
from tutor.ui.widgets.text import Text, aside, heading

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}
_CHORD = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_COLUMN_SHARES = (12, 13)  # the feedback has a picture to fit


@dataclass
class QuestionState:
    """Outlives the page, which is rebuilt when the text size or the language changes."""

    turn: Turn
    in_words: bool = False
    selected: int | None = None
    explained: int | None = None  # the option whose feedback is on screen


@dataclass(frozen=True)
class QuestionActions:
    answer: Callable[[int], None]
    skip: Callable[[], None]
    advance: Callable[[], None]
    reconsider: Callable[[], None]  # another option has been chosen


class QuestionPage(Page):
    def __init__(self, look: Look, state: QuestionState, actions: QuestionActions) -> None:
        super().__init__(look)
        self.state, self._actions = state, actions
        theme, say, space = look.theme, look.say, look.theme.space
        self.feedback: FeedbackView | None = None
        self.options = self._option_buttons()
        self.skip = Button(theme, say("ui.question.skip"), actions.skip, name="skip")
        self.hint = Text(theme, "", theme.font(theme.text.small), theme.colours.muted)
        self.confirm = Button(theme, "", self._confirm, name="confirm", primary=True, mark=Mark.ENTER)
        self._panel = self._instructions()
        self._panel_holder = Column([self._panel], 0)
        question = Column([*self._wording(), Column(self.options, space.tight + space.hair)], space.gap)
        buttons = Flow([self.hint], space.gap, [self.skip, self.confirm], stretch=True)
        self.set_body((self._one_column if look.stacked else self._two_columns)(question, buttons))
        self._show_verdicts()
        if state.explained is not None:
            self._explain(state.explained)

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
        self._show_verdicts()
        self._select(self.state.turn.choices[-1])

    def handle_key(self, event: QKeyEvent) -> bool:
        key, count = event.key(), len(self.options)
        if event.modifiers() & _CHORD:
            return False
        if key in ENTER_KEYS:
            if not event.isAutoRepeat():
                self._confirm()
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
        in_feedback = self._panel.isAncestorOf(self.focusWidget())
        return self.scroller if question_fits or in_feedback else self._question_scroller

    def _confirm(self) -> None:
        turn, selected, say = self.state.turn, self.state.selected, self.look.say
        focused = next((place for place, option in enumerate(self.options) if option.hasFocus()), None)
        if turn.solved:
            self._actions.advance()
        elif focused is not None and focused != selected:
            self._select(focused)
        elif selected is None:
            self.hint.setText(say("ui.question.choose_first"))
        elif selected in turn.choices:  # a second Enter is not a second mistake
            self.hint.setText(say("ui.question.already_tried"))
        else:
            self._actions.answer(selected)

    def _toggled(self, position: int, chosen: bool) -> None:
        if chosen and position != self.state.selected:
            self._select(position)

    def _select(self, position: int, *, browsing: bool = False) -> None:
        """An option's feedback is free to see once it has been tried, or once the key has been found."""
        turn, option = self.state.turn, self.options[position]
        self.state.selected = position
        self._actions.reconsider()
        option.setChecked(True)
        self._show_verdicts()
        known = turn.solved or position in turn.choices
        if known and position != self.state.explained:
            option.setFocus()  # out of the feedback that is about to go
            self._explain(position)
        if known and not browsing:
            self._focus_feedback()
        else:
            option.setFocus()
            self._question_scroller.reveal(option)

    def _explain(self, position: int) -> None:
        self.state.explained = position
        option = self.state.turn.question.options[position]
        self.feedback = FeedbackView(self.look, option, self.state.in_words, self._words_toggled)
        self._panel_holder.replace(self._panel, self.feedback)
        self._panel = self.feedback

    def _focus_feedback(self) -> None:
        if self.feedback:
            self.feedback.headline.setFocus()
            self.scroller.reveal(self.feedback, at_top=True)

    def _words_toggled(self, shown: bool) -> None:
        self.state.in_words = shown

    def _show_verdicts(self) -> None:
        turn, say = self.state.turn, self.look.say
        for position in turn.choices:
            right = turn.question.options[position].correct
            self.options[position].set_verdict(
                right, say("ui.question.right" if right else "ui.question.wrong")
            )
        self.skip.setHidden(turn.solved)
        if turn.solved:
            self.confirm.set_label(
                say("ui.question.finish" if turn.number == turn.total else "ui.question.next")
            )
            self.hint.setText(say("ui.question.explore"))
        else:
            self.confirm.set_label(say("ui.question.check"))
            self.hint.setText(say("ui.question.try_again") if self.state.selected in turn.choices else "")

    def _option_buttons(self) -> list[OptionButton]:
        group, buttons = QButtonGroup(self), []
        for position, option in enumerate(self.state.turn.question.options):
            button = OptionButton(self.look.theme, LETTERS[position], option.text)
            button.setObjectName(f"option-{position}")
            group.addButton(button)
            button.start_with(
                chosen=position == self.state.selected, any_chosen=self.state.selected is not None
            )
            button.toggled.connect(partial(self._toggled, position))
            buttons.append(button)
        return buttons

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
        yield Column(map(self._passage, turn.question.passages), theme.space.tight)
        self.first_focus = heading(theme, turn.question.stem, focusable=True)
        self.first_focus.setAccessibleName(turn.question.text)  # so that the story is read before the stem
        yield self.first_focus

    def _passage(self, passage: Passage) -> QWidget:
        theme, space = self.look.theme, self.look.theme.space
        font = theme.font(theme.text.reading)
        labels = [
            Text(theme, line.label and f"{line.label}.", font, theme.colours.muted) for line in passage.lines
        ]
        indent = max((label.sizeHint().width() for label in labels), default=0)
        lines = [
            Hanging([(label, indent)], Text(theme, line.text, font), space.tight + space.hair)
            for label, line in zip(labels, passage.lines, strict=True)
        ]
        lead = [Text(theme, passage.lead, font)] if passage.lead else []
        listed = [Column(lines, 2 * space.hair, (space.gap, 0))] if lines else []
        return Column([*lead, *listed], space.tight)

    def _instructions(self) -> QWidget:
        theme, say = self.look.theme, self.look.say
        lines = ("ui.question.how_to_answer", "ui.question.how_to_learn", "ui.question.how_to_scroll")
        parts = [Text(theme, say("ui.question.how"), theme.bold(), theme.colours.muted)]
        return Column([*parts, *(aside(theme, say(key)) for key in lines)], theme.space.tight)

    def _two_columns(self, question: QWidget, buttons: QWidget) -> QWidget:
        theme, space = self.look.theme, self.look.theme.space
        self._question_scroller, self.scroller = Scroller(question), Scroller(self._panel_holder)
        columns = QWidget()
        row = QHBoxLayout(columns)
        row.setContentsMargins(space.pad, space.gap, space.pad, space.gap)
        row.setSpacing(space.gap)
        sides: list[list[QWidget]] = [[self._question_scroller, buttons], [self.scroller]]
        for parts, share in zip(sides, _COLUMN_SHARES, strict=True):
            card = Card(theme, parts, space.tight, (space.pad, space.gap + space.hair))
            card.fill_with(parts[0])
            row.addWidget(card, share)
        return centred(columns, theme.width.wide)

    def _one_column(self, question: QWidget, buttons: QWidget) -> QWidget:
        theme, space = self.look.theme, self.look.theme.space
        cards = (Card(theme, [part], 0) for part in (question, self._panel_holder))
        self._question_scroller = self.scroller = Scroller(Column(cards, space.gap, (space.pad, space.gap)))
        body = Column([self.scroller, Column([buttons], 0, (space.pad, space.tight))], 0)
        body.fill_with(self.scroller)
        return body
