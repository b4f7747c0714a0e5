"""Word problems for mental arithmetic, in which any option can be put back into the story."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.arithmetic.ages import ages
from tutor.questions.puzzles.arithmetic.backwards import backwards
from tutor.questions.puzzles.arithmetic.balances import balances
from tutor.questions.puzzles.arithmetic.clocks import clocks
from tutor.questions.puzzles.arithmetic.elapsed import elapsed
from tutor.questions.puzzles.arithmetic.later_age import later_age
from tutor.questions.puzzles.arithmetic.mixtures import mixtures
from tutor.questions.puzzles.arithmetic.offsets.chain import offset_relation, offset_value
from tutor.questions.puzzles.arithmetic.offsets.equal import offset_equal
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
    Form("arithmetic", "offset-value", offset_value),
    Form("arithmetic", "offset-relation", offset_relation),
    Form("arithmetic", "offset-equal", offset_equal),
    Form("arithmetic", "elapsed", elapsed),
    Form("arithmetic", "later-age", later_age),
)
