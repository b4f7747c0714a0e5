"""People to put in order: in a ranking, along a row, through a week or round a table."""

from functools import partial

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.ordering import forms

FAMILY = PuzzleFamily(
    Form("ordering", "comparisons", partial(forms.statements, "scale"), (1, 2)),
    Form("ordering", "ranking", partial(forms.statements, "sequence")),
    Form("ordering", "row", partial(forms.statements, "row")),
    Form("ordering", "round-table", partial(forms.statements, "table"), (2, 3)),
    Form("ordering", "whole-order", forms.whole_order, (1, 2)),
    Form("ordering", "timetable", forms.timetable),
    Form("ordering", "supposition", forms.supposition, (2, 3)),
)
