"""Plays a game in the window, by keyboard."""

from PySide6.QtTest import QTest

from tutor.games.play import Predicting, begin
from tutor.ui.student.games.cells import CellsBoard
from tutor.ui.student.games.example_page import ExamplePage

_ON_A_KEYBOARD = str.maketrans("×÷−", "*/-")


def choose_game(app, game, level):
    say = app.page.look.say
    return app.click(f"{say('practice.level', level=level)}, ").click(say(f"games.name.{game}"))


def open_game(app, game, level):
    """Past its example, if it begins with one."""
    return app.press("Return") if isinstance(choose_game(app, game, level).page, ExamplePage) else app


def move_to(app, cell):
    editor = app.page.editor
    columns = editor.board.columns or len(editor.cells)
    (row, column), (at_row, at_column) = divmod(cell, columns), divmod(editor.selection.cell, columns)
    for key, times in (
        ("Down", row - at_row),
        ("Up", at_row - row),
        ("Right", column - at_column),
        ("Left", at_column - column),
    ):
        app.hurry(*[key] * times)


def enter(app, state):
    """From wherever the focus is on the page."""
    if not app.page.editor.isAncestorOf(app.focus):
        app.press("Return")
    for cell, value in enumerate(state):
        if not isinstance(app.page.editor, CellsBoard):
            while app.focus.objectName() != f"cell-{cell}":
                app.hurry("Tab" if cell else "Shift+Tab")
            app.focus.selectAll()
            QTest.keyClicks(app.focus, value)
        elif value != app.page.state.play.state[cell]:
            move_to(app, cell)
            app.hurry("Delete")
            for sign in value.translate(_ON_A_KEYBOARD):
                QTest.keyClick(app.window.windowHandle(), sign)
    return app.settle()


def right_state(play):
    if isinstance(play, Predicting):
        return play.step.state
    play = begin(play.instance)
    while not play.solved:
        play = play.hinted()
    return play.state


def spoilt(play, state):
    """With one cell changed, in the first way that is a mistake."""
    board = play.instance.board
    for cell in filter(board.is_open, range(len(state))):
        for value in board.cells[cell].choices or ("77",):
            wrong = (*state[:cell], value, *state[cell + 1 :])
            if wrong != state and (isinstance(play, Predicting) or play.instance.solver.judge(wrong).clash):
                return wrong
    raise AssertionError("nothing is a mistake")


def games_tour(app, say):
    """Each kind of board at its largest, with each kind of feedback."""
    yield app.go("games")
    yield choose_game(app, "pooling", 2)
    app.click(say("games.all"))
    for game in ("reversi", "splitting", "synthesis", "queens", "number-selection", "self-reference"):
        play = open_game(app, game, 3).page.state.play
        yield enter(app, spoilt(play, right_state(play))).press("Return")
        app.click(say("games.all"))
    yield app
    yield open_game(app, "path", 0).click(say("ui.feedback.in_words")).click(say("window.hint.ask"))
    while not app.page.state.play.solved:
        enter(app, right_state(app.page.state.play)).press("Return")
    yield app
    app.home()
