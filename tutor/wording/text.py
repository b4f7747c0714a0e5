"""Joining words, the same in every language."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from functools import reduce

from tutor.base.messages import Messages


def spaced(*words: str) -> str:
    return " ".join(filter(None, words))


def listed(items: Sequence[str], last: str) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def in_turn(clauses: Iterable[str], say: Messages) -> str:
    """Between semicolons, or in plain wording a sentence each."""

    def joined(first: str, second: str) -> str:
        would_merge = first[-1].isdigit() and second[0].isdigit()  # "9. 9" looks like one number
        return say("common.then" if would_merge else "common.in_turn", first=first, second=second)

    return reduce(joined, list(filter(None, clauses)) or [""])


def shortened(text: str, length: int) -> str:
    """On one line, and cut between words if it can be."""
    cut = textwrap.shorten(text, length, placeholder="…")
    return f"{text.strip()[: length - 1]}…" if cut == "…" else re.sub(r"[.,:;]…$", "…", cut)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
