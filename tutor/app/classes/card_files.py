"""A card as a file, for someone who cannot type its code; and the cards that a computer remembers."""

import base64
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from tutor.base.atomic import save_privately
from tutor.base.entry import Entry, to_json
from tutor.base.errors import FaultyInput, TutorError
from tutor.base.json_file import read_model
from tutor.store.sync.bundles import bundled, unbundled

_MINE = "my-cards.json"
_MAX_BYTES = 2**27


class _CardEntry(Entry):
    format: Literal[1]
    code: Annotated[str, Field(max_length=100)]
    folder: str  # never a server's address, which holds a password
    records: str  # in Base64: what the code unwraps, and then the student's box


@dataclass(frozen=True)
class CardFile:
    code: str
    folder: str
    wrapped: bytes
    records: list[bytes]

    @property
    def data(self) -> bytes:
        text = base64.b64encode(bundled([self.wrapped, *self.records])).decode()
        return to_json(_CardEntry(format=1, code=self.code, folder=self.folder, records=text), 1).encode()


def read_card(path: Path) -> CardFile:
    entry = read_model(path, _CardEntry, 1, _MAX_BYTES)
    with suppress(ValueError):
        records, whole = unbundled(base64.b64decode(entry.records))
        if whole:
            return CardFile(entry.code, entry.folder, records[0], records[1:])
    raise FaultyInput("sharing.refused", path=path, fault=FaultyInput("sharing.parcel.damaged"))


class MyCard(Entry):
    student: str
    name: str
    code: str


class _Mine(Entry):
    format: Literal[1]
    cards: tuple[MyCard, ...]


def my_cards(folder: Path) -> tuple[MyCard, ...]:
    """A damaged file only means typing the code again."""
    with suppress(TutorError):
        return read_model(folder / _MINE, _Mine).cards
    return ()


def remember_card(folder: Path, card: MyCard) -> None:
    _save(folder, (*(one for one in my_cards(folder) if one.student != card.student), card))


def forget_card(folder: Path, code: str) -> None:
    if (kept := tuple(one for one in my_cards(folder) if one.code != code)) != my_cards(folder):
        _save(folder, kept)


def _save(folder: Path, cards: tuple[MyCard, ...]) -> None:
    save_privately(folder / _MINE, to_json(_Mine(format=1, cards=cards), 1).encode())
