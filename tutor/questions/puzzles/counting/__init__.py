"""Worst cases, pairs, tournaments, arrangements and choices."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.counting.anagrams import anagrams
from tutor.questions.puzzles.counting.arrangements import arrangements
from tutor.questions.puzzles.counting.codes import codes
from tutor.questions.puzzles.counting.draws import draws
from tutor.questions.puzzles.counting.handshakes import handshakes
from tutor.questions.puzzles.counting.menus import menus
from tutor.questions.puzzles.counting.pigeonholes import pigeonholes
from tutor.questions.puzzles.counting.repeats import repeats
from tutor.questions.puzzles.counting.teams import teams
from tutor.questions.puzzles.counting.tournaments import tournaments

FAMILY = PuzzleFamily(
    Form("counting", "draws", draws),
    Form("counting", "pigeonholes", pigeonholes),
    Form("counting", "handshakes", handshakes),
    Form("counting", "tournaments", tournaments),
    Form("counting", "menus", menus),
    Form("counting", "arrangements", arrangements),
    Form("counting", "codes", codes),
    Form("counting", "teams", teams, (2, 3)),
    Form("counting", "anagrams", anagrams, (2, 3)),
    Form("counting", "repeats", repeats),
)
