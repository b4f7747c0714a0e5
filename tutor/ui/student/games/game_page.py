"""A game being played: the board, beside the feedback, the clues and the rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from tutor.app.student.games import Round
from tutor.games.describing import board_lines
from tutor.games.game import Execution
from tutor.games.play import Hint, Play, Predicting
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.student.games.cells import CellsBoard, Cursor
from tutor.ui.student.games.feedback import (
    FeedbackView,
    captioned,
    exhibited,
    in_turn,
    lights_of,
    sketch_of,
)
from tutor.ui.student.games.numbers import NumbersBoard
from tutor.ui.student.games.round_page import RoundPage
from tutor.ui.student.games.sheet import lit
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs, reveal
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.status import Status
from tutor.ui.widgets.text import Text, labelled, note

_KEPT_AFTER_MILLISECONDS = 3000  # not at each key, since every write is flushed to the disk


@dataclass
class GameState:
    round: Round
    cursor: Cursor
    in_words: bool = False

    @property
    def play(self) -> Play:
        return self.round.play

    @play.setter
    def play(self, play: Play) -> None:
        self.round = replace(self.round, play=play, is_kept=self.round.is_kept and play is self.play)


@dataclass(frozen=True)
class GameActions:
    check: Callable[[], None]
    hint: Callable[[], None]
    show: Callable[[Play], None]  # after a change that is not scored
    redraw: Callable[[], None]
    keep: Callable[[], None]  # the entries, for the game to be resumed
    explain: Callable[[], None]
    again: Callable[[], None]
    leave: Callable[[], None]


class GamePage(RoundPage):
    def __init__(self, look: Look, state: GameState, actions: GameActions) -> None:
        super().__init__(look, state.round)
        self.state, self._actions = state, actions
        self.keeping = QTimer(self, singleShot=True, interval=_KEPT_AFTER_MILLISECONDS)
        self.keeping.timeout.connect(actions.keep)
        theme, play, gap = look.theme, state.play, look.theme.space.tight
        self.editor: CellsBoard | NumbersBoard | None = None
        self.feedback = FeedbackView(look, play, in_words=state.in_words) if play.feedback else None
        self.prompt = Status(theme)
        self._words = Holder(self._board_in_words())
        self._board = Column(self._board_side(), gap)
        self._rules = Column(self._rules_side(), gap)
        feedback = [self.feedback] if self.feedback else []
        tools, (*aids, confirm) = Wrap(list(self._tools()), gap), self._buttons()
        if look.stacked:
            sides = [
                [Wrap(self.position(), theme.space.gap), self._rules],
                [self._board, self.prompt, Wrap(aids, gap)],
                [*feedback, tools],
            ]
            body, self.scroller = stacked(theme, sides, Wrap([], gap, [confirm]))
        else:
            self.scroller = Scroller(Column([*feedback, self._rules], theme.space.gap))
            left = [Scroller(self._board), self.prompt, Wrap(aids, gap, [confirm])]
            body = side_by_side(theme, left, [self.scroller, tools])
        self.set_body(body)
        order_tabs(self)

    def enter(self) -> None:
        if self.feedback:
            self.feedback.headline.setFocus()
            self.scroller.reveal(self.feedback, height=0)
        else:
            self._go_to_board()

    def hideEvent(self, event: QHideEvent) -> None:
        """However it is left: for another page, or because the window closes."""
        self.keeping.stop()
        self._actions.keep()

    def to_read(self) -> list[QWidget]:
        if self.feedback and self.feedback.isAncestorOf(self.focusWidget()):
            return [self.feedback]
        return [self._board] if self._board.isAncestorOf(self.focusWidget()) else [self._rules, self._board]

    def scanned_first(self) -> list[QWidget]:
        return [*([self._board] if self.editor else []), *super().scanned_first()]

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        elif event.text() == "?":
            self._hint()
        elif event.key() not in ENTER_KEYS:
            return super().handle_key(event)
        elif not event.isAutoRepeat():
            reading = self.editor and not self.editor.isAncestorOf(self.focusWidget())
            (self._go_to_board if reading else self._confirm)()
        return True

    def _rules_side(self) -> Iterator[QWidget]:
        say, instance = self.look.say, self.state.play.instance
        yield from self.rules(*instance.clues, say("games.enter.back"))
        if self.editor:
            only_marks = max(len(cell.choices) for cell in instance.board.cells) == 1
            yield note(self.look.theme, say(f"games.keys.{'marks' if only_marks else instance.board.layout}"))

    def _board_side(self) -> Iterator[QWidget]:
        look, theme, play, in_words = self.look, self.look.theme, self.state.play, self.state.in_words
        instance, board = play.instance, play.instance.board
        if clues := [Text(self.reading, clue, focusable=True) for clue in instance.clues]:
            yield Column(clues, theme.space.tight)
        if play.solved:
            yield from (
                exhibited(look, instance, None, in_words=in_words) if isinstance(instance, Execution) else ()
            )
            yield captioned(look, look.say("games.solution"), board, play.state, {}, in_words=in_words)
            return
        if board.layout == "numbers":
            self.editor = NumbersBoard(look, board, play.state, self.state.cursor, self._enter)
        else:
            lights, sketch = lights_of(play), sketch_of(play)
            self.editor = CellsBoard(look, board, play.state, lights, self.state.cursor, self._enter, sketch)
        yield from self._prediction(play, self.editor) if isinstance(play, Predicting) else [self.editor]
        if instance.clues and not play.earlier:  # the focus starts past them
            entry = self.editor.entry
            entry.setAccessibleDescription(spoken(*instance.clues, entry.accessibleDescription()))
        if isinstance(self.editor, CellsBoard):
            yield self.editor.value_buttons()
            yield self._words

    def _prediction(self, play: Predicting, editor: CellsBoard | NumbersBoard) -> Iterator[QWidget]:
        look, theme, say, instance = self.look, self.look.theme, self.look.say, play.instance
        move = say("games.step", number=len(play.entries), total=len(instance.steps), move=play.step.move)
        yield Text(theme, move, theme.bold(), fill=theme.colours.accent_tint, focusable=True)
        editor.entry.setAccessibleDescription(move)
        if self.feedback and not isinstance(play.feedback, Hint):
            self.feedback.headline.say_also(move)
        in_words, shows_before = self.state.in_words, instance.shows_before and any(play.before)
        boards = list(exhibited(look, instance, play.step, in_words=in_words))
        if shows_before:
            lights = lit(play.step.focus, "subject")
            boards.append(
                captioned(look, say("games.before"), instance.board, play.before, lights, in_words=in_words)
            )
        boards.append(labelled(theme, say("games.after" if shows_before else "games.your_turn"), editor))
        yield in_turn(look, instance, boards)

    def _board_in_words(self) -> QWidget:
        play, theme = self.state.play, self.look.theme
        lines = board_lines(play.instance.board, play.state, self.look.say) if self.state.in_words else []
        rows = Column((Text(theme, line, focusable=True) for line in lines), theme.space.hair)
        # The board before the move is described just above.
        return labelled(theme, self.look.say("games.your_board"), rows) if lines else rows

    def _buttons(self) -> Iterator[QWidget]:
        theme, say, play = self.look.theme, self.look.say, self.state.play
        if not play.solved:
            yield Button(theme, say("games.undo"), self._undo, name="undo")
            yield Button(theme, say("window.hint.ask"), self._hint, name="hint")
        if isinstance(play, Predicting) and not play.is_at_last_step:
            yield Button(theme, say("games.go_on"), self._go_on, name="go-on")
        label = say("games.again" if play.solved else "ui.question.check")
        yield Button(theme, label, self._confirm, name="confirm", primary=True, mark=Mark.ENTER)

    def _tools(self) -> Iterator[QWidget]:
        theme, say, state = self.look.theme, self.look.say, self.state
        yield Button(theme, say("games.all"), self._leave, name="games", mark=Mark.BACK)
        if state.play.instance.board.layout != "numbers":
            label = say("games.hide_words" if state.in_words else "ui.feedback.in_words")
            yield Button(theme, label, self._switch_words, name="words")
        if not state.play.solved:
            yield Button(theme, say("games.see_example"), self._explain, name="example")
            yield Button(theme, say("games.clear"), self._clear, name="clear")
            yield Button(theme, say("games.again"), self._actions.again, name="again", final=True)

    def _enter(self, cell: int, value: str) -> None:
        self.state.play = self.state.play.entering(cell, value)
        self.prompt.setText("")
        self.keeping.start()
        if self.state.in_words:
            self._words.hold(self._board_in_words())
            order_tabs(self)

    def _go_to_board(self) -> None:
        if self.editor:
            self.editor.entry.setFocus()
            reveal(self.editor)  # all of it if it fits, and in any case the cell
            reveal(self.editor.entry)

    def _entered(self) -> Play:
        if self.editor:
            self.editor.commit()
        return self.state.play

    def _has_entries(self) -> bool:
        """An Enter too many must not count as a mistake."""
        play = self._entered()
        if untouched := play.state == play.cleared().state:
            self.prompt.tell(self.look.say("games.fill_first"))
            reveal(self.prompt)
            self.news.emit([self.prompt])
        return not untouched

    def _confirm(self) -> None:
        if self.state.play.solved:
            self._actions.again()
        elif self._has_entries():
            self._actions.check()

    def _go_on(self) -> None:
        if self._has_entries() and isinstance(play := self.state.play, Predicting):
            self._actions.show(play.advanced())

    def _hint(self) -> None:
        if not self._entered().solved:
            self._actions.hint()

    def _explain(self) -> None:
        self._entered()
        self._actions.explain()

    def _leave(self) -> None:
        self._entered()
        self._actions.leave()

    def _undo(self) -> None:
        self._actions.show(self._entered().undone())

    def _clear(self) -> None:
        self._actions.show(self._entered().cleared())

    def _switch_words(self) -> None:
        self.state.in_words = not self.state.in_words
        self._actions.redraw()
