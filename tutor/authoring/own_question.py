"""A fixed question as a teacher typed it or a bank holds it, and the entry that it becomes."""

import hashlib
import json
import re
import unicodedata
from dataclasses import dataclass, field, replace

from tutor.base.errors import FaultyInput
from tutor.model.question import LETTERS
from tutor.model.selection import IMPORTED
from tutor.questions.fixed.bank_ids import id_in
from tutor.questions.fixed.entry import FEWEST_OPTIONS, LONGEST_PASSAGE, LONGEST_TEXT, FixedEntry, OwnPicture
from tutor.questions.fixed.reading import slug_of

_UNSEEN = re.compile(
    "[\\0-\\x08\\x0e-\\x1b\\x7f-\\x84\\x86-\\x9f\\xad\\u200b\\ud800-\\udfff\\ufeff\\ufffe\\uffff]"
)
_LONGEST_NAME = 30


@dataclass
class OwnQuestion:
    text: str = ""
    options: list[str] = field(default_factory=list)
    key: int | None = None
    feedback: list[str] = field(default_factory=list)  # of the first options, or of all
    solution: str = ""
    passage: str = ""
    picture: OwnPicture | None = None
    topic: str = IMPORTED
    in_order: bool = False

    @classmethod
    def of(cls, entry: FixedEntry) -> "OwnQuestion":
        letters = sorted(entry.options)
        return cls(
            entry.text,
            [entry.options[letter] for letter in letters],
            letters.index(entry.exact) if entry.exact in letters else None,
            [entry.feedback.get(letter, "") for letter in letters],
            entry.solution,
            entry.passage,
            entry.picture,
            entry.topic,
            entry.in_order,
        )

    def entry(self, bank: str) -> FixedEntry:
        """Raises if it cannot be asked. Its id follows from its bank and from what it asks."""
        options = list(map(tidy, self.options))
        while options and not options[-1]:
            options.pop()
        if not (text := tidy(self.text)):
            raise FaultyInput("banks.no_text")
        check_option_count(len(options))
        if self.key is None:
            raise FaultyInput("banks.no_key")
        if self.key >= len(options):
            raise FaultyInput("banks.key_is_no_option", key=chr(ord("A") + self.key))
        remarks = zip(LETTERS[: len(options)], map(tidy, self.feedback), strict=False)
        entry = FixedEntry(
            id="",
            text=text,
            options=dict(zip(LETTERS, options, strict=False)),
            exact=LETTERS[self.key],
            feedback={letter: remark for letter, remark in remarks if remark},
            topic=self.topic,
            literal=True,
            in_order=self.in_order,
            passage=tidy(self.passage),
            picture=self.picture and replace(self.picture, description=tidy(self.picture.description)),
            solution=tidy(self.solution),
        )
        _check_lengths(entry)
        entry.check_shape()
        return replace(entry, id=id_in(bank, f"{_name(text)}-{identity_of(entry)[:8]}"))


def check_option_count(count: int) -> None:
    if not FEWEST_OPTIONS <= count <= len(LETTERS):
        raise FaultyInput("banks.option_count", found=count)


def identity_of(entry: FixedEntry) -> str:
    """What it asks, whatever its key, its feedback and the order of its options."""
    words = " ".join(f"{entry.passage} {entry.text}".split())
    asked = [words, sorted(entry.options.values()), entry.picture and entry.picture.data]
    return hashlib.sha256(json.dumps(asked).encode()).hexdigest()


def tidy(text: str) -> str:
    """With single spaces, no empty line, and nothing that a terminal would obey."""
    lines = unicodedata.normalize("NFC", _UNSEEN.sub("", text)).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _check_lengths(entry: FixedEntry) -> None:
    description = entry.picture.description if entry.picture else ""
    texts = (entry.text, entry.solution, description, *entry.options.values(), *entry.feedback.values())
    if max(map(len, texts)) > LONGEST_TEXT or len(entry.passage) > LONGEST_PASSAGE:
        raise FaultyInput("banks.too_long", limit=LONGEST_TEXT, passage=LONGEST_PASSAGE)


def _name(text: str) -> str:
    """Its first words, since commands show the id."""
    start = text[: _LONGEST_NAME + 1]
    return slug_of(start.rsplit(maxsplit=1)[0] if len(text) > _LONGEST_NAME else start)
