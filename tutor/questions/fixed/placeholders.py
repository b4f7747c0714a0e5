"""`*name1*` and `*name2*` stand for different words of the list `name`."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from random import Random
from string import digits

_PLACEHOLDER = re.compile(r"\*([^\W\d][\w-]*)\*")


def by_list(texts: Iterable[str], lists: Container[str]) -> dict[str, list[str]]:
    """The placeholders of the texts, under the name of the list that each draws from."""
    groups: dict[str, list[str]] = {}
    for name in sorted({name for text in texts for name in _PLACEHOLDER.findall(text)}):
        source = name if name in lists else name.rstrip(digits)
        groups.setdefault(source, []).append(name)
    return groups


def draw(texts: Iterable[str], words: Mapping[str, Sequence[str]], rng: Random) -> dict[str, str]:
    return {
        name: word
        for source, names in by_list(texts, words).items()
        for name, word in zip(names, rng.sample(words[source], len(names)), strict=True)
    }


def filled(text: str, drawn: Mapping[str, str]) -> str:
    """In one pass, so that a word with asterisks in it stays as it is."""
    return _PLACEHOLDER.sub(lambda found: drawn.get(found[1], found[0]), text)
