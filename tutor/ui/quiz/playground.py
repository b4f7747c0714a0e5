"""A scenario to change, with each sentence judged again at once."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from tutor.explain.playground import Playground
from tutor.model.board import Board
from tutor.ui.question.feedback.checks import ChecksView
from tutor.ui.question.feedback.view import Reading, picture_views, switch
from tutor.ui.quiz.facts import FactActions, FactsView
from tutor.ui.shell.frames import side_by_side, stacked
from tutor.ui.shell.page import Page
from tutor.ui.style.look import Look
from tutor.ui.widgets.arrangements import Wrap
from tutor.ui.widgets.button import Button
from tutor.ui.widgets.paint import Mark
from tutor.ui.widgets.panels import Column, Holder, Scroller, order_tabs, reveal
from tutor.ui.widgets.text import Text, aside
from tutor.ui.widgets.walk import Walk


@dataclass
class PlaygroundState:
    playground: Playground
    board: Board
    seen: list[Board]  # the cases that another one must differ from
    reading: Reading
    lang: str
    notice: str = ""  # the key of a message about the last request for another case
    sentence: int | None = None  # the selected one

    def take(self, another: Board | None) -> None:
        """The outcome of a search for another case."""
        self.notice = "window.case.found" if another else "window.case.no_other"
        if another:
            self.board = another
            self.seen.append(another)


class PlaygroundPage(Page):
    """A change only evaluates the sentences, so it is made here. `another` solves, on the worker thread."""

    def __init__(
        self, look: Look, state: PlaygroundState, another: Callable[[], None], back: Callable[[], None]
    ) -> None:
        super().__init__(look)
        self.state, self._back, self.content_language = state, back, state.lang
        theme, say, space = look.theme, look.say, look.theme.space
        self._fact_actions = FactActions(self._toggle, self._add, self._remove)
        self.facts = FactsView(look, state.board, self._fact_actions)
        self._facts, self._status, self._result = (
            Holder(self.facts),
            Holder(self._verdict()),
            Holder(self._case()),
        )
        self.first_focus = Text(theme, state.board.goal, theme.bold(theme.text.reading), focusable=True)
        self.first_focus.say_also(say("window.editor.how"))
        controls = Column([self.first_focus, aside(theme, say("window.editor.how")), self._facts], space.gap)
        leave = Button(theme, say("window.back"), back, name="back", mark=Mark.BACK)
        empty = Button(theme, say("window.editor.empty"), self._empty, name="empty")
        other = Button(theme, say("window.case.another"), another, name="another")
        words = switch(look, "ui.feedback.in_words", "words", state.reading.in_words, self._show_words)
        if look.stacked:
            sides = [
                [controls, Wrap([empty, other], space.gap)],
                [self._result, Wrap([leave, words], space.gap)],
            ]
            body, self.scroller = stacked(theme, sides, self._status)
        else:
            self.scroller = Scroller(self._result)
            body = side_by_side(
                theme,
                [Scroller(controls), Wrap([leave], space.gap, [empty])],
                [self._status, self.scroller, Wrap([other], space.gap, [words])],
            )
        self.set_body(body)

    def status(self) -> list[QWidget]:
        theme = self.look.theme
        return [] if self.look.stacked else [Text(theme, self.look.say("window.editor.title"), theme.bold())]

    def enter(self) -> None:
        (self.verdict if self.state.notice else self.first_focus).setFocus()

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return super().handle_key(event)
        self._back()
        return True

    def show_board(self, board: Board, notice: str = "") -> None:
        self.state.board, self.state.notice = board, notice
        if any(part.isAncestorOf(self.focusWidget()) for part in (self._status, self._result)):
            self.first_focus.setFocus()  # or it would pass to a sentence, and select it
        self._status.hold(self._verdict())
        if self.facts.fits(board):
            self.facts.sync(board)
        else:
            self.first_focus.setFocus()
            self.facts = FactsView(self.look, board, self._fact_actions)
            self._facts.hold(self.facts)
        self._result.hold(self._case())
        order_tabs(self)
        if notice:
            self.verdict.setFocus()

    def _toggle(self, fact: str) -> None:
        self.show_board(self.state.playground.toggle(self.state.board, fact))

    def _add(self) -> None:
        self.show_board(self.state.playground.add(self.state.board))
        if switches := self.state.board.groups[-1].switches:
            self._focus(self.facts.boxes[switches[0].fact])

    def _remove(self, thing: str) -> None:
        self.show_board(self.state.playground.remove(self.state.board, thing))
        self._focus(self.facts.add or self.first_focus)

    def _empty(self) -> None:
        self.show_board(self.state.playground.start(empty=True))
        self._focus(self.first_focus)

    def _focus(self, widget: QWidget) -> None:
        widget.setFocus()
        reveal(widget)

    def _verdict(self) -> QWidget:
        theme, board, notice = self.look.theme, self.state.board, self.state.notice
        # Not red: a case that is still being built is no mistake.
        ink, tint = theme.verdict(True) if board.reached else (theme.colours.ink, theme.colours.page)
        text, mark = board.status, Mark.TICK if board.reached else Mark.DASH
        if notice:
            text, ink, tint, mark = (
                self.look.say(notice),
                theme.colours.ink,
                theme.colours.accent_tint,
                Mark.DASH,
            )
        font = theme.bold(theme.text.small if self.look.stacked else None)
        self.verdict = Text(theme, text, font, ink, fill=tint, mark=None if notice else mark, focusable=True)
        self.verdict.say_also(" ".join(board.description))
        if not self.look.stacked:  # room for two lines, so that the picture does not jump
            self.verdict.setMinimumHeight(round(2 * theme.text.body * theme.line_spacing) + theme.space.pad)
        return self.verdict

    def _case(self) -> QWidget:
        look, theme, state, board = self.look, self.look.theme, self.state, self.state.board
        pictures = picture_views(look, board.pictures, board.description)
        self.checks = ChecksView(
            look,
            look.say("feedback.in_this_case"),
            board.checks,
            [one.picture for one in pictures],
            self._select,
        )
        if state.sentence is not None and self.checks.rows:
            self.checks.rows[state.sentence].setChecked(True)
        words = [Text(theme, sentence) for sentence in board.description if state.reading.in_words]
        # In one column the sentences come first, to be near the boxes that change them.
        parts = [self.checks, *pictures, *words] if look.stacked else [*pictures, *words, self.checks]
        case = Column(parts, theme.space.tight + theme.space.hair)
        Walk(case, words)
        return case

    def _select(self, sentence: int) -> None:
        self.state.sentence = sentence

    def _show_words(self, shown: bool) -> None:
        self.state.reading.in_words = shown
        self.show_board(self.state.board)
