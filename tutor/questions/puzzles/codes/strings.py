"""What the forms whose answer is a string of letters share."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from random import Random

from tutor.base.bundled import bundled
from tutor.model.feedback import Pictures
from tutor.questions.kit.showing import in_groups
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.sequences.alphabet import Alphabet

VOWELS = "AEIOU"


@cache
def _names() -> list[str]:
    """Of people and places, since they serve in every language. They use only the Italian alphabet."""
    return (bundled("i18n") / "lexicon" / "words" / "names.txt").read_text(encoding="utf-8").split()


def names_of(lengths: Iterable[int]) -> list[str]:
    wanted = set(lengths)
    return [name for name in _names() if len(name) in wanted]


def stated(words: Words, alphabet: Alphabet) -> str:
    return words.of_topic(f"alphabet.{len(alphabet.letters)}", letters=" ".join(alphabet.letters))


def named(words: Words, alphabet: Alphabet) -> str:
    """The exam does not spell the alphabet out."""
    return (
        stated(words, alphabet) if words.plain else words.of_topic(f"alphabet.named.{len(alphabet.letters)}")
    )


def position(words: Words, place: int) -> str:
    """From 0: "in third place"."""
    return words.of_topic("positions").split("|")[place]


def faults(rng: Random, places: Sequence[int]) -> list[list[int]]:
    """For four wrong options, which of three places are wrong.

    They are drawn evenly from the combinations, so that a vote on each place does no better than a guess.
    """
    combinations = list(product((False, True), repeat=len(places)))[1:]
    return [
        sorted(place for place, is_wrong in zip(places, one, strict=True) if is_wrong)
        for one in rng.sample(combinations, 4)
    ]


def altered(text: str, changes: dict[int, str], places: Iterable[int]) -> str:
    """Each change overwrites as many letters as it has."""
    for at in places:
        text = text[:at] + changes[at] + text[at + len(changes[at]) :]
    return text


def workings(words: Words, *groups: tuple[str, str, Iterable[str]]) -> Pictures:
    """For each word and its code, how one gives the other."""
    return in_groups(words, ((f"{word} → {code}", steps) for word, code, steps in groups))
