import pytest

from tutor.model.exam import Scoring
from tutor.model.marking import Marking


@pytest.mark.parametrize(
    ("marking", "right", "wrong", "questions", "mark"),
    [
        (Marking(), 9, 1, 10, 9),
        (Marking(), 5, 3, 10, 4.5),
        (Marking(), 0, 10, 10, 1),
        (Marking(minimum=4), 3, 0, 10, 4),
        (Marking(rounding=1.0), 13, 0, 20, 7),
        (Marking(rounding=0.25), 2, 0, 3, 6.75),
        (Marking(rounding=0.1), 2, 0, 3, 6.7),
        (Marking(Scoring(0.1, 0), rounding=0.1), 13, 0, 40, 3.3),
        (Marking(Scoring(1.5, 0.4)), 7, 3, 10, 6),
    ],
)
def test_a_mark_is_in_proportion_and_a_half_goes_up(marking, right, wrong, questions, mark):
    assert marking.mark(marking.points(right, wrong), questions) == mark
