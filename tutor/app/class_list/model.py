"""A class list as read, before anything is stored."""

from typing import Literal

from tutor.errors import TutorError
from tutor.immutable import immutable

Order = Literal["given-first", "surname-first"]


@immutable
class Entry:
    name: str  # given name first
    surname: str  # "" if not known
    class_name: str | None
    row: int  # as the teacher's editor or spreadsheet numbers it


@immutable
class ClassList:
    entries: tuple[Entry, ...]
    notes: tuple[TutorError, ...]  # whatever was assumed or left out, for the preview
    one_name_column: bool
