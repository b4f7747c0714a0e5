"""Tells what a reasoning model answers from what it thinks aloud, which is full of drafts."""

import re

_NAME = r"(?:seed:)?(?:think|thinking|thought|reasoning)"
_MARK = re.compile(
    rf"(?P<opens><{_NAME}>|\[think\]|◁think▷|<\|channel\|>analysis<\|message\|>)"
    rf"|</{_NAME}>|\[/think\]|◁/think▷|<\|channel\|>final<\|message\|>",
    re.IGNORECASE,
)


def without_thoughts(text: str) -> str:
    """A thought that is not closed runs to the end. One that is not opened was begun by the server."""
    said: list[str] = []
    start, thinking = 0, False
    for mark in _MARK.finditer(text):
        if not thinking:
            if mark["opens"]:
                said.append(text[start : mark.start()])
            else:
                said.clear()
        start, thinking = mark.end(), bool(mark["opens"])
    return "".join(said) + ("" if thinking else text[start:])
