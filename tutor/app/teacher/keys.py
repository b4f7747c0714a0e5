"""Proves or doubts the keys of fixed questions, by reading them as a student's own question is read."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from tutor.assistant.solver import Solver
from tutor.assistant.telling import readings_beside
from tutor.assistant.unaided import read_unaided
from tutor.base.errors import FaultyInput
from tutor.base.messages import Message
from tutor.llm.chat import excerpt
from tutor.questions.fixed.entry import FixedEntry

Standing = Literal["doubted", "proved", "unread"]
_SECONDS = 30


@dataclass(frozen=True)
class KeyCheck:
    standing: Standing
    line: Message
    readings: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Checked:
    keys: list[KeyCheck]
    left_out: int  # for lack of time

    def those(self, standing: Standing) -> list[KeyCheck]:
        return [one for one in self.keys if one.standing == standing]


def check_bank(entries: Sequence[FixedEntry], lang: str) -> Checked:
    deadline = time.monotonic() + _SECONDS
    keys = [_check(entry, lang) for entry in entries if time.monotonic() < deadline]
    return Checked(keys, len(entries) - len(keys))


def _check(entry: FixedEntry, lang: str) -> KeyCheck:
    letters, start = sorted(entry.options), excerpt(" ".join(entry.text.split()))
    options = (
        f"{mark}) {entry.options[letter]}" for mark, letter in zip(ascii_uppercase, letters, strict=False)
    )
    try:
        read = read_unaided("\n".join([entry.passage, entry.text, *options]), lang)
    except FaultyInput:
        return KeyCheck("unread", Message("reader.keys.unread", start=start))
    memory = read.memory
    right = read.outcome if isinstance(read.outcome, tuple) else ()
    if (
        read.obstacle == "no-single-key"
    ):  # a missed link could leave no option right, but never too many proved
        right = memory.right_answers(Solver(memory).decision.answer) if memory.ask == "follows" else ()
    readings = tuple(readings_beside(memory)) if read.obstacle != "numbers" else ()
    if not right or entry.picture or len(memory.tallies or memory.options) != len(letters):
        return KeyCheck("unread", Message("reader.keys.unread", start=start), readings)
    found = [letters[at] for at in right]
    kind = "proved" if found == [entry.exact] else "several" if len(found) > 1 else "other"
    line = Message(f"reader.keys.{kind}", start=start, key=entry.exact, found=", ".join(found))
    return KeyCheck("proved" if kind == "proved" else "doubted", line, readings)
