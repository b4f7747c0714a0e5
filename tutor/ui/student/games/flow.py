"""From the choice of a game, through its checks and hints, to the next."""

from collections.abc import Callable
from functools import partial

from tutor.app.student.games import Games, Round
from tutor.games.play import Play, Predicting, Slip
from tutor.reports.games import ByGame
from tutor.ui.student.games.cells import Cursor
from tutor.ui.student.games.game_page import GameActions, GamePage, GameState
from tutor.ui.student.games.menu import Choice, GamesPage
from tutor.ui.student.session import Session
from tutor.ui.style.look import Look


class GamesFlow:
    def __init__(self, session: Session, games: Games, send_soon: Callable[[], None]) -> None:
        self._window, self._tasks, self._student = session.window, session.tasks, session.student
        self._games, self._send_soon = games, send_soon
        self._choice = Choice()

    def choose(self) -> None:
        def show(figures: ByGame) -> None:
            self._window.turn_page(
                partial(GamesPage, figures=figures, choice=self._choice, start=self._start)
            )

        self._tasks.when_free(lambda: self._games.figures(self._student), show)

    def _start(self, game: str) -> None:
        def started(played: Round) -> None:
            self._choice.game = game
            self._show(GameState(played, Cursor(_first_cell(played.play))))

        level, lang = self._choice.level, self._window.settings.language
        self._tasks.when_free(lambda: self._games.start(self._student, game, level, lang), started)

    def _show(self, state: GameState) -> None:
        actions = GameActions(
            check=partial(self._work, state, self._games.check),
            hint=partial(self._work, state, self._games.hint),
            show=partial(self._change, state),
            redraw=self._window.redraw,
            again=partial(self._start, state.round.game),
            leave=self.choose,
        )

        def build(look: Look) -> GamePage:
            if (lang := look.say.lang) != state.round.lang:
                self._work(state, lambda played: self._games.translate(played, lang))
            return GamePage(look, state, actions)

        self._window.turn_page(build)

    def _work(self, state: GameState, job: Callable[[Round], Round]) -> None:
        def done(played: Round) -> None:
            _follow(state, played.play)
            state.round = played
            self._show(state)
            if played.play.solved:
                self._tasks.quietly(self._send_soon)

        self._tasks.when_free(lambda: job(state.round), done)

    def _change(self, state: GameState, play: Play) -> None:
        if not self._tasks.waiting:
            _follow(state, play)
            state.play, state.on_the_board = play, True
            self._show(state)


def _follow(state: GameState, play: Play) -> None:
    """The cursor goes where the student will want it next."""
    before = state.play
    changed = [cell for cell, value in enumerate(play.state) if value != before.state[cell]]
    if isinstance(play.feedback, Slip):
        state.cursor.cell = play.feedback.cells[0]
    elif len(play.entries) != len(before.entries):
        state.cursor.cell = _first_cell(play)
    elif changed:
        state.cursor.cell = changed[0]


def _first_cell(play: Play) -> int:
    named = play.step.focus if isinstance(play, Predicting) else ()
    return next(filter(play.instance.board.is_open, (*named, *range(len(play.state)))))
