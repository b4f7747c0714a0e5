"""Tells when two phrases that the reader keeps apart may be one, or each other's opposite."""

import re
from functools import cache

from rapidfuzz.distance import OSA

from tutor.wording.reader.language import Language

_LEAST_FOR_A_TYPO = 5
_LEAST_ROOT = 4


def _roots(key: str, language: Language) -> frozenset[str]:
    """Whatever their part of speech, so that "fuma" meets "è un fumatore"."""
    found = (word.strip("@>") for word in key.split() if word not in language.prepositions)
    return frozenset(_root(word.rstrip(":"), language) for word in found if word)


def _root(word: str, language: Language) -> str:
    return (
        word[:-3]
        if word.endswith(("are", "ere", "ire")) and language.noun_comes_first
        else language.stem(word)
    )


@cache
def _opposites(language: Language) -> frozenset[frozenset[str]]:
    return frozenset(frozenset(_root(word, language) for word in pair) for pair in language.opposites)


def _akin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    if short == long or (len(short) >= _LEAST_ROOT - 1 and long.startswith(short)):
        return True
    return len(short) >= _LEAST_FOR_A_TYPO and (short[:5] == long[:5] or OSA.distance(short, long) == 1)


def may_be_linked(one: str, other: str, language: Language) -> bool:
    """Of two keys: one has all the other's words, or they have a pair of opposites."""
    first, second = sorted((_roots(one, language), _roots(other, language)), key=len)
    short, long = sorted((re.sub(r"\W", "", one), re.sub(r"\W", "", other)), key=len)
    if len(short) > _LEAST_FOR_A_TYPO and short in long:  # "well paid" and "well-paid"
        return True
    if first and all(any(_akin(word, found) for found in second) for word in first):
        return True
    return any(
        {a, b} in _opposites(language)
        or any(
            len(min(a, b, key=len)) >= _LEAST_ROOT and prefix + min(a, b, key=len) in (a, b)
            for prefix in language.opposing_prefixes
        )
        for a in first | ({"on", "off"} & set(one.split() + other.split()))
        for b in second
    )
