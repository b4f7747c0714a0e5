"""Every rule by which a reader might get a number from a word or from two numbers. Far wider than ours."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

_VOWELS = "AEIOU"
_FACTORS = (*range(-3, 0), *range(1, 6))
_LARGEST_FACTOR, _LARGEST_CONSTANT = 12, 20
Column = tuple[int, ...]  # something measured on each example, and last on what is asked


def _sums(
    columns: Sequence[Column], values: Sequence[int], factors: Sequence[int], most: int
) -> Iterator[int]:
    """Multiples of up to `most` columns added together, with a constant."""
    for count in range(1, most + 1):
        for chosen in combinations(columns, count):
            rows = list(zip(*chosen, strict=True))
            for weights in product(factors, repeat=count):
                totals = (sum(w * x for w, x in zip(weights, row, strict=True)) for row in rows)
                constant = values[0] - next(totals)
                if abs(constant) <= _LARGEST_CONSTANT and all(
                    v - next(totals) == constant for v in values[1:]
                ):
                    yield next(totals) + constant


def _joined(columns: Sequence[Column], values: Sequence[int]) -> Iterator[int]:
    """Two columns multiplied, or written side by side."""
    for one, other in (*permutations(columns, 2), *zip(columns, columns, strict=True)):
        pairs = list(zip(one, other, strict=True))
        for *known, last in ([a * b for a, b in pairs], [int(f"{abs(a)}{abs(b)}") for a, b in pairs]):
            if known == list(values):
                yield last


def of_pairs(pairs: Sequence[tuple[int, int]], values: Sequence[int]) -> set[int]:
    """What the rules that give `values` for all the pairs but the last give for that."""
    terms = list(zip(*((a, b, a * b, a * a, b * b) for a, b in pairs), strict=True))
    more = zip(
        *((a + b, a - b, 2 * a, 2 * b, a + 1, a - 1, b + 1, b - 1, a**b) for a, b in pairs), strict=True
    )
    return {*_sums(terms, values, _FACTORS, 3), *_joined([*terms, *more], values)}


def of_words(words: Sequence[str], values: Sequence[int], alphabet: str) -> set[int]:
    def measures(word: str) -> Column:
        places = [alphabet.index(letter) + 1 for letter in word]
        vowels = [place for place, letter in zip(places, word, strict=True) if letter in _VOWELS]
        counts = len(word), len(vowels), len(word) - len(vowels), len(set(word))
        return (*counts, sum(places), sum(vowels), sum(places[::2]), places[0], places[-1], max(places))

    columns = list(zip(*map(measures, words), strict=True))
    factors = (-2, -1, *range(1, _LARGEST_FACTOR + 1))
    backwards = tuple(
        (len(alphabet) + 1) * size - total for size, total in zip(columns[0], columns[4], strict=True)
    )
    return {
        *_sums(columns[:4], values, factors, 2),
        *_sums([*columns, backwards], values, (-2, -1, 1, 2, 3), 2),
        *_joined(columns, values),
    }
