"""Enough of a question to recognise it by."""

import re
import textwrap

from tutor.model.question import Question

_LENGTH = 90


def excerpt(question: Question) -> str:
    sentences = [line.text for passage in question.passages for line in passage.lines] or [question.text]
    return re.sub(r"[.,:;]…$", "…", textwrap.shorten(" ".join(sentences), _LENGTH, placeholder="…"))
