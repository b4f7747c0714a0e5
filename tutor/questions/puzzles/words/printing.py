"""Instructions and verbal proportions, as the exam prints them."""

from collections.abc import Sequence

from tutor.model.question import Passage
from tutor.questions.kit.words import Words
from tutor.questions.puzzles.words.vocabulary import bare, opening

_WORDINGS = 3


def pair(words: Words, first: str, second: str, backwards: bool = False) -> str:
    """The space before the colon does not break."""
    return "\u00a0: ".join(bare(one, words.lang) for one in (first, second)[:: -1 if backwards else 1])


def proportion(words: Words, pairs: Sequence[tuple[str, str]], backwards: bool = False) -> str:
    return opening(" = ".join(pair(words, *one, backwards) for one in pairs))


def instruction(words: Words) -> tuple[Passage, ...]:
    wording = words.spec.rng.randrange(_WORDINGS)
    return words.story(words(f"lead.{wording}"))
