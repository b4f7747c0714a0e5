"""Small pieces of a working: a sum, an ordinal, and a picture of titled groups."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tutor.model.feedback import Pictures
from tutor.model.value_pictures import CaseGroup, CaseList
from tutor.questions.kit.options import drawn
from tutor.questions.kit.words import Words
from tutor.wording.text import capitalised


def in_groups(words: Words, groups: Iterable[tuple[str, Iterable[str]]]) -> Pictures:
    return drawn(words, CaseList(tuple(CaseGroup(title, tuple(cases)) for title, cases in groups)))


def pictured(words: Words) -> Pictures:
    """From the message "picture", which has a title and a working between bars: "Prima: 3 × 3 = 9|…"."""
    parts = (one.split(": ") for one in words.several("picture"))
    return in_groups(words, ((capitalised(title), [text]) for title, text in parts))


def nth(words: Words, place: int) -> str:
    """From 0, by the topic's message "ordinals". It is feminine in Italian."""
    return words.of_topic("ordinals").split("|")[place]


def added(words: Words, terms: Sequence[int | Fraction]) -> str:
    """A sum with its result, or a lone term as it is."""
    first, *rest = terms or [0]
    tail = "".join(f" {'−' if one < 0 else '+'} {words.number(max(one, -one))}" for one in rest)
    return f"{words.number(first)}{tail} = {words.number(sum(terms))}" if rest else words.number(first)
