"""Chooses the wrong options, so that nothing but working it out singles out the key."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, product
from typing import TypeVar

from tutor.questions.source import QuestionSpec, Redraw

T = TypeVar("T")


def ascending(
    spec: QuestionSpec, key: int, slips: Mapping[int, str], spare: Iterable[int]
) -> list[tuple[int, str | None]]:
    """Each value with the mistake that leads to it. `slips` are taken before `spare`, each in its own order.

    The key's position is also its rank, so it is the middle value no more often than any other.
    """
    others = [value for value in dict.fromkeys(chain(slips, spare)) if value != key]
    wanted = len(spec.letters)
    below = [value for value in others if value < key][: spec.key_at]
    above = [value for value in others if value > key][: wanted - spec.key_at - 1]
    if len(below) + len(above) < wanted - 1:
        raise Redraw
    return [(value, None if value == key else slips.get(value)) for value in sorted([*below, key, *above])]


def combinations_around(spec: QuestionSpec, pools: Iterable[Sequence[T]]) -> list[tuple[T, ...]]:
    """Options made of parts, each pool holding the right part first.

    The wrong ones are drawn evenly from all the other combinations. The key is then like any of them, and
    a vote on each part finds it no more often than a guess.
    """
    key, *others = product(*pools)
    if len(others) < len(spec.letters) - 1:
        raise Redraw
    chosen = spec.rng.sample(others, len(spec.letters) - 1)
    chosen.insert(spec.key_at, key)
    return chosen
