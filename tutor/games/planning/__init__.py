"""Games in which the player finds the moves."""

from tutor.games.game import Game

GAMES: tuple[Game, ...] = ()
