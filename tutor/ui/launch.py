"""What the command line asks of the window. Importing this does not load Qt."""

from dataclasses import dataclass

from tutor.model.selection import Selection


@dataclass(frozen=True)
class Launch:
    lang: str
    lang_forced: bool = False  # given with --lang, so it wins over a remembered language
    student: str | None = None
    selection: Selection | None = None  # a quiz to open on, in place of the home page
