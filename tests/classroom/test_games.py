"""The results of rule games travel, merge and are erased as other work is."""

from dataclasses import replace
from random import Random

from tests.store.direct import sql
from tutor.app.services import Services
from tutor.app.student.games import Games
from tutor.base.clock import system_clock


def play(computer, student):
    """Takes a hint on the first of two steps, and solves the game."""
    services = Services(computer.folder, system_clock, Random(1))
    played = Games(services.store, services.clock, services.random).hint(
        Games(services.store, services.clock, services.random).start(
            services.profiles.sign_in(student), "operator", 1, "it"
        )
    )
    for step in played.play.instance.steps:
        played = Games(services.store, services.clock, services.random).check(
            replace(played, play=played.play.entering(0, step.state[0]))
        )
    services.close()


def games_in(computer):
    fields = ("student", "games", "games_answer_first_try", "games_process_percent", "inactive")
    return [tuple(one[field] for field in fields) for one in computer.lines("report")]


def test_games_reach_the_teacher_through_the_class(computer, place):
    teacher, pc = computer("teacher", place), computer("pc", place)
    play(pc, "Noemi")
    pc.report()

    assert games_in(teacher) == [("Noemi", 1, 1, 50, False)]


def test_games_are_handed_in_once_merged_and_erased(computer):
    teacher, home = computer("teacher"), computer("home")
    teacher.roster("Noemi Cantù;5A")
    play(home, "Noemi Cantù")
    path = home.hand_in("Noemi Cantù")
    for _ in range(2):
        teacher("handin", "import", path)
    assert games_in(teacher) == [("Noemi Cantù", 1, 1, 50, False)]

    teacher("roster", "erase", "--student", "Noemi Cantù", "--yes")

    assert sql(teacher.folder, "SELECT count(*) FROM plays") == [(0,)]
