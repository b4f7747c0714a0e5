"""The key's feedback, for a reader who has not just chosen it."""

from dataclasses import replace

from tutor.base.messages import Messages
from tutor.model.question import Question


def without_praise(question: Question) -> Question:
    options = list(question.options)
    key = options[question.key]
    headline = key.feedback.headline.removeprefix(Messages(question.lang)("feedback.right", headline=""))
    options[question.key] = replace(key, feedback=replace(key.feedback, headline=headline))
    return replace(question, options=tuple(options))
