"""The forms of puzzle about sets."""

from functools import partial

from tutor.puzzles.clues.sets import riddles
from tutor.puzzles.clues.sets.bounds import certain_bound, possible_value
from tutor.puzzles.clues.sets.exact import exact_puzzle
from tutor.puzzles.form import Form

FORMS = (
    Form("sets", "two-groups", partial(exact_puzzle, riddles.two_groups), (1, 2)),
    Form("sets", "percentages", partial(exact_puzzle, riddles.percentages), (1, 2)),
    Form("sets", "possible-value", possible_value, (1, 2)),
    Form("sets", "at-least-at-most", certain_bound, (2, 3)),
    Form("sets", "three-groups", partial(exact_puzzle, riddles.three_groups), (2, 3)),
    Form("sets", "part-of-a-part", partial(exact_puzzle, riddles.part_of_a_part), (2, 3)),
    Form("sets", "memberships", partial(exact_puzzle, riddles.memberships), (3,)),
    Form("sets", "unknown-total", partial(exact_puzzle, riddles.unknown_total), (3,)),
)
