"""Draws names that a reader will not mix up."""

from collections.abc import Iterator
from random import Random

from tutor.wording.lexicon import Lexicon
from tutor.wording.words import Person


def unlike_people(lexicon: Lexicon, rng: Random) -> Iterator[Person]:
    chosen: list[Person] = []
    for person in rng.sample(lexicon.people, len(lexicon.people)):
        if not any(look_alike(person.name, other.name) for other in chosen):
            chosen.append(person)
            yield person


def look_alike(one: str, other: str) -> bool:
    """The same initial (Mario, Maria) or the same rhyme (Alberto, Roberto)."""
    return one[0] == other[0] or one[-3:] == other[-3:]
