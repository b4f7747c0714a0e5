"""What the command line asks of the window. Importing this does not load Qt."""

from dataclasses import dataclass
from pathlib import Path

from tutor.model.selection import EXAM_STYLE, Selection


@dataclass(frozen=True)
class Launch:
    lang: str
    lang_forced: bool = False  # given with --lang, so it wins over a remembered language
    student: str | None = None
    selection: Selection | None = None  # a quiz to open on, in place of the home page
    file: Path | None = None  # a card's or an assignment's, that was double-clicked

    @property
    def forced(self) -> dict[str, str]:
        """The settings that it overrides for this run."""
        forced = {"language": self.lang} if self.lang_forced else {}
        asked = self.selection.presentation if self.selection else EXAM_STYLE
        if asked.options != EXAM_STYLE.options:
            forced["options"] = str(asked.options)
        return {**forced, "plain": "1"} if asked.plain else forced
