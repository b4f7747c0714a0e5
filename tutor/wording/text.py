"""Joining words, the same in every language."""

from collections.abc import Sequence


def spaced(*words: str) -> str:
    return " ".join(filter(None, words))


def listed(items: Sequence[str], last: str) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
