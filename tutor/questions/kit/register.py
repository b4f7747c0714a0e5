"""Habits of the exam: stems that vary, or that the options complete."""

from dataclasses import replace

from tutor.base.messages import Messages
from tutor.questions.kit.words import Words


def asking(words: Words, name: str) -> str:
    """The message `<name>.exam`, where there is one and the wording is not plain."""
    return words(f"{name}.exam" if not words.spec.plain and _has(words, f"{name}.exam") else name)


def varied(words: Words, name: str) -> str:
    """Any of the exam's wordings in the message, or its one plain wording. The draw is made for both."""
    standard = replace(words, spec=replace(words.spec, say=Messages(words.lang)))
    wording = words.spec.rng.choice(standard.several(name))
    return words(name) if words.plain else wording


def _has(words: Words, name: str) -> bool:
    return words.spec.say.has(".".join((words.topic, *words.path, name)))
