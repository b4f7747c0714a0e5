import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.store.direct import sql
from tests.ui.games.playing import choose_game, enter, move_to, open_game, right_state, spoilt
from tests.ui.switching import Switch
from tutor.games.board import with_value
from tutor.games.catalogue import GAMES
from tutor.ui.shell.preferences import ComputerPreferences
from tutor.ui.student.games.emblems import EMBLEMS, SIDE
from tutor.ui.student.games.example_page import ExamplePage
from tutor.ui.student.games.picture import BoardPicture
from tutor.ui.widgets.tile import Tile


@pytest.fixture
def menu(open_window):
    return open_window("Giulia").go("games")


def scores(data_dir):
    return sql(data_dir, "SELECT answer, process, solved, hints FROM plays ORDER BY played_at, number")


def right(app):
    return enter(app, right_state(app.page.state.play))


def wrong(app):
    play = app.page.state.play
    return enter(app, spoilt(play, right_state(play)))


@pytest.mark.parametrize("game", GAMES)
def test_every_game_can_be_won_by_keyboard_alone(menu, data_dir, game):
    app = open_game(menu, game, 1)
    assert app.page.editor.isAncestorOf(app.focus)
    for _ in range(4):
        if not app.page.state.play.solved:
            right(app).press("Return")

    assert "Solved!" in app.focus.accessibleName()
    assert scores(data_dir)[-1] == (True, 100, True, 0)
    assert not app.press("Return").page.state.play.solved


def test_the_first_wrong_step_is_shown_with_its_rule_and_the_right_board(menu, data_dir):
    app = open_game(menu, "lights-out", 1)
    second = app.page.state.play.instance.steps[1]
    mistaken = wrong(right(app).click("Next step")).page.state.play.state
    right(app.click("Next step")).press("Return")

    assert app.focus.accessibleName().startswith(f"The first slip is at step 2. {second.rule}")
    theirs, correct = (one for one in app.shown(BoardPicture) if app.page.feedback.isAncestorOf(one))
    assert (theirs._state, correct._state, app.page.state.play.state) == (mistaken, second.state, mistaken)
    assert theirs.mapTo(app.window, theirs.pos()).y() == correct.mapTo(app.window, correct.pos()).y()
    assert "to be looked at again" in app.press("Return").focus.accessibleName()

    right(right(app).press("Return")).press("Return")

    assert scores(data_dir) == [(True, 33, False, 0), (True, 33, False, 0), (True, 66, True, 0)]


def test_a_square_that_was_left_empty_is_named_in_a_whole_phrase(open_window):
    app = open_game(open_window("Giulia", lang="it").go("games"), "matrix", 0)
    state = right_state(app.page.state.play)
    cell = next(at for at, value in enumerate(state) if value)
    enter(app, with_value(state, cell, "")).press("Return")

    assert f"hai previsto «casella vuota», ma il risultato è «{state[cell]}»." in app.focus.accessibleName()


def test_a_wrong_answer_and_a_sound_process_are_scored_apart_and_kept(menu, open_window, data_dir):
    app = open_game(menu, "cipher", 1)
    wrong(right(app).press("Return")).press("Return")
    right(app).press("Return")

    assert "Answer: right after a correction." in app.text() and "Process: 50%" in app.text()
    assert "Ciphers. Process, 50%. Answers right at once, 0 of 1. Games solved, 1 of 1" in (
        open_window("Giulia").go("games").text()
    )


def test_undo_goes_back_through_entries_and_steps_but_not_through_the_score(menu):
    app = open_game(menu, "path", 0)
    empty = app.page.state.play.entries
    wrong(app).press("Return")
    right(app).press("Return")
    assert len(app.page.state.play.entries) == 2

    app.press(*["Ctrl+Z"] * 6)

    assert (app.page.state.play.entries, app.page.state.play.missed) == (empty, {0})


def test_an_enter_too_many_is_not_a_mistake(menu, data_dir):
    app = open_game(menu, "operator", 1).press("Return")

    assert (app.focus.text(), scores(data_dir)) == ("Enter your answer first.", [])


def test_the_mouse_cycles_a_cell_or_fills_it_from_the_buttons(menu):
    app = open_game(menu, "reversi", 0)
    cell, seen = app.page.state.play.step.focus[0], []
    for _ in range(3):
        QTest.mouseClick(app.page.editor.cells[cell], Qt.MouseButton.LeftButton)
        seen.append(app.page.state.play.state[cell])
    assert seen == ["X", "O", ""]

    app = open_game(app.click("All games"), "2048", 0)
    for cell, value in enumerate(app.page.state.play.step.state):
        QTest.mouseClick(app.page.editor.cells[cell], Qt.MouseButton.LeftButton)
        app.click(value or "Erase")

    assert app.click("Check").page.state.play.solved


def test_the_board_in_words_follows_the_entries_and_a_change_of_language_keeps_them(menu):
    app = open_game(menu, "path", 0).click("In words")
    move_to(app, 5)
    app.press("R")
    assert "Row 2: empty; robot; empty; empty." in app.text()

    app.speak("Italiano").settle()

    assert "Riga 2: vuota; robot; vuota; vuota." in app.text() and "Il robot si sposta" in app.text()


def test_a_hint_makes_a_deduction_and_a_dead_end_names_the_clash(menu, data_dir):
    app = open_game(menu, "sudoku", 0)
    instance = app.page.state.play.instance
    deduction = instance.solver.hint(instance.start)
    QTest.keyClick(app.window.windowHandle(), "?")
    assert deduction.argument.conclusion in app.settle().focus.accessibleName()
    assert app.page.state.play.state == deduction.state

    clash = instance.solver.judge(wrong(app).page.state.play.state).clash
    app.press("Return")
    assert all(line in app.text() for line in (clash.conclusion, *clash.reasons))

    right(app).press("Return")
    answer, process, solved, hints = scores(data_dir)[-1]
    assert (answer, solved, hints) == (False, True, 1) and 0 < process < 100


def test_a_check_that_cannot_be_stored_shows_no_feedback_until_it_is(menu, data_dir):
    app = right(open_game(menu, "cipher", 0))
    sql(data_dir, "ALTER TABLE plays RENAME TO away")

    assert app.press("Return").window.problem and not app.page.feedback

    sql(data_dir, "ALTER TABLE away RENAME TO plays")
    assert "Solved!" in app.press("Return").text() and scores(data_dir) == [(True, 100, True, 0)]


def test_the_teacher_sees_the_games_of_the_class_and_of_the_student(menu):
    app = right(open_game(menu, "cipher", 0)).press("Return").sign_out()
    app.click("Teacher").type("secret!", "secret!").click("I have")
    card = "Ciphers. Process, 100%. Answers right at once, 1 of 1"

    assert card in app.text() and "No activity" not in app.text()
    assert card in app.click_row("Giulia").text()


def test_with_large_text_going_to_the_board_brings_all_of_it_into_view(menu):
    app = open_game(menu.press(*["Ctrl+Plus"] * 4), "sudoku", 0).settle()

    assert app.page.look.scale == 200
    assert app.page.editor.visibleRegion().boundingRect().height() == app.page.editor.height()


def test_the_menu_has_every_game_under_its_skill_with_a_picture_of_its_own(menu):
    tiles = {tile.objectName(): tile for tile in menu.shown(Tile)}

    assert set(tiles) == set(GAMES) == set(EMBLEMS) and len(set(EMBLEMS.values())) == len(GAMES)
    assert all(len(one.replace("/", " ").split()) == SIDE**2 for one in EMBLEMS.values())
    for game in GAMES.values():
        together = {one.objectName() for one in tiles[game.id].parent().findChildren(Tile)}
        assert together == {one.id for one in GAMES.values() if one.skill == game.skill}


def test_a_level_begins_with_its_example_until_it_is_solved_and_the_example_can_be_seen_again(menu):
    app = choose_game(menu, "matrix", 0)
    example = app.page.example
    assert (
        example.instance.rules[0] in app.focus.accessibleName() and example.argument.conclusion in app.text()
    )
    assert [one._state for one in app.shown(BoardPicture)] == [example.instance.start, example.after]

    state = right(app.press("Return")).page.state.play.state
    assert "Esempio: una mossa" in app.click("Example").speak("Italiano").settle().text()
    assert app.speak("English").settle().click("Play").page.state.play.state == state

    assert "Best level: 0" in app.press("Return").click("All games").text()
    assert choose_game(app, "matrix", 0).page.editor.isAncestorOf(app.focus)
    assert isinstance(choose_game(app.click("All games"), "matrix", 1).page, ExamplePage)


def test_the_first_cell_tells_a_screen_reader_the_clues_that_the_focus_has_passed(menu):
    app = open_game(menu, "arrangements", 0)

    assert app.focus.accessibleName() == "Place 1: empty"
    assert all(clue in app.focus.accessibleDescription() for clue in app.page.state.play.instance.clues)


def test_a_dead_end_in_queens_is_drawn_on_the_board_until_the_board_changes(menu):
    app = open_game(menu, "queens", 1)
    instance = app.page.state.play.instance
    tries = (with_value(instance.start, at, "Q") for at, given in enumerate(instance.start) if not given)
    state, clash = next((one, its) for one in tries if (its := instance.solver.judge(one).clash))
    cell = next(at for at in clash.grounds if not state[at])

    def is_pencilled():
        image = app.page.editor.cells[cell].grab().toImage()
        return image.pixelColor(image.rect().center()).name() != app.page.look.theme.colours.accent_tint

    enter(app, state).press("Return")
    assert "That leaves no room for the queen" in app.focus.accessibleName() and is_pencilled()

    app.press("Return")
    move_to(app, clash.cells[0])
    assert app.press("Delete") and not is_pencilled()


def test_a_game_is_chosen_and_won_with_one_switch(open_window, data_dir):
    data_dir.mkdir(exist_ok=True)
    ComputerPreferences(data_dir).remember({"scan_tenths": "50"})
    app = open_window("Giulia").go("games")
    switch = Switch(app).choose("Hidden figures").choose("Play")
    for cell, value in enumerate(app.page.state.play.step.state):
        if value:
            switch.choose(app.page.editor.cells[cell])

    assert switch.choose("Check").app.page.state.play.solved


def test_numbers_are_typed_one_after_another_and_the_keys_of_a_game_work_among_them(menu):
    app = open_game(menu, "exchanges", 1)
    start = app.page.state.play.state
    assert app.press("7", "Tab", "8", "Tab", "9", "Tab").page.state.play.state == ("7", "8", "9")

    assert app.press("Shift+Tab", "Question").page.state.play.hints == 1
    assert app.press("Return", "Ctrl+Z").page.state.play.state == ("7", "8", start[2])


@pytest.mark.parametrize("game", ["sudoku", "exchanges"])
def test_after_a_failed_check_enter_goes_to_what_is_wrong(menu, game):
    app = open_game(menu, game, 1)
    play = app.page.state.play
    solved = right_state(play)
    if game == "sudoku":
        state = spoilt(play, play.state)
        cell = next(at for at, value in enumerate(state) if value != play.state[at])
        move_to(enter(app, state), 35)
    else:
        enter(app, with_value(solved, cell := 1, "77"))

    assert app.press("Return", "Return").focus.objectName() == f"cell-{cell}"
