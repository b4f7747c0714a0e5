"""Every way in which a reader might take a word to be coded. Far wider than the rules that are served.

A rule picks or rearranges the letters, and then changes each one.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from operator import itemgetter

from tutor.questions.source import Redraw

Example = tuple[str, str]
Picking = Callable[[str], str]
_VOWELS = "AEIOU"


def _pickings() -> Iterator[Picking]:
    for start, stride, cut in product(range(3), range(1, 4), range(3)):
        yield itemgetter(slice(start, -cut or None, stride))
    for size in range(1, 4):
        yield from _of_size(size)
    for extra in (0, 1):
        yield from _halves(extra)
    yield lambda w: "".join(c for c in w if c not in _VOWELS)
    yield lambda w: "".join(c for c in w if c in _VOWELS)
    yield lambda w: w[0] + "".join(c for c in w[1:] if c not in _VOWELS)
    yield lambda w: "".join(sorted(w, key=lambda c: c in _VOWELS))
    yield lambda w: "".join(sorted(w, key=lambda c: c not in _VOWELS))
    yield lambda w: "".join(sorted(w))
    yield lambda w: "".join(dict.fromkeys(w))
    yield lambda w: "".join(c for c in w if w.count(c) == 1)
    yield lambda w: w[::2] + w[1::2]
    yield lambda w: w[1::2] + w[::2]
    yield lambda w: "".join(a + b for a, b in zip(w, w[::-1], strict=True))[: len(w)]


def _of_size(size: int) -> Iterator[Picking]:
    yield lambda w: w[: size + 2]
    yield lambda w: w[size:] + w[:size]
    yield lambda w: w[-size:] + w[:-size]
    yield lambda w: w[:size] + w[-size:]
    yield lambda w: w[-size:] + w[:size]
    yield lambda w: w[-size:] + w[size:-size] + w[:size]
    yield lambda w: w[:size] + w[size:-size][::-1] + w[-size:]
    yield lambda w: "".join(w[at : at + size + 1][::-1] for at in range(0, len(w), size + 1))
    yield lambda w: "".join(c for at, c in enumerate(w, 1) if at % (size + 2))
    yield lambda w: w[:size] + w[size + 1 :]


def _halves(extra: int) -> Iterator[Picking]:
    def middle(word: str) -> int:
        return (len(word) + extra) // 2

    yield lambda w: w[: middle(w)]
    yield lambda w: w[middle(w) :] + w[: middle(w)]
    yield lambda w: w[: middle(w)][::-1] + w[middle(w) :][::-1]


def _arranged(words: Sequence[str]) -> Iterator[list[str]]:
    """Each picking, with the word or its result read in either direction."""
    for pick, before, after in product(_pickings(), (1, -1), (1, -1)):
        yield [pick(word[::before])[::after] for word in words]


# What the shift of a letter may depend on, given its place and itself.
_DEPENDS_ON: tuple[Callable[[int, str], object], ...] = (
    lambda at, letter: None,
    lambda at, letter: at % 2,
    lambda at, letter: at % 3,
    lambda at, letter: letter in _VOWELS,
)


def _shifted(examples: Sequence[Example], asked: str, alphabet: str, by_place: bool) -> Iterator[str]:
    letters = [
        (at, a, b) for word, code in examples for at, (a, b) in enumerate(zip(word, code, strict=True))
    ]
    if any(code not in alphabet for *_, code in letters):
        return
    place, size = alphabet.index, len(alphabet)
    kinds = (*_DEPENDS_ON, *[lambda at, letter: at] * by_place)
    for kind, mirror, growth in product(kinds, (1, -1), range(-2, 3)):
        shifts: dict[object, int] = {}
        for at, letter, code in letters:
            shift = (place(code) - mirror * place(letter) - growth * at) % size
            if shifts.setdefault(kind(at, letter), shift) != shift:
                break
        else:
            if all(kind(*one) in shifts for one in enumerate(asked)):
                yield "".join(
                    alphabet[(mirror * place(letter) + growth * at + shifts[kind(at, letter)]) % size]
                    for at, letter in enumerate(asked)
                )


def _substituted(examples: Sequence[Example], asked: str) -> Iterator[str]:
    pairs = {pair for word, code in examples for pair in zip(word, code, strict=True)}
    table = dict(pairs)
    if len(table) == len(pairs) == len(set(table.values())) and set(asked) <= set(table):
        yield "".join(table[letter] for letter in asked)


def readings(examples: Sequence[Example], asked: str, alphabet: str) -> set[str]:
    """The codes that the rules which fit the examples give to the word."""
    words, codes = [*(word for word, _ in examples), asked], [code for _, code in examples]
    found: set[str] = set()
    for *picked, last in {tuple(one) for one in _arranged(words)}:
        if list(map(len, picked)) == list(map(len, codes)):
            pairs = list(zip(picked, codes, strict=True))
            found.update(_substituted(pairs, last))
            found.update(_shifted(pairs, last, alphabet, by_place=picked == words[:-1]))
    return found


def refuse_rivals(examples: Sequence[Example], asked: str, alphabet: str, wrong: Collection[str]) -> None:
    if not readings(examples, asked, alphabet).isdisjoint(wrong):
        raise Redraw
