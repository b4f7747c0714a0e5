"""One sentence while it is being put together."""

from dataclasses import dataclass, field, replace

from tutor.authoring.patterns import PATTERNS, Filling, Gap, built
from tutor.authoring.workbench import Vocabulary
from tutor.questions.templates.template_format import SentenceEntry

FORMULA, NONE_OF_THEM, UNCHANGED = "formula", "none-of-them", "unchanged"


@dataclass
class Composing:
    part: str
    original: SentenceEntry | None = None
    pattern: str = "if"
    formula: str = ""
    denied: bool = False
    possibly: bool = False
    bait: bool = False
    chosen: dict[int, Filling] = field(default_factory=dict)

    @classmethod
    def of(cls, part: str, original: SentenceEntry | None) -> "Composing":
        return cls(part, original, UNCHANGED, bait=original.bait) if original else cls(part)

    @property
    def can_be_denied(self) -> bool:
        return self.pattern in PATTERNS and self.pattern != "says"

    def patterns(self, words: Vocabulary, ask: str) -> list[str]:
        """Those for whose gaps there are words."""
        usable = [name for name, one in PATTERNS.items() if all(words.offered(gap, "x") for gap in one.gaps)]
        none = self.part == "options" and ask != "how-many"
        return [*[UNCHANGED] * bool(self.original), *usable, *[NONE_OF_THEM] * none, FORMULA]

    def choose(self, pattern: str, words: Vocabulary) -> None:
        if pattern == FORMULA:  # which is a way to learn the notation
            self.formula = self.entry(words).formula or ""
        self.pattern = pattern

    def fillings(self, words: Vocabulary) -> list[Filling]:
        gaps = PATTERNS[self.pattern].gaps if self.pattern in PATTERNS else ()
        # A relation reads well between two groups.
        groups = {0: Filling("G"), 2: Filling("H")} if "relation" in gaps else {}
        return [_fitted(self.chosen.get(at, groups.get(at)), gap, at, words) for at, gap in enumerate(gaps)]

    def fill(self, at: int, words: Vocabulary, **changes: object) -> None:
        self.chosen[at] = replace(self.fillings(words)[at], **changes)  # type: ignore[arg-type]

    def entry(self, words: Vocabulary) -> SentenceEntry:
        if self.pattern in PATTERNS:
            made = built(self.pattern, self.fillings(words), denied=self.denied and self.can_be_denied)
            formula = f"possibly {made.formula}" if self.possibly else made.formula
            made = SentenceEntry(formula=formula, phrasing=made.phrasing)
        elif self.pattern == NONE_OF_THEM:
            made = SentenceEntry(formula="none")
        elif self.original and (self.pattern == UNCHANGED or self.formula == self.original.formula):
            made = self.original
        else:  # words that were fixed for the old formula would misstate the new one
            made = SentenceEntry(formula=self.formula)
        return replace(made, bait=self.bait)


def _fitted(wanted: Filling | None, gap: Gap, at: int, words: Vocabulary) -> Filling:
    """What was chosen, as far as it suits this gap; otherwise, a different word for each gap."""
    about = "x" if gap == "property" else ""
    if gap == "clause":
        subjects = [*words.people, *[""] * bool(words.events)]
        about = wanted.about if wanted and wanted.about in subjects else subjects[0]
    offered = list(words.offered(gap, about))
    symbol = wanted.symbol if wanted and wanted.symbol in offered else offered[at % len(offered)]
    return Filling(symbol, about, bool(wanted and wanted.negated) and gap != "person")
