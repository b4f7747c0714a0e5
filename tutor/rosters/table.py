"""Rows of text from any source, and how a message points at one."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from tutor.base.errors import FaultyInput, TutorError
from tutor.rosters.limits import MAX_CELL_LENGTH

# A terminal's colours, the padding of a fixed-width export, the end of a DOS file, and marks of no width.
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1b\x7f\ufeff\u200b\u200e\u200f\u2060\xad]")
_QUOTED_LENGTH = 60


@dataclass(frozen=True)
class Row:
    number: int
    cells: tuple[str, ...]
    stray_quote: bool = False  # which was dropped

    @classmethod
    def of(cls, number: int, cells: Iterable[str]) -> "Row":
        return cls(number, tuple(map(_tidy, cells)))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_blank(self) -> bool:
        """Empty, or only a rule such as `-----`."""
        return not any(sign.isalnum() for cell in self.cells for sign in cell)


@dataclass(frozen=True)
class Source:
    file: str | None = None  # None for pasted text
    sheet: str | None = None

    def place(self, row: int | None = None) -> TutorError:
        place = (
            TutorError("roster.pasted") if self.file is None else TutorError("roster.file", path=self.file)
        )
        if self.sheet is not None:
            place = TutorError("roster.sheet", place=place, sheet=quoted(self.sheet))
        return place if row is None else TutorError("roster.row", place=place, row=row)

    def fault(self, key: str, row: int | None = None, /, **values: object) -> FaultyInput:
        return FaultyInput(key, place=self.place(row), **values)

    def refusal(self, note: TutorError) -> FaultyInput:
        """A note about a row, as the reason for refusing the whole."""
        return FaultyInput("roster.nothing_usable", place=Source(self.file).place(), reason=note)

    def note(self, key: str, row: int | None = None, /, **values: object) -> TutorError:
        """The preview is of one file, so a note names it only where it has nothing closer to point at."""
        if self.sheet is not None:
            place = TutorError("roster.sheet_alone", sheet=quoted(self.sheet))
            if row is not None:
                place = TutorError("roster.row", place=place, row=row)
        else:
            place = self.place() if row is None else TutorError("roster.row_alone", row=row)
        return TutorError(key, place=place, **values)


@dataclass(frozen=True)
class Table:
    source: Source
    rows: tuple[Row, ...]  # none of them blank
    delimited: bool = False  # then a stray separator can push a row's cells along


def quoted(text: str) -> str:
    """Short, and with nothing that a terminal would obey."""
    shown = "".join(sign if sign.isprintable() else "\ufffd" for sign in text[:_QUOTED_LENGTH])
    return shown + "…" * (len(text) > _QUOTED_LENGTH)


def listed(items: Iterable[object], most: int = 20) -> str:
    texts = [str(item) for item in items]
    return ", ".join(texts[:most] + ["…"] * (len(texts) > most))


@lru_cache(maxsize=1024)
def _tidy(cell: str) -> str:
    text = _INVISIBLE.sub("", cell.strip()[: 10 * MAX_CELL_LENGTH])
    return unicodedata.normalize("NFC", " ".join(text.split())[:MAX_CELL_LENGTH])
