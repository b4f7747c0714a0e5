"""The turns of phrase that the exams have and plain wording does without. One serves a whole question."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Manner:
    some: Literal["at-least-one", "several", "a-few"] = "at-least-one"  # almeno un, alcuni, qualche
    glosses_or: bool = True  # with "(or both)"
    denials: Literal["plain", "ruling-out", "refuting"] = "plain"
    # Among nouns such as "un pianista", the feminine "persona" would make the gender shift to and fro.
    avoids_persona: bool = False
    says_sentence: bool = False  # of what is quoted, in place of "statement"
    # Italian only.
    drops_then: bool = False  # "se piove, resto" and "quando piove", for "allora" and "ogni volta che"
    says_possible: bool = False  # "è possibile che", for "potrebbe darsi che"
    is_terse: bool = (
        False  # "chi canta non balla" and "uno solo tra", for "nessuno di coloro" and "esattamente"
    )

    @property
    def is_loose(self) -> bool:
        return self.some != "at-least-one"


EXPLICIT = Manner()
