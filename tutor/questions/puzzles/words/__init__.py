"""Verbal reasoning. No solver knows words, so every key and distractor is checked against our own tables."""

from tutor.questions.kit.form import Form, PuzzleFamily
from tutor.questions.puzzles.words.analogies import analogies
from tutor.questions.puzzles.words.classes import odd_one_out, shared_property
from tutor.questions.puzzles.words.pairs import pairs
from tutor.questions.puzzles.words.senses import two_meanings
from tutor.questions.puzzles.words.synonyms import synonyms
from tutor.questions.puzzles.words.two_unknowns import two_unknowns

FAMILY = PuzzleFamily(
    Form("words", "analogies", analogies),
    Form("words", "two-unknowns", two_unknowns),
    Form("words", "pairs", pairs),
    Form("words", "shared-property", shared_property),
    Form("words", "odd-one-out", odd_one_out),
    Form("words", "two-meanings", two_meanings),
    Form("words", "synonyms", synonyms),
)
