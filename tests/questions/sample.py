from functools import cache

from benchmarks.questions import of_the_formula_topics
from tutor.model.selection import Selection
from tutor.questions.library import load_library
from tutor.questions.stream import question_stream


def questions(lang="it", **selection):
    return list(question_stream(load_library(), Selection(**selection), lang))


@cache
def six_hundred(lang="it"):
    """Of the topics that are stated in formulas."""
    return list(of_the_formula_topics(Selection(count=600, seed=2024), lang))
