"""Tells when two symbols are probably one, spelt twice."""

from rapidfuzz.distance import OSA

from tutor.assistant.notation import words_in

_FILLERS = frozenset(("is", "are", "be", "a", "an", "the", "è", "sono", "un", "uno", "una", "il", "la", "lo"))
# The solver cannot know that NotTall has anything to do with Tall.
_NEGATIONS = frozenset(("not", "non", "no"))
_ENDINGS = ("s", "es", "d", "ed", "ing")
# Singular and plural, and never -o and -a: a nonno is no nonna.
_ITALIAN_NUMBER = ({"o", "i"}, {"a", "e"}, {"e", "i"})
_LEAST_STEM, _LEAST_FOR_A_TYPO = 3, 7


def alike_predicates(one: str, other: str) -> bool:
    first, second = (_telling_words(name, _FILLERS | _NEGATIONS) for name in (one, other))
    return "".join(first) == "".join(second) or (
        len(first) == len(second) and all(map(_alike_words, first, second))
    )


def alike_objects(one: str, other: str) -> bool:
    """Stricter, since Mario and Maria, or Daniel and Daniels, are different people."""
    return "".join(_telling_words(one, _FILLERS)) == "".join(_telling_words(other, _FILLERS))


def _telling_words(name: str, ignored: frozenset[str]) -> list[str]:
    *leading, last = words_in(name) or [name]  # the last always counts: ClassA is not Class
    return [*(word for word in leading if word not in ignored), last]


def _alike_words(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if short == long:
        return True
    if len(short) < _LEAST_STEM or not short.isalpha():
        return False
    if any(
        long in (short + ending, short[:-1] + "ies", short.removesuffix("e") + ending) for ending in _ENDINGS
    ):
        return True
    if len(short) > _LEAST_STEM and short[:-1] == long[:-1]:
        return {short[-1], long[-1]} in _ITALIAN_NUMBER
    # A difference at either end is often a meaning: typical and atypical, employer and employee.
    inside = short[:2] == long[:2] and short[-1] == long[-1]
    return inside and len(short) >= _LEAST_FOR_A_TYPO and OSA.distance(short, long) == 1
