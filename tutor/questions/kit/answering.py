"""An option with its feedback, from the reason why it is right or wrong."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import TypeVar

from tutor.model.feedback import Feedback
from tutor.model.question import Option
from tutor.questions.kit.describing import Diagram, in_words
from tutor.questions.kit.form import Commission, Redraw
from tutor.questions.kit.words import Words

T = TypeVar("T")


def explained(words: Words, headline: str, lead: str, *pictures: Diagram) -> Feedback:
    description = tuple(sentence for picture in pictures for sentence in in_words(picture, words))
    return Feedback(headline, lead, pictures, description)


def right_option(words: Words, text: str, solution: Feedback) -> Option:
    headline = words.commission.say("feedback.right", headline=solution.headline)
    return Option(text, True, replace(solution, headline=headline))


def wrong_option(words: Words, place: int, text: str, why: Feedback, slip: str | None) -> Option:
    """The headline and lead of `why` also serve as a hint, so they must not point at its pictures."""
    commission = words.commission
    opening = commission.say("hints.rule_out", letter=commission.letters[place])
    return Option(
        text,
        False,
        replace(why, mistake=words.of_topic(f"perhaps.{slip}")) if slip else why,
        mistake=f"{words.topic}.{slip}" if slip else None,
        ruled_out=" ".join(filter(None, (opening, why.headline, why.lead))),
    )


def combinations_around(commission: Commission, pools: Iterable[Sequence[T]]) -> list[tuple[T, ...]]:
    """Options made of parts, each pool holding the right part first.

    The wrong ones are drawn evenly from all the other combinations. The key is then like any of them, and
    a vote on each part finds it no more often than a guess.
    """
    key, *others = product(*pools)
    if len(others) < len(commission.letters) - 1:
        raise Redraw
    chosen = commission.rng.sample(others, len(commission.letters) - 1)
    chosen.insert(commission.key_at, key)
    return chosen
