"""A capital by itself may be an option, a statement, a letter of the alphabet, or just a word."""

import re
from functools import partial

from tutor.base.messages import Messages

_ROMAN = {"I": "1", "II": "2", "III": "3", "IV": "4"}
_CAPITAL = re.compile(r"(?<![\w’-])(?:IV|I{1,3}|[A-Z])(?![\w’-])")
_ALPHABET = re.compile(r"\b[A-Z](?: [A-Z]\b){3,}")
_OPENING = re.compile(r"(^|[.?!:«“]|\d\))\s*\Z", re.MULTILINE)
_NEAR = 40  # letters on either side that can tell what it is


def letters_for_the_ear(text: str, say: Messages, *, are_options: bool) -> str:
    runs = [found.span() for found in _ALPHABET.finditer(text)]

    def said(found: re.Match[str]) -> str:
        if ends := [end for start, end in runs if start <= found.start() < end]:
            return found[0] if found.end() == ends[0] else f"{found[0]},"
        before = "…" * (found.start() > _NEAR) + text[max(0, found.start() - _NEAR) : found.start()]
        return _named(found[0], before, text[found.end() : found.end() + _NEAR], say, are_options)

    return _CAPITAL.sub(said, text)


def _named(label: str, before: str, after: str, say: Messages, are_options: bool) -> str:
    among = partial(_is_among, say)
    previous = "".join(re.findall(r"(\w+) \Z", before)).lower()
    following = "".join(re.findall(r"\A (\w+)", after))
    if among("labelled", previous):
        return _ROMAN.get(label, label) if are_options else label
    cited = re.compile(say("reading.cited").replace("X", "\0"))
    if label in "ABCDE" and cited.search(f"{before}\0{after}"):
        return say("reading.cited_as", letter=label)
    may_be_a_word = following and among("also_words", label) and not among("after_a_label", following)
    if may_be_a_word and (
        _OPENING.search(before) or (label == "I" and not among("before_a_label", previous))
    ):
        return label
    if not are_options:
        is_clear = previous.isdigit() or not (label in "ABCDE" or among("also_words", label))
        return label if is_clear else say("reading.letter", letter=label)
    if label in _ROMAN:
        key = "reading.numbered" if among("before_a_label", previous) else "reading.statement"
        return say(key, number=_ROMAN[label])
    return say("reading.option", letter=label) if label in "ABCDE" else label


def _is_among(say: Messages, key: str, word: str) -> bool:
    return word in say(f"reading.{key}").split(", ")
