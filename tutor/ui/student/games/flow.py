"""From the choice of a game, through its checks and hints, to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tutor.app.student.games import Games, Round
from tutor.games.example import Example
from tutor.games.play import DeadEnd, Play, Predicting, Slip
from tutor.reports.games import GameFigures
from tutor.ui.shell.tasks import Step
from tutor.ui.shell.window import PageBuilder
from tutor.ui.student.games.cells import Cursor
from tutor.ui.student.games.example_page import ExamplePage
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
        def load() -> PageBuilder:
            figures, paused = self._games.figures(self._student), self._games.paused(self._student)
            return partial(GamesPage, figures=figures, paused=paused, choice=self._choice, play=self._open)

        self._tasks.when_free(load, self._window.turn_page)

    def _open(self, game: str, level: int) -> None:
        """Where it was left, if it was. Otherwise a level that is not yet solved begins with its example."""
        games, student, lang = self._games, self._student, self._window.settings.language
        self._choice.game, self._choice.level = game, level

        def load() -> Step:
            if paused := games.resume(student, game, level, lang):
                return partial(self._show, _state_of(paused))
            state = _state_of(games.start(student, game, level, lang))
            if games.figures(student).get(game, GameFigures()).top_level >= level:
                return partial(self._show, state)
            return partial(self._show_example, state, games.example(game, level, lang))

        self._tasks.step(load)

    def _again(self, state: GameState) -> None:
        self._keep(state)  # now, so that it is not kept after the new one has replaced it
        played, lang = state.round, self._window.settings.language
        self._tasks.when_free(
            lambda: _state_of(self._games.start(self._student, played.game, played.level, lang)), self._show
        )

    def _leave(self, state: GameState) -> None:
        self._keep(state)
        self.choose()

    def _keep(self, state: GameState) -> None:
        """Not while a check is under way, which keeps it too."""
        if not (state.round.is_kept or self._tasks.waiting):
            state.round = replace(state.round, is_kept=True)
            self._tasks.in_background(partial(self._games.keep, state.round))

    def _explain(self, state: GameState) -> None:
        self._keep(state)
        before, lang = state.round, self._window.settings.language

        def load() -> tuple[Round, Example]:
            played = before if lang == before.lang else self._games.translate(before, lang)
            return played, self._games.example(played.game, played.level, lang)

        def loaded(both: tuple[Round, Example]) -> None:
            state.round, example = both
            self._show_example(state, example)

        self._tasks.when_free(load, loaded)

    def _show_example(self, state: GameState, example: Example) -> None:
        def build(look: Look) -> ExamplePage:
            if look.say.lang != state.round.lang:
                self._explain(state)
            return ExamplePage(look, state.round, example, partial(self._show, state), self.choose)

        self._window.turn_page(build)

    def _show(self, state: GameState) -> None:
        actions = GameActions(
            check=partial(self._work, state, self._games.check),
            hint=partial(self._work, state, self._games.hint),
            show=partial(self._change, state),
            redraw=self._window.redraw,
            keep=partial(self._keep, state),
            explain=partial(self._explain, state),
            again=partial(self._again, state),
            leave=partial(self._leave, state),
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
            state.play = play
            self._show(state)


def _state_of(played: Round) -> GameState:
    return GameState(played, Cursor(_first_cell(played.play)))


def _follow(state: GameState, play: Play) -> None:
    """The cursor goes where the student will want it next."""
    before = state.play
    changed = [cell for cell, value in enumerate(play.state) if value != before.state[cell]]
    if isinstance(play.feedback, Slip):
        state.cursor.cell = play.feedback.cells[0]
    elif isinstance(play.feedback, DeadEnd) and (blamed := play.feedback.argument.cells):
        state.cursor.cell = state.cursor.cell if state.cursor.cell in blamed else blamed[0]
    elif len(play.entries) != len(before.entries):
        state.cursor.cell = _first_cell(play)
    elif changed:
        state.cursor.cell = changed[0]


def _first_cell(play: Play) -> int:
    named = play.step.focus if isinstance(play, Predicting) else ()
    return next(filter(play.instance.board.is_open, (*named, *range(len(play.state)))))
