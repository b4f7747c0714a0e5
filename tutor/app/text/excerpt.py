"""Enough of a question to recognise it by."""

from tutor.model.question import Question
from tutor.model.selection import IMPORTED
from tutor.wording.text import shortened


def excerpt(question: Question, length: int = 90) -> str:
    if not question.template.startswith(f"{IMPORTED}-"):
        lines = [line.text for passage in question.passages for line in passage.lines]
        return shortened(" ".join(lines or [question.text]), length)
    # A fixed one may share its passage with others, or its stem, so it has some of each.
    passages = question.passages if question.verified else question.passages[1:]  # after the notice
    story = [one.lead for one in passages if one.lead][-1:]
    room = max(length // 2, length - len(question.stem) - 1)
    return shortened(" ".join([*(shortened(one, room) for one in story), question.stem]), length)
