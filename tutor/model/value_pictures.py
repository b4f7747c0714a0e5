"""Pictures for counting, arithmetic, sequences and figures. Every string is plain text."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Terms:
    terms: tuple[str, ...]
    kind: Literal["terms"] = "terms"


ValuePicture = Terms
