"""Why something is certain, step by step. Every string is plain text in the question's language."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class DerivedLine:
    label: str  # a premise keeps its own number; the others go on from the question's last
    text: str
    symbols: str  # the same line as a formula
    rule: str  # the stable id: "premise", "modus-tollens"
    reason: str  # the rule and the lines that it uses, in words
    uses: tuple[int, ...] = ()  # positions of earlier lines
    depth: int = 0  # how many suppositions are open


@dataclass(frozen=True)
class Derivation:
    lines: tuple[DerivedLine, ...]
    kind: Literal["derivation"] = "derivation"

    @property
    def steps(self) -> int:
        return sum(line.rule != "premise" for line in self.lines)

    @property
    def text(self) -> str:
        return "\n".join(
            f"{'  ' * line.depth}{line.label}{'. ' if line.label else ''}{line.text} [{line.reason}]"
            for line in self.lines
        )


@dataclass(frozen=True)
class CaseRow:
    cells: tuple[str, ...]  # one for each column: "sincera", "vero"
    possible: bool
    outcome: str  # which premise rules the case out, or what is true in it


@dataclass(frozen=True)
class CaseTable:
    """Every way that things could be, and what becomes of each."""

    columns: tuple[str, ...]
    outcome_title: str
    rows: tuple[CaseRow, ...]
    caption: str = ""  # which cases are listed
    kind: Literal["table"] = "table"

    def row_text(self, row: CaseRow) -> str:
        cells = "; ".join(f"{column}: {cell}" for column, cell in zip(self.columns, row.cells, strict=True))
        return f"{cells}. {row.outcome}"

    @property
    def text(self) -> str:
        return "\n".join(filter(None, [self.caption, *(f"- {self.row_text(row)}" for row in self.rows)]))
