"""All that a page needs in order to draw itself. When any of it changes, the page is built anew."""

from dataclasses import dataclass

from tutor.messages import Messages
from tutor.ui.theme import Theme


@dataclass(frozen=True)
class Look:
    theme: Theme  # already scaled
    say: Messages
    scale: int  # percent
    stacked: bool  # too narrow for two columns at this text size

    def matches(self, other: "Look") -> bool:
        return (self.theme, self.say.lang, self.stacked) == (other.theme, other.say.lang, other.stacked)
