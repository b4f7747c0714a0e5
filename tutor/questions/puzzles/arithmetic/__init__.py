"""Word problems for mental arithmetic, in which any option can be put back into the story."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.arithmetic.ages import ages
from tutor.questions.puzzles.arithmetic.backwards import backwards
from tutor.questions.puzzles.arithmetic.balances import balances
from tutor.questions.puzzles.arithmetic.clocks import clocks
from tutor.questions.puzzles.arithmetic.mixtures import mixtures
from tutor.questions.puzzles.arithmetic.proportions import proportions
from tutor.questions.puzzles.arithmetic.weekdays import weekdays
from tutor.questions.puzzles.arithmetic.work import work

FAMILY = PuzzleFamily(
    Form("arithmetic", "ages", ages),
    Form("arithmetic", "proportions", proportions),
    Form("arithmetic", "work", work),
    Form("arithmetic", "balances", balances),
    Form("arithmetic", "calendars", weekdays),
    Form("arithmetic", "clocks", clocks),
    Form("arithmetic", "backwards", backwards),
    Form("arithmetic", "mixtures", mixtures, (2, 3)),
)
