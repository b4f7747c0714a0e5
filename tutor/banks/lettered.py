"""Questions with lettered options: Aiken, and the same as people type it in Word."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.authoring.own_question import OwnQuestion
from tutor.banks.bank import Bank, Place
from tutor.banks.blocks import NUMBER, Block, Line, blocks_of
from tutor.banks.keys import options_and_key, without_key_list
from tutor.banks.limits import MAX_LINE_LENGTH
from tutor.base.errors import FaultyInput, TutorError

_RANGE = re.compile(
    r"(?:domande|quesiti|questions) (?:da(?:lla|l)? |from )?(\d{1,4})"
    r" ?(?:[-–]|a|al|alla|to|e|and) ?(\d{1,4})",
    re.IGNORECASE,
)
_LONGEST_TITLE = 80


def read_lettered(written: Sequence[Line], bank: Bank, unit: str) -> None:
    if long := next((line for line in written if len(line.text) > MAX_LINE_LENGTH), None):
        raise TutorError("banks.long_line", path=bank.name, number=long.number, limit=MAX_LINE_LENGTH)
    lines, listed = without_key_list(written)
    blocks = blocks_of(lines)
    if not any(block.choices or block.keys for block in blocks):
        return
    starts = _starts(blocks)
    uses = Counter(number for _, number in starts)
    shared: dict[int, list[Line]] = {}
    for position, (block, (start, number)) in enumerate(zip(blocks, starts, strict=True)):
        if not block.choices and not block.keys and not number:
            bank.note(_place(unit, block.lines), "banks.not_a_question")
            continue
        before, own = block.lead[:start], block.lead[start:]
        if number:
            own[0] = replace(own[0], text=NUMBER.sub("", own[0].text, count=1))
        elif position == 0:
            cut = max(
                (at for at in range(1, len(own)) if own[at].after_gap or own[at - 1].heading), default=0
            )
            before, own = own[:cut], own[cut:]
        before = _without_strays(before, bank, unit, numbered=bool(number))
        if number and (scope := _RANGE.search(" ".join(line.text for line in before))):
            shared |= dict.fromkeys(range(int(scope[1]), int(scope[2]) + 1), before)
            before = []
        elif number and before:
            bank.note(_place(unit, before), "banks.joined")
        place = _place(unit, own or block.lines)
        with bank.reading(place):
            key = listed.get(number) if uses[number] == 1 else None
            bank.add(place, _question(block, shared.pop(number, []), [*before, *own], key, bank, place))


def _place(unit: str, lines: Sequence[Line]) -> Place:
    return Place(unit, lines[0].number, lines[0].text)


def _starts(blocks: Sequence[Block]) -> list[tuple[int, int]]:
    """The line that has each question's number, and that number, or 0. Premises may be numbered too."""
    numbered = [
        [
            (at, int(found[1] or found[2]))
            for at, line in enumerate(one.lead)
            if (found := NUMBER.match(line.text))
        ]
        for one in blocks
    ]
    starts: list[tuple[int, int]] = []
    for own, following in pairwise([*numbered, []]):
        wanted = [following[0][1] - 1] if following else []
        wanted += [starts[-1][1] + 1] if starts and starts[-1][1] else []
        fitting = [one for number in wanted for one in own if one[1] == number]
        is_a_list = len(own) > 1 and (own[0][1], own[1][1]) == (1, 2)
        if not fitting and not is_a_list:
            fitting = own
        start = fitting[0] if fitting else (0, 0)
        if own and not following and start == own[0] and start[1] > 1:
            for one, after in pairwise(own):  # past any open questions, since a list would start at 1
                if one == start and after[1] == one[1] + 1:
                    start = after
        starts.append(start)
    return starts


def _without_strays(lines: Sequence[Line], bank: Bank, unit: str, *, numbered: bool) -> list[Line]:
    """What stands above a question, less titles and the questions that have no options."""
    kept: list[Line] = []
    for at, line in enumerate(lines):
        if _RANGE.search(line.text):
            return [*kept, *lines[at:]]
        if numbered and NUMBER.match(line.text):
            with bank.reading(_place(unit, [line])):
                raise FaultyInput("banks.no_options")
            kept = []
        elif not kept and _is_a_title(line):
            bank.note(_place(unit, [line]), "banks.not_a_question")
        elif kept or not any(NUMBER.match(one.text) for one in lines[max(0, at - 20) : at] if numbered):
            kept.append(line)
    return kept


def _is_a_title(line: Line) -> bool:
    text = line.text
    if line.pictures or line.unreadable:
        return False
    worded = 2 * sum(map(str.isalpha, text)) > len(text)
    unended = not text.endswith((".", "?", "!", ":", ";", ",", "…", "”", "»", '"'))
    return line.heading or "___" in text or (worded and unended and len(text) <= _LONGEST_TITLE)


def _question(
    block: Block, passage: list[Line], lead: list[Line], listed: str | None, bank: Bank, place: Place
) -> OwnQuestion:
    letters = "".join(choice.letter.upper() for choice in block.choices)
    if not letters:
        raise FaultyInput("banks.no_options")
    if any(ord(letter) != ord("A") + at for at, letter in enumerate(letters)):
        raise FaultyInput("fixed.letters", found=", ".join(letters[:12]))
    in_options = [line for choice in block.choices for line in choice.lines]
    if any(line.unreadable for line in (*passage, *lead, *in_options)):
        raise FaultyInput("banks.media")
    pictures = [one for line in (*passage, *lead) for one in line.pictures]
    if len(pictures) > 1 or any(line.pictures for line in in_options):
        raise FaultyInput("banks.one_picture")
    options, key = options_and_key(block, listed)
    return OwnQuestion(
        "\n".join(line.text for line in lead),
        options,
        key,
        solution="\n".join(block.solution),
        passage="\n".join(line.text for line in passage),
        picture=bank.picture(place, *pictures[0]) if pictures else None,
    )
