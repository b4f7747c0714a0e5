"""The key's feedback, for a reader who has not just chosen it."""

from dataclasses import replace

from tutor.base.messages import Messages
from tutor.model.feedback import Feedback, Stages
from tutor.model.question import Question


def without_praise(question: Question) -> Question:
    options = list(question.options)
    key = options[question.key]
    headline = key.feedback.headline.removeprefix(Messages(question.lang)("feedback.right", headline=""))
    options[question.key] = replace(key, feedback=replace(key.feedback, headline=headline))
    return replace(question, options=tuple(options))


def key_reason(question: Question) -> str:
    """Empty where a fixed question says only "this is the right answer"."""
    opening = without_praise(question).options[question.key].feedback.opening
    return "" if opening == Messages(question.lang)("fixed.right") else opening


def solution_of(question: Question) -> Feedback:
    """With no method, the key's feedback stands for it."""
    if question.solution:
        return Feedback("", (Stages(question.solution),))
    return Feedback("", question.options[question.key].feedback.blocks, reason=key_reason(question))
