"""What the command line asks of the window. Importing this does not load Qt."""

from dataclasses import dataclass
from pathlib import Path

from tutor.model.selection import EXAM_STYLE, Selection
from tutor.store.records import CARD_SUFFIX


@dataclass(frozen=True)
class Launch:
    lang: str
    lang_forced: bool = False  # given with --lang, so it wins over a remembered language
    student: str | None = None
    selection: Selection | None = None  # a quiz to open on, in place of the home page
    file: Path | None = None  # a card's or an assignment's, that was double-clicked

    @property
    def card(self) -> Path | None:
        return self.file if self.file and self.file.suffix.lower() == CARD_SUFFIX else None

    @property
    def assignment(self) -> Path | None:
        return None if self.card else self.file

    @property
    def forced(self) -> dict[str, str]:
        """The settings that it overrides for this run."""
        forced = {"language": self.lang} if self.lang_forced else {}
        asked = self.selection.presentation if self.selection else EXAM_STYLE
        if asked.options != EXAM_STYLE.options:
            forced["options"] = str(asked.options)
        return {**forced, "plain": "1"} if asked.plain else forced
