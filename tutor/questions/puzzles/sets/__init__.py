"""How many are in two or three overlapping groups."""

from functools import partial

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.sets import riddles
from tutor.questions.puzzles.sets.bounds import certain_bound
from tutor.questions.puzzles.sets.exact import exact_puzzle
from tutor.questions.puzzles.sets.least import least_in_all
from tutor.questions.puzzles.sets.notation import notation
from tutor.questions.puzzles.sets.possible import possible_value
from tutor.questions.puzzles.sets.shares import certain_share
from tutor.questions.puzzles.sets.sweeping import certainly_false

FAMILY = PuzzleFamily(
    Form("sets", "two-groups", partial(exact_puzzle, riddles.two_groups), (1, 2)),
    Form("sets", "percentages", partial(exact_puzzle, riddles.percentages), (1, 2)),
    Form("sets", "possible-value", possible_value, (1, 2)),
    Form("sets", "at-least-at-most", certain_bound, (2, 3)),
    Form("sets", "three-groups", partial(exact_puzzle, riddles.three_groups), (2, 3)),
    Form("sets", "part-of-a-part", partial(exact_puzzle, riddles.part_of_a_part), (2, 3)),
    Form("sets", "memberships", partial(exact_puzzle, riddles.memberships), (3,)),
    Form("sets", "unknown-total", partial(exact_puzzle, riddles.unknown_total), (3,)),
    Form("sets", "at-least-two", partial(exact_puzzle, riddles.at_least_two)),
    Form("sets", "notation", notation),
    Form("sets", "certain-share", certain_share),
    Form("sets", "least-in-all", least_in_all),
    Form("sets", "certainly-false", certainly_false),
)
