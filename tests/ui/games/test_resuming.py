"""A game that is left, in any way, is found again as it was."""

import pytest

from tests.store.direct import sql
from tests.ui.games.playing import choose_game, enter, open_game, right_state, spoilt
from tutor.ui.student.games.example_page import ExamplePage


def place_of(app):
    play = app.page.state.play
    return app.page.state.round.id, play.instance.start, play.entries, play.confirmed, play.missed, play.hints


def paused(data_dir):
    return sql(data_dir, "SELECT count(*) FROM bookmarks WHERE kind = 'game'")[0][0]


@pytest.fixture
def begun(open_window):
    """With a hint, which is scored, and then an entry, which is not."""
    app = open_game(open_window("Giulia").go("games"), "sudoku", 0).click("Hint")
    play = app.page.state.play
    cell = play.state.index("")
    return enter(app, (*play.state[:cell], right_state(play)[cell], *play.state[cell + 1 :]))


@pytest.mark.parametrize("way", ["all games", "home", "closing"])
def test_it_is_resumed_with_its_entries_its_score_and_its_undoing(begun, open_window, data_dir, way):
    before = place_of(begun)
    if way == "all games":
        app = begun.click("All games")
    else:
        app = (begun.home() if way == "home" else open_window("Giulia")).go("games")
    assert "Left at level 0" in app.text()

    app.use("Resume: Sudoku")
    assert place_of(app) == before and app.page.editor.isAncestorOf(app.focus)
    assert app.press("Ctrl+Z").page.state.play.state.count("") == before[2][0].count("") + 1

    enter(app, right_state(app.page.state.play)).press("Return").click("All games")
    assert sql(data_dir, "SELECT number, solved, hints FROM plays ORDER BY number") == [(1, 0, 1), (2, 1, 1)]
    assert paused(data_dir) == 0 and "Resume" not in app.text() and "Best level: 0" in app.text()


def test_entries_are_kept_a_moment_after_they_are_made(begun, data_dir):
    [(before,)] = sql(data_dir, "SELECT body FROM bookmarks")
    assert begun.page.keeping.isActive()

    begun.page.keeping.timeout.emit()

    assert begun.settle() and sql(data_dir, "SELECT body FROM bookmarks") != [(before,)]


def test_a_later_step_and_a_typed_number_are_resumed_in_another_language(open_window):
    app = open_game(open_window("Giulia").go("games"), "exchanges", 2)
    enter(app, right_state(app.page.state.play)).press("Return")
    enter(app, ("77", "1", "4")).home().speak("Italiano").go("games")

    play = choose_game(app, "exchanges", 2).page.state.play

    assert (play.state, play.confirmed) == (("77", "1", "4"), {0}) and "Passo 2 di 4" in app.text()


def test_each_level_keeps_its_own_and_a_new_game_replaces_it(begun, data_dir):
    first = place_of(begun)
    app = open_game(begun.click("All games"), "sudoku", 1).click("Hint").click("All games")
    assert "Left at levels 0, 1" in app.text()
    assert place_of(choose_game(app, "sudoku", 0)) == first

    play = app.page.state.play
    enter(app, spoilt(play, play.state)).click("New game")

    assert place_of(app)[0] != first[0] and app.page.state.play.hints == 0
    assert "Left at level 1" in app.click("All games").text() and paused(data_dir) == 1


@pytest.mark.parametrize(
    "change", ["'$.seed', 5", "'$.game', 'chess'", "'$.entries[0][0]', 'Z'", "'$.more', 1"]
)
def test_one_that_another_release_left_gives_way_to_a_new_game(begun, data_dir, change):
    app = begun.home()
    sql(data_dir, f"UPDATE bookmarks SET body = json_set(body, {change})")

    assert isinstance(choose_game(app.go("games"), "sudoku", 0).page, ExamplePage)
    assert app.press("Return").page.state.play.hints == 0


def test_a_bookmark_that_is_older_than_the_scores_does_not_repeat_their_numbers(begun, data_dir):
    app = begun.click("Hint").home()
    sql(data_dir, "UPDATE bookmarks SET body = json_set(body, '$.hints', 1)")

    choose_game(app.go("games"), "sudoku", 0).click("Hint")

    assert sql(data_dir, "SELECT number FROM plays ORDER BY number") == [(1,), (2,), (3,)]


def test_every_game_that_was_left_can_be_resumed_from_the_top_of_the_menu(open_window):
    app = open_window("Giulia").go("games")
    for game in ("sudoku", "queens", "cages", "duel"):
        open_game(app, game, 0).click("Hint").click("All games")

    assert len(app.buttons("Resume: ")) == 3 and len(app.click("Show 1 more").buttons("Resume: ")) == 4
    assert app.press("Return").page.state.round.game == "sudoku"
