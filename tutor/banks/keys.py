"""Finds the key of a lettered question. Where the signs are unclear or disagree, there is none."""

import re
from collections.abc import Sequence

from tutor.authoring.own_question import tidy
from tutor.banks.blocks import Block, Line
from tutor.base.errors import FaultyInput
from tutor.rosters.table import quoted

_LETTER = re.compile(
    r"(?:(?:la|opzione|option|lettera|risposta|answer) )*[(\[]?([a-z])[)\].]*", re.IGNORECASE
)
_LETTER_AND_TEXT = re.compile(r"\(?([a-z])(?:[).:]| [-–]| (?=\()) ?(.+)", re.IGNORECASE)
_SEVERAL = re.compile(r"[a-e](?:(?: ?[,;/+&] ?| (?:e|and|o|or) | )[a-e])+", re.IGNORECASE)
_MARKED = re.compile(
    r"^[*✓✔] ?(?=[^*]+$)| ?(?:[*✓✔]|[(\[](?:\*|(?:risposta )?(?:corretta|esatta|giusta)|correct)[)\]])$",
    re.IGNORECASE,
)
_LIST_TITLE = re.compile(
    r"(?:soluzioni|risposte(?: corrette| esatte)?|chiave(?: di correzione)?|correttore"
    r"|answer key|answers|key)\b\W*",
    re.IGNORECASE,
)
_PAIR = re.compile(r"(\d{1,4})[\s.):=|–-]*+([A-Ea-e])\b[\s,;.)|]*+")


def named_key(written: str, options: Sequence[str]) -> int:
    """By its letter, by its words, or by both."""
    written = tidy(written)
    if letter := _LETTER.fullmatch(written):
        return _position(letter[1])
    if len(same := options_saying(written, options)) == 1:
        return same[0]
    both = _LETTER_AND_TEXT.fullmatch(written)
    if both and _position(both[1]) in options_saying(both[2], options) + options_saying(
        both[2][1:-1], options
    ):
        return _position(both[1])
    if _SEVERAL.fullmatch(written):
        raise FaultyInput("banks.several_keys")
    raise FaultyInput("banks.key_unclear", key=quoted(written)) if written else FaultyInput("banks.no_key")


def options_saying(text: str, options: Sequence[str]) -> list[int]:
    bare = text.casefold().rstrip(".")
    return [at for at, option in enumerate(options) if bare and tidy(option).casefold().rstrip(".") == bare]


def options_and_key(block: Block, listed: str | None) -> tuple[list[str], int]:
    """Where the key is stated, an asterisk inside an option is only text."""
    options = [choice.text for choice in block.choices]
    found = {named_key(key, options) for key in (*block.keys, *([listed] if listed else []))}
    found |= {at for at, choice in enumerate(block.choices) if choice.starred}
    if not found:
        found = {at for at, text in enumerate(options) if text.count("*") < 2 and _MARKED.search(text)}
        options = [_MARKED.sub("", text) if at in found else text for at, text in enumerate(options)]
    bold = {at for at, choice in enumerate(block.choices) if choice.lines[0].bold}
    if len(bold) == 1 or (not found and len(bold) < len(options)):
        found |= bold
    if len(found) != 1:
        raise FaultyInput("banks.several_keys" if found else "banks.no_key_mark")
    return options, found.pop()


def without_key_list(lines: Sequence[Line]) -> tuple[Sequence[Line], dict[int, str]]:
    """The keys that are listed at the end, as in "Soluzioni: 1-B, 2-A", by each question's number."""
    for at in range(len(lines) - 1, -1, -1):
        title = _LIST_TITLE.match(lines[at].text)
        if _PAIR.sub("", lines[at].text[title.end() if title else 0 :]).strip():
            break
        if title:
            pairs = [pair for line in lines[at:] for pair in _PAIR.findall(line.text)]
            keys = {int(number): letter for number, letter in pairs}
            return lines[:at], keys if len(keys) == len(pairs) else {}
    return lines, {}


def _position(letter: str) -> int:
    return ord(letter.upper()[0]) - ord("A")
