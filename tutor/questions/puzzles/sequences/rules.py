"""The library of rules. A sequence is used only if every rule that fits it goes on in the same way.

A rule fits when it explains all the terms, with at least one left over to confirm it.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import prod

from tutor.questions.source import Redraw

Terms = Sequence[Fraction]
Next = Iterator[Fraction]

_PRIMES = [n for n in range(2, 400) if all(n % divisor for divisor in range(2, n))]


def continuations(terms: Sequence[int]) -> set[Fraction]:
    exact = [Fraction(term) for term in terms]
    rules = (
        _by_differences,
        _by_ratios,
        _affine,
        _by_turns,
        _interleaved,
        _from_earlier,
        _by_digits,
        _primes,
    )
    return {term for rule in rules for term in rule(exact)}


def require_one_way_on(terms: Sequence[int], key: int) -> None:
    if continuations(terms) - {key}:
        raise Redraw


def _constant(values: Terms) -> Next:
    if len(values) > 1 and len(set(values)) == 1:
        yield values[0]


def _differences(terms: Terms) -> list[Fraction]:
    return [after - before for before, after in pairwise(terms)]


def _by_differences(terms: Terms, depth: int = 3) -> Next:
    """The first, second or third differences are constant."""
    steps = _differences(terms)
    yield from (terms[-1] + step for step in _constant(steps))
    if depth > 1 and steps:
        yield from (terms[-1] + step for step in _by_differences(steps, depth - 1))


def _by_ratios(terms: Terms) -> Next:
    """The ratio is constant, or changes evenly."""
    if all(terms):
        ratios = [after / before for before, after in pairwise(terms)]
        yield from (terms[-1] * ratio for ratio in (*_constant(ratios), *_by_differences(ratios, 1)))


def _affine(terms: Terms) -> Next:
    """Times one number, plus another: the differences then have a ratio."""
    yield from (terms[-1] + step for step in _by_ratios(_differences(terms)))


def _by_turns(terms: Terms) -> Next:
    """Two to four operations, each an addition or a multiplication, have each come round twice."""
    moves = list(pairwise(terms))
    for period in range(2, min(4, len(moves) // 2) + 1):
        turns = [moves[start::period] for start in range(period)]
        adding = [{after - before for before, after in turn} for turn in turns]
        scaling = [{after / before if before else None for before, after in turn} for turn in turns]
        if all(len(plus) == 1 or len(times) == 1 for plus, times in zip(adding, scaling, strict=True)):
            due = len(moves) % period
            if len(adding[due]) == 1:
                yield terms[-1] + adding[due].pop()
            elif (ratio := scaling[due].pop()) is not None:
                yield terms[-1] * ratio


def _interleaved(terms: Terms) -> Next:
    """Two simple sequences take turns."""

    def simple(strand: Terms) -> list[Fraction]:
        return [*_by_differences(strand, 2), *_by_ratios(strand)]

    due = len(terms) % 2
    if simple(terms[1 - due :: 2]):
        yield from simple(terms[due::2])


def _from_earlier(terms: Terms) -> Next:
    """The sum or product of the last two or three terms, plus a constant."""
    for width in (2, 3):
        for combine in (sum, prod):
            made = [
                Fraction(combine(terms[start : start + width])) for start in range(len(terms) - width + 1)
            ]
            extras = [term - value for term, value in zip(terms[width:], made, strict=False)]
            yield from (made[-1] + extra for extra in _constant(extras))


def _by_digits(terms: Terms) -> Next:
    """Each term adds the sum of its own digits."""
    grown = [term + sum(map(int, str(abs(int(term))))) for term in terms]
    if grown[:-1] == list(terms[1:]):
        yield grown[-1]


def _primes(terms: Terms) -> Next:
    for start in range(len(_PRIMES) - len(terms)):
        if _PRIMES[start : start + len(terms)] == list(terms):
            yield Fraction(_PRIMES[start + len(terms)])
