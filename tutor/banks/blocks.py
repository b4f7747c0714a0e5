"""Divides lettered text, from Aiken or Word, into the lines of each question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

_OPTION = re.compile(
    r"([*✓✔]?) ?[(\[]?([A-Za-z])(?: ?[)\]]\.?|[.:](?=\s|$)|\.(?![A-Za-z]\.)| [-–](?=\s)|\t)\s*(.*)"
)
KEY = re.compile(
    r"(?:(?:the )?(?:correct |right )?answer|ans|correct|key|(?:la )?risposta(?: corretta| esatta| giusta)?"
    r"|corretta|esatta|soluzione|solution|chiave)(?: is| è)?"
    r"(?:\s*[:=]\s*| [-–] | (?=(?:la )?\(?[A-E]\W*$))(.*)",
    re.IGNORECASE,
)
_SOLUTION = re.compile(
    r"(?:spiegazione|commento|explanation|feedback|solu[zt]ione?)\s*:\s*(.*)", re.IGNORECASE
)
NUMBER = re.compile(
    r"(?:(?:domanda|quesito|question|esercizio) (?:n[.°] ?)?(\d{1,4})\b[.):]?"
    r"|(\d{1,4})[.)](?!\d))\s*(?:[-–] )?",
    re.IGNORECASE,
)
_LOOKAHEAD = 6
_LONGEST_LIST = 50


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    bold: bool = False  # or highlighted
    heading: bool = False
    after_gap: bool = False
    pictures: tuple[tuple[bytes, str], ...] = ()  # each with its description
    unreadable: bool = False  # it holds something that has no plain text


@dataclass
class Choice:
    letter: str
    starred: bool
    lines: list[Line]  # without the letter

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


@dataclass
class Block:
    lead: list[Line] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    solution: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)  # all of the above, as written


def blocks_of(written: Sequence[Line]) -> list[Block]:
    lines = [part for line in written for part in _apart(line)]
    blocks = [Block()]
    for at, line in enumerate(lines):
        block, ahead = blocks[-1], lines[at + 1 : at + _LOOKAHEAD]
        option, key = _OPTION.fullmatch(line.text), KEY.fullmatch(line.text)
        solution = _SOLUTION.fullmatch(line.text)
        opens = bool(option and option[2] in "Aa" and _next_mark(ahead) not in ("A", ""))
        if solution and block.choices and (block.keys or not key or len(solution[1]) > 3):
            block.solution.append(solution[1])
        elif key and (block.choices or len(key[1]) <= 3):
            block.keys.append(key[1])
        elif option and not block.keys and (block.choices or opens):
            block.choices.append(Choice(option[2], bool(option[1]), [replace(line, text=option[3])]))
        elif block.choices and not block.keys and _goes_on(line, block.choices[-1], ahead):
            block.choices[-1].lines.append(line)
        elif block.solution and not line.after_gap and not NUMBER.match(line.text) and _ends_a_part(ahead):
            block.solution.append(line.text)
        elif block.choices or block.keys:
            blocks.append(block := Block([line]))
        else:
            block.lead.append(line)
        block.lines.append(line)
    return _with_lists_rejoined(blocks)


def _apart(line: Line) -> Iterator[Line]:
    """Options that stand side by side."""
    pieces = re.split(r"(?<!\s)(?:\t|\s\s)\s*+(?=\*?\(?[B-Fb-f][).] )", line.text)
    if len(pieces) == 1 and re.match(r"(?i)A\) [^()]+ B\) [^()]+ C\) ", line.text):
        pieces = re.split(r" (?=\*?[B-Fb-f]\) )", line.text)
    if len(pieces) == 1 or not _OPTION.fullmatch(pieces[0]):
        yield line
    else:
        yield from (replace(line, text=piece.strip()) for piece in pieces)


def _next_mark(ahead: Sequence[Line]) -> str:
    """The letter of the next option, or "key"."""
    for line in ahead:
        if KEY.fullmatch(line.text):
            return "key"
        if option := _OPTION.fullmatch(line.text):
            return option[2].upper()
    return ""


def _goes_on(line: Line, choice: Choice, ahead: Sequence[Line]) -> bool:
    following = chr(ord(choice.letter.upper()) + 1)
    return not line.after_gap and not NUMBER.match(line.text) and _next_mark(ahead) in ("key", following)


def _ends_a_part(ahead: Sequence[Line]) -> bool:
    """Whether the next question plainly starts later."""
    for line in ahead:
        if _OPTION.fullmatch(line.text):
            return False
        if line.after_gap or NUMBER.match(line.text):
            return True
    return len(ahead) < _LOOKAHEAD - 1


def _with_lists_rejoined(blocks: Sequence[Block]) -> list[Block]:
    """Lettered lines with no key are part of the text, if options lettered in the other case follow."""
    joined: list[Block] = []
    for block in blocks:
        last = joined[-1] if joined else Block()
        if (
            last.choices
            and len(last.lines) < _LONGEST_LIST
            and block.choices
            and last.choices[0].letter != block.choices[0].letter
            and not (last.keys or any(one.starred or one.lines[0].bold for one in last.choices))
            and not NUMBER.match(block.lead[0].text)
        ):
            joined.pop()
            block.lead, block.lines = [*last.lines, *block.lead], [*last.lines, *block.lines]
        joined.append(block)
    return [block for block in joined if block.lines]
