"""The results of rule games travel, merge and are erased as other work is."""

from dataclasses import replace

from tests.classroom.school import ANNA, services_at, signed_in
from tests.store.direct import sql
from tutor.app.student.games import Games


def play(services, student):
    """Takes a hint on the first of two steps, and solves the game."""
    played = Games(services.store, services.clock, services.random).hint(
        Games(services.store, services.clock, services.random).start(student, "operator", 1, "it")
    )
    for step in played.play.instance.steps:
        played = Games(services.store, services.clock, services.random).check(
            replace(played, play=played.play.entering(0, step.state[0]))
        )


def games_in(computer):
    fields = ("student", "games", "games_answer_first_try", "games_process_percent", "inactive")
    return [tuple(one[field] for field in fields) for one in computer.lines("report")]


def test_games_reach_the_teacher_through_the_class(lab):
    with services_at(lab.pc()) as services:
        play(*signed_in(services, lab.codes[ANNA]))

    assert games_in(lab.teacher)[0] == (ANNA, 1, 1, 50, False)


def test_games_are_handed_in_once_merged_and_erased(computer):
    teacher, home = computer("teacher"), computer("home")
    teacher.roster("Noemi Cantù;5A")
    with services_at(home) as services:
        play(services, services.profiles.sign_in("Noemi Cantù"))
    path = home.hand_in("Noemi Cantù")
    for _ in range(2):
        teacher("handin", "import", path)
    assert games_in(teacher) == [("Noemi Cantù", 1, 1, 50, False)]

    teacher("roster", "erase", "--student", "Noemi Cantù", "--yes")

    assert sql(teacher.folder, "SELECT count(*) FROM plays") == [(0,)]


def test_a_game_left_on_one_computer_is_resumed_on_another(lab):
    with services_at(lab.pc()) as services:
        services, student = signed_in(services, lab.codes[ANNA])
        games = Games(services.store, services.clock, services.random)
        left = games.hint(games.start(student, "duel", 2, "it"))

    with services_at(lab.pc()) as services:
        services, student = signed_in(services, lab.codes[ANNA])
        found = Games(services.store, services.clock, services.random).resume(student, "duel", 2, "it")

    assert (found.id, found.play.state, found.play.missed) == (left.id, left.play.state, left.play.missed)
