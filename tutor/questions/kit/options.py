"""An option with its feedback, from the reason why it is right or wrong."""

from dataclasses import replace

from tutor.model.feedback import Feedback, Pictures, Remark
from tutor.model.question import Option
from tutor.questions.kit.describing import Diagram, in_words
from tutor.questions.kit.words import Words


def explained(words: Words, headline: str, lead: str, *pictures: Diagram) -> Feedback:
    description = tuple(sentence for picture in pictures for sentence in in_words(picture, words))
    return Feedback.of(headline, Remark(lead), Pictures(pictures, description))


def right_option(words: Words, text: str, solution: Feedback, value: int | None = None) -> Option:
    headline = words.spec.say("feedback.right", headline=solution.headline)
    return Option(text, True, replace(solution, headline=headline), value=value)


def wrong_option(
    words: Words,
    place: int,
    text: str,
    feedback: Feedback,
    slip: str | None,
    value: int | None = None,
    *,
    why: str = "",
    clue: int = 0,
) -> Option:
    """`why` is for the third hint, and `clue` is the one that the slip is about.

    Without `why` the feedback's headline and remark serve, so they must not point at its pictures.
    """
    opening = words.spec.say("hints.rule_out", letter=words.spec.letters[place])
    reasons = [why] if why else [feedback.headline, feedback.said(Remark)]
    return Option(
        text,
        False,
        replace(feedback, mistake=words.of_topic(f"perhaps.{slip}", number=clue + 1)) if slip else feedback,
        value=value,
        mistake=f"{words.topic}.{slip}" if slip else None,
        ruled_out=" ".join(filter(None, (opening, *reasons))),
    )
