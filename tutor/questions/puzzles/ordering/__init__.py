"""People or things to put in order: in a ranking, along a row, through a week, on a plan or round a table."""

from functools import partial

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.ordering import forms
from tutor.questions.puzzles.ordering.lines.sequence import sequence
from tutor.questions.puzzles.ordering.lines.tally import tally
from tutor.questions.puzzles.ordering.placing.plan import plan
from tutor.questions.puzzles.ordering.placing.roles import roles
from tutor.questions.puzzles.ordering.two_orders.form import two_orders

FAMILY = PuzzleFamily(
    Form("ordering", "comparisons", partial(forms.statements, "scale"), (1, 2)),
    Form("ordering", "ranking", partial(forms.statements, "sequence")),
    Form("ordering", "row", partial(forms.statements, "row")),
    Form("ordering", "round-table", partial(forms.statements, "table"), (2, 3)),
    Form("ordering", "whole-order", forms.whole_order, (1, 2)),
    Form("ordering", "timetable", partial(forms.one_answer, "week")),
    Form("ordering", "supposition", forms.supposition, (2, 3)),
    Form("ordering", "sequence", sequence),
    Form("ordering", "true-statements", tally),
    Form("ordering", "plan", plan),
    Form("ordering", "table-roles", roles),
    Form("ordering", "two-orders", two_orders),
)
