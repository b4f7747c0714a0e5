"""A class list as read, before anything is stored."""

from dataclasses import dataclass
from typing import Literal

from tutor.base.errors import TutorError

Order = Literal["given-first", "surname-first"]
Position = tuple[str | None, int]  # the sheet and the row


@dataclass(frozen=True)
class Entry:
    name: str  # given name first
    surname: str  # "" if not known
    class_name: str | None
    row: int  # as the teacher's editor or spreadsheet numbers it
    sheet: str | None = None
    doubts: tuple[TutorError, ...] = ()  # why the teacher should look at it
    corrected: bool = False  # by the teacher, in the preview

    @property
    def position(self) -> Position:
        return self.sheet, self.row


@dataclass(frozen=True)
class ClassList:
    entries: tuple[Entry, ...]
    notes: tuple[TutorError, ...]  # whatever else was assumed or left out, for the preview
    one_name_column: bool
