"""Word problems for mental arithmetic, in which any option can be put back into the story."""

from tutor.puzzles.form import Form
from tutor.puzzles.values.arithmetic.ages import ages
from tutor.puzzles.values.arithmetic.backwards import backwards
from tutor.puzzles.values.arithmetic.balances import balances
from tutor.puzzles.values.arithmetic.clocks import clocks
from tutor.puzzles.values.arithmetic.mixtures import mixtures
from tutor.puzzles.values.arithmetic.proportions import proportions
from tutor.puzzles.values.arithmetic.weekdays import weekdays
from tutor.puzzles.values.arithmetic.work import work

FORMS = (
    Form("arithmetic", "ages", ages),
    Form("arithmetic", "proportions", proportions),
    Form("arithmetic", "work", work),
    Form("arithmetic", "balances", balances),
    Form("arithmetic", "calendars", weekdays),
    Form("arithmetic", "clocks", clocks),
    Form("arithmetic", "backwards", backwards),
    Form("arithmetic", "mixtures", mixtures, (2, 3)),
)
