"""Sentence patterns, from which a formula is built with no notation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tutor.logic.parser import parse
from tutor.logic.printer import show
from tutor.questions.templates.template_format import SentenceEntry
from tutor.wording.phrasing import Phrasing

# A clause is an event, or a property of one person.
Gap = Literal["clause", "property", "person", "relation"]


@dataclass(frozen=True)
class Pattern:
    """In `formula`, a property takes x as {0} and y as {0.y}."""

    formula: str
    gaps: tuple[Gap, ...]
    phrasing: Phrasing = "plain"


_TWO: tuple[Gap, ...] = ("clause", "clause")
_GROUPS: tuple[Gap, ...] = ("property", "property")
_RELATED: tuple[Gap, ...] = ("property", "relation", "property")

PATTERNS = {
    "fact": Pattern("{0}", ("clause",)),
    "if": Pattern("{0} → {1}", _TWO, "if"),
    "only-if": Pattern("{0} → {1}", _TWO, "only"),
    "unless": Pattern("{1.flipped} → {0}", _TWO, "unless"),
    "iff": Pattern("{0} ↔ {1}", _TWO),
    "and": Pattern("{0} ∧ {1}", _TWO),
    "or": Pattern("{0} ∨ {1}", _TWO),
    "xor": Pattern("{0} ⊕ {1}", _TWO),
    "all": Pattern("∀x ({0} → {1})", _GROUPS),
    "none": Pattern("∀x ({0} → {1.flipped})", _GROUPS),
    "some": Pattern("∃x ({0} ∧ {1})", _GROUPS),
    "only": Pattern("∀x ({1} → {0})", _GROUPS, "only"),
    "necessary": Pattern("∀x ({0} → {1})", _GROUPS, "necessary"),
    "sufficient": Pattern("∀x ({1} → {0})", _GROUPS, "sufficient"),
    "says": Pattern("Truthful({0}) ↔ {1}", ("person", "clause"), "says"),
    "pair": Pattern("{1}({0}, {2})", ("person", "relation", "person")),
    "each-some": Pattern("∀x ({0} → ∃y ({2.y} ∧ {1}(x, y)))", _RELATED),
    "one-all": Pattern("∃x ({0} ∧ ∀y ({2.y} → {1}(x, y)))", _RELATED),
}


@dataclass(frozen=True)
class Filling:
    symbol: str  # a predicate, or a person
    about: str = ""  # the person or the variable that a property is said of
    negated: bool = False

    def __str__(self) -> str:
        return f"{'¬' * self.negated}{self.symbol}{self.about and f'({self.about})'}"

    @property
    def flipped(self) -> "Filling":
        return Filling(self.symbol, self.about, not self.negated)

    @property
    def y(self) -> "Filling":
        return Filling(self.symbol, "y", self.negated)


def built(pattern: str, fillings: Sequence[Filling], *, denied: bool = False) -> SentenceEntry:
    chosen = PATTERNS[pattern]
    formula = chosen.formula.format(*fillings)
    # "Someone is Y only if they are not X" could be taken to say that there is someone.
    unclear = pattern == "only" and any(one.negated for one in fillings)
    phrasing = "plain" if unclear else chosen.phrasing
    return SentenceEntry(formula=show(parse(f"¬({formula})" if denied else formula)), phrasing=phrasing)
