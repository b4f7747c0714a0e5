"""An option with its feedback, from the reason why it is right or wrong."""

from dataclasses import replace

from tutor.model.feedback import Feedback, Pictures
from tutor.model.question import Option
from tutor.questions.kit.describing import Diagram, in_words
from tutor.questions.kit.words import Words


def drawn(words: Words, *pictures: Diagram) -> Pictures:
    return Pictures(
        pictures, tuple(sentence for picture in pictures for sentence in in_words(picture, words))
    )


def right_option(words: Words, text: str, why: Feedback, value: int | None = None) -> Option:
    letter = words.spec.letters[words.spec.key_at]
    named = (
        words.shared("answer", answer=text) if text[0].isdigit() else words.shared("answer_is", letter=letter)
    )
    headline = words.spec.say("feedback.right", headline=why.headline or named)
    return Option(text, True, replace(why, headline=headline), value=value)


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
    """`clue` is the one that the slip is about. `why` is for the third hint, which has no picture.

    A slip with no sentence of its own is one that the reason has already told.
    """
    letter, say = words.spec.letters[place], words.spec.say
    perhaps = f"perhaps.{slip}"
    mistake = words.of_topic(perhaps, number=clue + 1) if say.has(f"{words.topic}.{perhaps}") else ""
    return Option(
        text,
        False,
        replace(
            feedback,
            headline=feedback.headline or words.shared("not_it", letter=letter),
            mistake="" if mistake in feedback.reason + feedback.details_text else mistake,
        ),
        value=value,
        mistake=f"{words.topic}.{slip}" if slip else None,
        ruled_out=f"{say('hints.rule_out', letter=letter)} {why or feedback.reason}",
    )
