"""Rules that the question gives: applying them, following them step by step, and playing by them."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.rules.compass import compass
from tutor.questions.puzzles.rules.denials import denials
from tutor.questions.puzzles.rules.exceptions import exceptions
from tutor.questions.puzzles.rules.inference import inference
from tutor.questions.puzzles.rules.instructions import instructions
from tutor.questions.puzzles.rules.operation import operation
from tutor.questions.puzzles.rules.piles import piles
from tutor.questions.puzzles.rules.points import points
from tutor.questions.puzzles.rules.positions import positions
from tutor.questions.puzzles.rules.sometimes import sometimes
from tutor.questions.puzzles.rules.steps import steps
from tutor.questions.puzzles.rules.symbols import symbols
from tutor.questions.puzzles.rules.take_away import take_away
from tutor.questions.puzzles.rules.tariffs import tariffs

FAMILY = PuzzleFamily(
    Form("rules", "points", points),
    Form("rules", "instructions", instructions),
    Form("rules", "tariffs", tariffs),
    Form("rules", "operation", operation),
    Form("rules", "symbols", symbols),
    Form("rules", "piles", piles),
    Form("rules", "steps", steps),
    Form("rules", "compass", compass),
    Form("rules", "take-away", take_away),
    Form("rules", "positions", positions),
    Form("rules", "exceptions", exceptions),
    Form("rules", "denials", denials),
    Form("rules", "sometimes", sometimes),
    Form("rules", "inference", inference),
)
