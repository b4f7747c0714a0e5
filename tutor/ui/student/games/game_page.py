"""A game being played: the board, beside the feedback, the clues and the rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from tutor.app.student.games import Round
from tutor.games.describing import board_lines
from tutor.games.play import Hint, Play, Predicting
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.shell.page import Page
from tutor.ui.student.games.cells import CellsBoard, Cursor
from tutor.ui.student.games.feedback import FeedbackView, captioned, lights_of, pair
from tutor.ui.student.games.numbers import NumbersBoard
from tutor.ui.student.games.sheet import lit
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import ENTER_KEYS, Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs, reveal
from tutor.ui.widgets.spoken import spoken
from tutor.ui.widgets.status import Status
from tutor.ui.widgets.text import Text, aside, heading, labelled, note


@dataclass
class GameState:
    round: Round
    cursor: Cursor
    in_words: bool = False
    on_the_board: bool = False  # whether the focus starts there

    @property
    def play(self) -> Play:
        return self.round.play

    @play.setter
    def play(self, play: Play) -> None:
        self.round = replace(self.round, play=play)


@dataclass(frozen=True)
class GameActions:
    check: Callable[[], None]
    hint: Callable[[], None]
    show: Callable[[Play], None]  # after a change that is not scored
    redraw: Callable[[], None]
    again: Callable[[], None]
    leave: Callable[[], None]


class GamePage(Page):
    reads_itself = True
    letters_are_options = False

    def __init__(self, look: Look, state: GameState, actions: GameActions) -> None:
        super().__init__(look)
        self.state, self._actions, self.content_language = state, actions, state.round.lang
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
                [Wrap(self._position(), theme.space.gap), self._rules],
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

    def status(self) -> list[QWidget]:
        return [] if self.look.stacked else self._position()

    def enter(self) -> None:
        if self.feedback:
            self.feedback.headline.setFocus()
            self.scroller.reveal(self.feedback, height=0)
        elif self.state.on_the_board:
            self._go_to_board()
        else:
            super().enter()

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

    def _position(self) -> list[QWidget]:
        theme, say, played = self.look.theme, self.look.say, self.state.round
        name = Text(theme, say(f"games.name.{played.game}"), theme.bold())
        return [name, aside(theme, say("practice.level", level=played.level))]

    def _rules_side(self) -> Iterator[QWidget]:
        theme, say, instance = self.look.theme, self.look.say, self.state.play.instance
        reading = self.look.for_reasoning(self.content_language).theme
        self.first_focus = heading(theme, say("games.rules"), focusable=True)
        self.first_focus.say_also(spoken(*instance.rules, *instance.clues, say("games.enter.back")))
        yield self.first_focus
        yield from (Text(reading, rule) for rule in instance.rules)
        if self.editor:
            yield note(theme, say(f"games.keys.{instance.board.layout}"))

    def _board_side(self) -> Iterator[QWidget]:
        look, theme, play = self.look, self.look.theme, self.state.play
        board, reading = play.instance.board, look.for_reasoning(self.content_language).theme
        if clues := [Text(reading, clue, focusable=True) for clue in play.instance.clues]:
            yield Column(clues, theme.space.tight)
        if play.solved:
            yield captioned(look, "games.solution", board, play.state, {}, in_words=self.state.in_words)
            return
        if board.layout == "numbers":
            self.editor = NumbersBoard(look, board, play.state, self._enter)
        else:
            self.editor = CellsBoard(look, board, play.state, lights_of(play), self.state.cursor, self._enter)
        yield from self._prediction(play, self.editor) if isinstance(play, Predicting) else [self.editor]
        if isinstance(self.editor, CellsBoard):
            yield self.editor.value_buttons()
            yield self._words

    def _prediction(self, play: Predicting, editor: CellsBoard | NumbersBoard) -> Iterator[QWidget]:
        look, theme, say, board = self.look, self.look.theme, self.look.say, play.instance.board
        move = say(
            "games.step", number=len(play.entries), total=len(play.instance.steps), move=play.step.move
        )
        yield Text(theme, move, theme.bold(), fill=theme.colours.accent_tint, focusable=True)
        editor.entry.setAccessibleDescription(move)
        if self.feedback and not isinstance(play.feedback, Hint):
            self.feedback.headline.say_also(move)
        boards = [labelled(theme, say("games.after" if any(play.before) else "games.your_turn"), editor)]
        if any(play.before):
            lights = lit(play.step.focus, "subject")
            boards.insert(
                0, captioned(look, "games.before", board, play.before, lights, in_words=self.state.in_words)
            )
        yield pair(look, board, boards) if board.layout == "grid" else Column(boards, theme.space.tight)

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
        yield Button(theme, say("games.all"), self._actions.leave, name="games", mark=Mark.BACK)
        if state.play.instance.board.layout != "numbers":
            label = say("games.hide_words" if state.in_words else "ui.feedback.in_words")
            yield Button(theme, label, self._switch_words, name="words")
        if not state.play.solved:
            yield Button(theme, say("games.clear"), self._clear, name="clear")

    def _enter(self, cell: int, value: str) -> None:
        self.state.play = self.state.play.entering(cell, value)
        self.prompt.setText("")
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

    def _undo(self) -> None:
        self._actions.show(self._entered().undone())

    def _clear(self) -> None:
        self._actions.show(self._entered().cleared())

    def _switch_words(self) -> None:
        self.state.in_words = not self.state.in_words
        self._actions.redraw()
