"""Worst cases, pairs, tournaments, arrangements and choices."""

from tutor.puzzles.form import Form
from tutor.puzzles.values.counting.anagrams import anagrams
from tutor.puzzles.values.counting.arrangements import arrangements
from tutor.puzzles.values.counting.codes import codes
from tutor.puzzles.values.counting.draws import draws
from tutor.puzzles.values.counting.handshakes import handshakes
from tutor.puzzles.values.counting.menus import menus
from tutor.puzzles.values.counting.pigeonholes import pigeonholes
from tutor.puzzles.values.counting.teams import teams
from tutor.puzzles.values.counting.tournaments import tournaments

FORMS = (
    Form("counting", "draws", draws),
    Form("counting", "pigeonholes", pigeonholes),
    Form("counting", "handshakes", handshakes),
    Form("counting", "tournaments", tournaments),
    Form("counting", "menus", menus),
    Form("counting", "arrangements", arrangements),
    Form("counting", "codes", codes),
    Form("counting", "teams", teams, (2, 3)),
    Form("counting", "anagrams", anagrams, (2, 3)),
)
