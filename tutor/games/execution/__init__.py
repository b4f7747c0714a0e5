"""Games in which the moves are given, and the player says what they do."""

from tutor.games.execution import cipher, lights, new_operator, path, reversi, rewriting, synthesis, tiles
from tutor.games.game import Game

GAMES = (
    Game("reversi", "execution", reversi.generate),
    Game("2048", "execution", tiles.generate),
    Game("lights-out", "execution", lights.generate),
    Game("path", "execution", path.generate),
    Game("rewriting", "execution", rewriting.generate),
    Game("synthesis", "execution", synthesis.generate),
    Game("operator", "execution", new_operator.generate),
    Game("cipher", "execution", cipher.generate),
)
