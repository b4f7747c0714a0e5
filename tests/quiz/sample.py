from functools import cache

from tutor.model.selection import Selection
from tutor.quiz.library import load_library
from tutor.quiz.stream import question_stream


def questions(lang="it", **selection):
    return list(question_stream(load_library(), Selection(**selection), lang))


@cache
def six_hundred(lang="it"):
    return questions(lang, count=600, seed=2024)
