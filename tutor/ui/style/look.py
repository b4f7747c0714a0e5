"""All that a page needs in order to draw itself. When any of it changes, the page is built anew."""

import re
from dataclasses import dataclass, field, replace

from tutor.app.settings import Settings
from tutor.base.messages import Messages
from tutor.ui.style.theme import Theme

# The capitals E and O are also an option or a letter, unless they open a sentence that goes on in words.
_OPENING = r"(?:^|(?<=[«“])|(?<=[.?!] ))"
_MORE = r"(?= (?!ed? )[^\W\d]{2})"


@dataclass(frozen=True)
class Look:
    theme: Theme  # already scaled
    say: Messages
    scale: int  # percent
    stacked: bool  # too narrow for two columns at this text size
    settings: Settings = field(default_factory=lambda: Settings("en"))

    def for_reasoning(self, lang: str) -> "Look":
        """For the sentences of a question, whose logical words may be wanted in bold."""
        if not self.settings.bold_logic:
            return self
        words = sorted(Messages(lang)("reading.logic_words").split(", "), key=len, reverse=True)
        forms = [*words, *(word.capitalize() for word in words if len(word) > 1)]
        forms += [f"{_OPENING}{word.upper()}{_MORE}" for word in words if len(word) == 1]
        return replace(self, theme=replace(self.theme, logic_words=re.compile(rf"\b({'|'.join(forms)})\b")))
