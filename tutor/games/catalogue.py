"""Every game."""

from tutor.games import execution, planning

GAMES = {game.id: game for game in (*execution.GAMES, *planning.GAMES)}
